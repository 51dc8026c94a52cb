"""`hard`: playouts from imagined states, with the weaker moves dropped as evidence comes in."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.game import View
from engine.rng import Rng
from engine.tactics import AnyTactics

_LEAST_UNCERTAINTY = 0.1  # so that the ratings still order the moves of a match that is decided


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


class Search:
    """Searches for one move. Its budget counts work, so a seed repeats unless it is stopped."""

    def __init__(
        self,
        tactics: AnyTactics,
        view: View[Any],
        moves: Sequence[str],
        rng: Rng,
        should_stop: Callable[[], bool],
    ) -> None:
        assert view.seat is not None
        self._tactics, self._seat, self._rng = tactics, view.seat, rng
        self._should_stop = should_stop
        ratings, self._states = tactics.start_search(view, moves, rng)
        self._ratings = dict(zip(moves, ratings, strict=True))
        self._spent = 0

    def best(self, work: float) -> str:
        """The best move, by successive halving. Ratings count less as trials add up."""
        tactics, ratings = self._tactics, self._ratings
        floor = max(ratings.values()) - tactics.margin
        contenders = sorted(ratings, key=ratings.__getitem__, reverse=True)[: tactics.shortlist]
        outcomes = {move: list[float]() for move in contenders if ratings[move] >= floor}
        jitter = {move: tactics.mixing * self._rng.fraction() for move in outcomes}
        limit = self._spent + work
        for stages_left in range((len(outcomes) - 1).bit_length(), 0, -1):
            for trial in self.trials(list(outcomes), (limit - self._spent) / stages_left):
                for so_far, outcome in zip(outcomes.values(), trial, strict=True):
                    so_far.append(outcome)
            chance = mean([mean(so_far or [0.5]) for so_far in outcomes.values()])
            uncertainty = max(4 * chance * (1 - chance), _LEAST_UNCERTAINTY)
            merit = {
                move: sum(so_far)
                + uncertainty
                * (tactics.trust_in_ratings * ratings[move] + len(so_far) * jitter[move])
                for move, so_far in outcomes.items()
            }
            ranked = sorted(merit, key=merit.__getitem__, reverse=True)
            outcomes = {move: outcomes[move] for move in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(outcomes))

    def trials(self, moves: Sequence[str], work: float) -> list[list[float]]:
        """For each imagined state tried, the chance of winning after each move."""
        tactics, trials, limit = self._tactics, list[list[float]](), self._spent + work
        while self._spent < limit:
            # Every move meets the same state and the same luck, which cancels most noise.
            imagined, luck, trial = next(self._states), self._rng.fork(), []
            for move in moves:
                if self._should_stop():
                    return trials
                state = tactics.game.copy(imagined)
                self._spent += tactics.playout(state, self._seat, move, luck.copy())
                trial.append(tactics.chances(state)[self._seat])
            trials.append(trial)
        return trials
