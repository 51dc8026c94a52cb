"""Tells whether a puzzle's tempting mistakes really fail on its own deal."""

from itertools import islice
from typing import Any

from engine.game import State
from engine.puzzles.catalogue import Puzzle
from engine.puzzles.goal import AnyGoalRules
from engine.puzzles.judge import Judge
from sesterce.puzzles.recipes import RECIPES

_MISTAKES_TRIED = 3


def is_fair(puzzle: Puzzle) -> bool:
    """Whether the most tempting wrong first move, and most of the next few, miss the goal.

    A line that reaches it by luck is refused all the same, but that teaches less.
    """
    judge, start = Judge(puzzle), puzzle.state()
    rules = puzzle.rules(start)

    if rules.amount_name and judge.verdict(judge.solution()).reached is None:
        return False  # the solution meets any amount, so the one asked for would mislead

    def is_lucky(first: str) -> bool:
        line, state = [(puzzle.seat, first)], _after(rules, start, puzzle.seat, first)
        while rules.result(state) is None:
            line.append(judge.answer(line) or (puzzle.seat, _by_appeal(rules, state)[0]))
            state = _after(rules, state, *line[-1])
        return bool(rules.result(state))

    wrong = (m for m in _by_appeal(rules, start) if judge.slip([(puzzle.seat, m)]) is not None)
    lucky = [is_lucky(move) for move in islice(wrong, _MISTAKES_TRIED)]
    return not any(lucky[:1]) and 2 * sum(lucky) <= len(lucky)


def _after(rules: AnyGoalRules, state: State[Any], seat: int, move: str) -> State[Any]:
    after: State[Any] = rules.game.copy(state)
    rules.game.apply(after, seat, move, None)
    return after


def _by_appeal(rules: AnyGoalRules, state: State[Any]) -> list[str]:
    """The solver's moves, from the one that a greedy player likes best."""
    moves = rules.moves(state, rules.seat)
    obvious = set(RECIPES[rules.game.id].obvious_moves(state, moves))
    appeal = {m: (m in obvious, rules.progress(_after(rules, state, rules.seat, m))) for m in moves}
    return sorted(moves, key=appeal.__getitem__, reverse=True)
