"""Estimates chances of winning and judges moves, for the review. It is given only a view."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, NamedTuple

from engine.bots.coach.trials import mean, trials
from engine.bots.levels import Bot
from engine.game import View
from engine.games import load_tactics
from engine.rng import Rng

DEALS = 8  # imagined, to average over what is hidden
EFFORT = 0.125  # of `hard`'s work to find a better move, and as much again to check it
LEAST_COST = 0.02  # anything smaller is within the error of the evaluation
STANDARD_ERRORS = 2.0


class Verdict(NamedTuple):
    better: str  # the move played, if nothing is clearly better
    cost: float  # the chance of winning that was given up, from 0 to 1


def chances(view: View[Any], seed: int) -> list[float]:
    """Each seat's chance of winning, for a seat's view or the spectator's."""
    tactics, rng = load_tactics(view.setup.edition.game), Rng(seed, "chances")
    deals = [tactics.chances(tactics.game.imagine(view, rng)) for _ in range(DEALS)]
    return [mean(by_deal) for by_deal in zip(*deals, strict=True)]


def judge(
    view: View[Any],
    moves: Sequence[str],
    played: str,
    seed: int,
    should_stop: Callable[[], bool] = lambda: False,
) -> Verdict:
    """The best move from the mover's view, and what `played` cost against it."""
    no_mistake = Verdict(played, 0.0)
    if len(moves) == 1:
        return no_mistake
    assert view.seat is not None
    seat, game = view.seat, view.setup.edition.game
    better = Bot(game, "hard", seed, should_stop, EFFORT).choose(view, moves)
    if better == played:
        return no_mistake
    # In fresh states, since the favourite was picked partly for its luck in the others.
    tactics = load_tactics(game)
    view = tactics.canonical_view(view)
    rng, work = Rng(seed, "check", repr(view)), EFFORT * tactics.search_work
    states = tactics.start_search(view, moves, rng).states
    tried = trials(tactics, states, seat, [better, played], work, rng, should_stop)
    gaps = [theirs - ours for theirs, ours in tried]
    if len(gaps) < 2:
        return no_mistake
    cost = mean(gaps)
    error = sqrt(mean([(gap - cost) ** 2 for gap in gaps]) / (len(gaps) - 1))
    return Verdict(better, cost) if cost > max(LEAST_COST, STANDARD_ERRORS * error) else no_mistake
