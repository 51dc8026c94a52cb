"""Compares moves by searching on from each of them in the same imagined states."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from typing import Any, NamedTuple

from engine.bots.search import Search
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
    compared: Sequence[str],
    seed: int,
    should_stop: Callable[[], bool],
    effort: float,
) -> list[list[float]]:
    """For each compared move, the mover's chance of winning in each imagined state.

    `effort` is a share of `hard`'s work. Each effort meets states of its own.
    """
    tactics = load_tactics(view.setup.edition.game)
    view = tactics.canonical_view(view)
    search = Search(tactics, view, Rng(seed, "trials", str(effort), repr(view)), should_stop)
    found = search.trials(compared, effort * tactics.search_work)
    return [[trial[number] for trial in found] for number in range(len(compared))]
