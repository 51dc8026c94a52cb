import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count

import pytest
from typer import BadParameter

from engine.games.company.game import GAME
from engine.match import Match
from sesterce import GAMES
from sesterce.ladder import __main__ as ladder
from sesterce.ladder import results
from sesterce.ladder.matches import Result, play_match
from sesterce.ladder.other_commit import commit_named
from sesterce.ladder.pairings import NOVICE, Pairing, pairings, pairings_against
from sesterce.ladder.plain_mcts import PlainMcts
from sesterce.ladder.ratings import ratings
from tests.company.positions import Table

PAIRING = Pairing("parlett", ("easy", "random"), 3, 0.7)


def won(share):
    return Result(share, 1.0, 2.0)


def counted(simulations):
    def start_clock(_view, _moves):
        done = count(1)
        return lambda: next(done) >= simulations

    return PlainMcts(1, start_clock)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives the shares, and the numbers of the matches that had to be played."""

    def play(pairing=PAIRING, seed=1):
        played = []
        monkeypatch.setattr(ladder, "play_match", lambda _p, _s, n: played.append(n) or won(n / 4))
        with ThreadPoolExecutor(1) as pool:
            return [r.share for r in ladder.play_pairing(pairing, seed, tmp_path, pool)], played

    return play


def test_a_ladder_carries_on_from_a_line_that_was_cut_short(play, tmp_path):
    assert play() == ([0, 0.25, 0.5], [0, 1, 2])
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes() + b"0.7")
    assert play(PAIRING._replace(matches=5)) == ([0, 0.25, 0.5, 0.75, 1], [3, 4])
    assert play(PAIRING._replace(matches=4)) == ([0, 0.25, 0.5, 0.75], [])


def test_results_are_not_reused_for_another_seed_budget_or_code(play, monkeypatch):
    play()
    assert play(seed=2)[1] == play(PAIRING._replace(budget=0.5))[1] == [0, 1, 2]
    monkeypatch.setattr(results, "fingerprint", lambda game: "edited")
    assert play()[1] == [0, 1, 2]


def test_a_missed_aim_is_named():
    assert ladder.report_row(PAIRING, [*map(won, (1, 0.5, 0.5))])[2::2] == [
        "66.7%",
        "70.0%, missed",
    ]
    assert ladder.report_row(PAIRING, [*map(won, (1, 1, 0.5))])[2::2] == ["83.3%", "70.0%"]


@pytest.mark.parametrize(("wins", "missed"), [(200, True), (212, False), (324, False), (336, True)])
def test_a_step_is_wrong_only_if_its_interval_lies_outside_the_band(wins, missed):
    step = next(pairing for pairing in pairings("egypt") if pairing.levels[0] == "rival:2")
    assert step.is_missed_by([1] * wins + [0] * (400 - wins)) == missed


def test_ratings_add_up_along_the_steps():
    twice_in_three = [1, 1, 0] * 1000
    duels = {(NOVICE, "rival:1"): twice_in_three, ("rival:2", "rival:1"): [1, 0]}
    duels |= {("rival:3", "rival:2"): twice_in_three, ("rival:5", "rival:4"): [1]}
    assert ratings(duels) == {NOVICE: 800, "rival:1": 680, "rival:2": 680, "rival:3": 800}


def test_two_ways_to_a_bot_share_their_disagreement():
    level = {(NOVICE, "rival:1"), (NOVICE, "easy"), ("normal", "rival:5")}
    level |= {(f"rival:{n + 1}", f"rival:{n}") for n in range(1, 5)}
    found = ratings({pair: [1, 0] * 500 for pair in level} | {("normal", "easy"): [1, 1, 0] * 333})
    assert found["easy"] < 800 < found["rival:5"] < found["normal"] < found["easy"] + 120


@pytest.mark.slow
def test_another_commits_hard_plays_a_whole_match_in_its_own_process():
    pairing = pairings_against("cleocatra", commit_named("HEAD"), budget=0.01)[0]
    first, again = (play_match(pairing, 1, 1) for _ in range(2))
    assert (first.share, first.rivals_seconds > 0) == (again.share, True)


def test_an_unknown_commit_is_refused(tmp_path):
    with pytest.raises(BadParameter, match="no-such-tag is not a commit"):
        ladder.main(["parlett"], against="no-such-tag", folder=tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_plain_mcts_answers_with_a_legal_move(game):
    match = Match(game, 3, seed=1)
    seat = match.waiting_for()[-1]
    assert counted(5).choose(match.view(seat), match.legal_moves(seat)) in match.legal_moves(seat)


def test_plain_mcts_finds_the_move_that_wins():
    table = Table("aplusbegalix brutus", "cornedurus", a_gaul="obelix pepe", a_roman="cesar baba")
    table.holding(0, albums=3, potion=0).holding(1, albums=3)
    assert counted(200).choose(GAME.view(table.state, 0), table.moves) == "play aplusbegalix a"


@pytest.mark.slow
def test_the_command_plays_every_pairing(tmp_path):
    brief = "from engine.games.company.bot.tactics import CompanyTactics as T"
    brief += "; T.search_work = T.brief_work = 50"
    run = "import runpy; runpy.run_module('sesterce.ladder', run_name='__main__')"
    arguments = ["company", "--matches", "1", "--workers", "1", "--folder", tmp_path]
    command = [sys.executable, "-c", f"{brief}; {run}", *arguments]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"COLUMNS": "160"}
    )
    assert "hard against mcts" in done.stdout, done.stderr
    assert [file.read_text().count("\n") for file in tmp_path.iterdir()] == [1] * 19


@pytest.mark.slow
@pytest.mark.parametrize(("share", "complaint"), [(1, None), (0.9, "normal against random")])
def test_the_command_fails_if_and_only_if_an_aim_is_missed(tmp_path, share, complaint):
    for pairing in pairings("parlett"):
        results.Results(tmp_path, pairing, 1).add(won(share))
    with pytest.raises(SystemExit, match=complaint) if complaint else nullcontext():
        ladder.main(["parlett"], workers=1, matches=1, folder=tmp_path)
