"""Compares moves by playing each of them on from the same imagined states."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from typing import Any, NamedTuple

from engine.game import State, View
from engine.games import load_tactics
from engine.rng import Rng
from engine.tactics import AnyTactics


class Gap(NamedTuple):
    """How much more chance of winning one move gave than another."""

    size: float
    error: float  # its standard error


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def gap_between(these: Sequence[float], those: Sequence[float]) -> Gap:
    """The gap between two moves' results, which were found in the same states."""
    gaps = [this - that for this, that in zip(these, those, strict=True)]
    if len(gaps) < 2:
        return Gap(0.0, inf)
    size = mean(gaps)
    return Gap(size, sqrt(mean([(gap - size) ** 2 for gap in gaps]) / (len(gaps) - 1)))


def normal_move(tactics: AnyTactics, state: State[Any], rng: Rng) -> tuple[int, str]:
    """The next seat to move, and what `normal` would play from that seat's view."""
    seat = state.waiting[0]
    moves = tactics.game.legal_moves(state, seat)
    if len(moves) == 1:
        return seat, moves[0]
    view = tactics.canonical_view(tactics.game.view(state, seat))
    return seat, tactics.normal(view, moves, rng)


def trials(
    view: View[Any],
    moves: Sequence[str],
    compared: Sequence[str],
    seed: int,
    should_stop: Callable[[], bool],
    *,
    effort: float,
    playouts: int,
) -> list[list[float]]:
    """For each compared move, the mover's chance of winning in each imagined state.

    `effort` is a share of `hard`'s work. A trial is so many of the game's playouts, end to end.
    """
    tactics = load_tactics(view.setup.edition.game)
    view = tactics.canonical_view(view)
    assert view.seat is not None
    seat, rng = view.seat, Rng(seed, "trials", playouts, repr(view))
    states = tactics.start_search(view, moves, rng).states
    results, spent = [list[float]() for _ in compared], 0
    while spent < effort * tactics.search_work and not should_stop():
        # Every move meets the same state and the same luck, which cancels most noise.
        imagined, shared_luck = next(states), rng.fork()
        for move, so_far in zip(compared, results, strict=True):
            state, luck = tactics.game.copy(imagined), shared_luck.copy()
            spent += tactics.playout(state, seat, move, luck)
            for _ in range(playouts - 1):
                if state.waiting:
                    spent += tactics.playout(state, *normal_move(tactics, state, luck), luck)
            so_far.append(tactics.chances(state)[seat])
    return results
