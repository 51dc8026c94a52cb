"""The script that finds puzzles."""

from dataclasses import replace
from itertools import combinations

import pytest

from engine.puzzles.catalogue import GRADES, file_of, puzzles_of, read_puzzles
from sesterce.puzzles.choosing import choose
from sesterce.puzzles.finding import puzzles_in_match
from sesterce.puzzles.proof import faults_of
from sesterce.puzzles.writing import append_puzzles


@pytest.fixture(scope="module")
def found():
    return [graded for seed in (1, 2, 3) for graded in puzzles_in_match("company", seed)]


def test_what_is_chosen_is_proved_easiest_first_and_unlike_the_rest(found):
    chosen = choose(found, [], each=2)
    assert 2 <= len(chosen) < len(found)
    assert [fault for graded in chosen for fault in faults_of(graded.puzzle)] == []
    grades = [graded.puzzle.grade for graded in chosen]
    assert grades == sorted(grades, key=GRADES.index)
    for one, other in combinations(chosen + choose(found, chosen, each=2), 2):
        assert one.puzzle.seed != other.puzzle.seed or abs(one.puzzle.ply - other.puzzle.ply) >= 30
        assert (one.puzzle.goal, one.idea) != (other.puzzle.goal, other.idea)


def test_new_puzzles_go_after_the_old_ones_which_stay_as_they_were(found, tmp_path):
    before, file = file_of("company").read_bytes(), tmp_path / "puzzles.toml"
    file.write_bytes(before)
    new, old = found[0].puzzle, puzzles_of("company")
    append_puzzles("company", file, [new])
    assert file.read_bytes().startswith(before)
    after = read_puzzles("company", file.read_text("utf-8"))
    assert after == (*old, replace(new, number=len(old) + 1))
