"""Compares moves by playing each of them on from the same imagined states."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.rng import Rng
from engine.tactics import AnyTactics


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def trials(
    tactics: AnyTactics,
    states: Iterator[Any],
    seat: int,
    moves: Sequence[str],
    work: float,
    rng: Rng,
    should_stop: Callable[[], bool],
) -> list[list[float]]:
    """For each imagined state tried, the seat's chance of winning after each move."""
    found, spent = list[list[float]](), 0
    while spent < work:
        # Every move meets the same state and the same luck, which cancels most noise.
        imagined, luck, trial = next(states), rng.fork(), []
        for move in moves:
            if should_stop():
                return found
            state = tactics.game.copy(imagined)
            spent += tactics.playout(state, seat, move, luck.copy())
            trial.append(tactics.chances(state)[seat])
        found.append(trial)
    return found
