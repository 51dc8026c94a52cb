"""`hard`: playouts from imagined states, with the weaker moves dropped as evidence comes in."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from engine.bots.tactics import AnyTactics
from engine.game import View
from engine.rng import Rng


def search(
    tactics: AnyTactics,
    view: View[Any],
    moves: Sequence[str],
    rng: Rng,
    should_stop: Callable[[], bool],
) -> str:
    """Successive halving. The budget is counted in work, so a seed repeats unless stopped."""
    assert view.seat is not None
    rating = dict(zip(moves, tactics.ratings(view, moves), strict=True))
    rated = [move for move in moves if rating[move] > -inf]
    contenders = sorted(rated, key=rating.__getitem__, reverse=True)[: tactics.shortlist]
    totals = dict.fromkeys(contenders, 0.0)
    trials = 0

    def promise(move: str) -> float:
        return totals[move] / max(trials, 1) + tactics.trust_in_ratings * rating[move]

    stages = (len(contenders) - 1).bit_length()
    for _ in range(stages):
        work_left = tactics.search_work // stages
        while work_left > 0 and not should_stop():
            # Every contender meets the same world and the same luck, which cancels most noise.
            world, luck = tactics.game.imagine(view, rng), rng.fork()
            for move in contenders:
                state = tactics.game.copy(world)
                outcome, work = tactics.playout(state, view.seat, move, luck.copy())
                totals[move] += outcome
                work_left -= work
            trials += 1
        contenders.sort(key=promise, reverse=True)
        del contenders[(len(contenders) + 1) // 2 :]
    return contenders[0]
