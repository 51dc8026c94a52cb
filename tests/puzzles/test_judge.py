"""Attempts at puzzles: verdicts, answers, hints and solutions."""

import pytest

from engine.errors import IllegalMove
from engine.games import load_game
from engine.puzzles.judge import Judge
from engine.puzzles.search import Search
from engine.rng import Rng
from sesterce.puzzles.proof import as_seen
from tests.puzzles.samples import KINDS, of_kind, smallest


def attempt(puzzle, judge, choose):
    """Play on the puzzle's own match until the verdict, with the judge's answers."""
    match, line = puzzle.match(), []
    while judge.verdict(line).status == "open":
        line.append(judge.answer(line) or (puzzle.seat, choose(match.legal_moves(puzzle.seat))))
        match.play(*line[-1])
    return line


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), KINDS)
def test_the_solution_is_legal_and_meets_the_goal_and_a_slip_does_not(game, code):
    puzzle = smallest(game, code)
    judge, match, rng = Judge(puzzle), puzzle.match(), Rng(code)
    solution = judge.solution()
    for step in solution:
        match.play(*step)
    assert solution[0] == (puzzle.seat, judge.hint([]))
    assert [judge.verdict(solution[:-1]).status, judge.verdict(solution).status] == ["open", "met"]

    lines = (attempt(puzzle, judge, rng.choice) for _ in range(20))
    wrong = next(line for line in lines if judge.verdict(line).status == "failed")
    slip = judge.verdict(wrong).slip
    assert wrong[slip][0] == puzzle.seat
    assert judge.hint(wrong[:slip]) not in (None, wrong[slip][1])
    assert judge.hint(wrong[: slip + 1]) is None


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), KINDS)
def test_certain_play_meets_the_goal_in_other_deals_against_any_answer(game, code):
    puzzle, rules_of_game = smallest(game, code), load_game(game)
    position, first = puzzle.state(), Judge(puzzle).hint([])
    for seed in range(2):
        state, rng = as_seen(rules_of_game, position, puzzle.seat, seed), Rng(seed)
        rules = puzzle.rules(rules_of_game.copy(state))
        search = Search(rules)
        rules_of_game.apply(state, puzzle.seat, first, None)
        while rules.result(state) is None:
            mover = rules.mover(state)
            moves = rules_of_game.legal_moves(state, mover)
            if mover == puzzle.seat:
                seen = rules.without_secrets(as_seen(rules_of_game, state, mover))
                moves = [next(m for m in moves if search.is_certain_after(seen, mover, m))]
            rules_of_game.apply(state, mover, rng.choice(moves), None)
        assert rules.result(state)


@pytest.mark.slow
def test_a_line_that_reaches_the_goal_by_luck_fails_and_is_told_what_could_have_come():
    rng = Rng("luck")
    judges = ((puzzle, Judge(puzzle)) for puzzle in of_kind("parlett", "round_points"))
    verdicts = ((p, j.verdict(attempt(p, j, rng.choice))) for p, j in judges for _ in range(6))
    puzzle, verdict = next((puzzle, verdict) for puzzle, verdict in verdicts if verdict.luck)
    assert verdict.status == "failed"
    assert verdict.reached >= puzzle.goal.values["points"]
    unseen = puzzle.match().view(puzzle.seat).unseen()
    assert verdict.luck.hidden
    assert all(hidden.kind == "card" and hidden.thing in unseen for hidden in verdict.luck.hidden)


def test_the_rivals_answer_defeats_a_block_that_is_not_certain():
    puzzle, rng = smallest("cleocatra", "block"), Rng("block")
    judge = Judge(puzzle)
    for _ in range(10):
        line = attempt(puzzle, judge, lambda moves: rng.choice([m for m in moves if m != "draw"]))
        verdict = judge.verdict(line)
        is_lost = verdict.reached > puzzle.goal.values["points"]
        assert is_lost == (verdict.slip is not None)


def test_an_illegal_move_in_a_line_is_refused():
    puzzle = smallest("company", "win_albums")
    with pytest.raises(IllegalMove):
        Judge(puzzle).verdict([(puzzle.seat, "side gaul")])
