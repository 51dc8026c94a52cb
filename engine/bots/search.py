"""`hard`: playouts from imagined states, with the weaker moves dropped as evidence comes in."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from engine.bots.tactics import AnyTactics
from engine.game import View
from engine.rng import Rng

_LEAST_DOUBT = 0.1  # so that the ratings still order the moves of a match that is decided


def mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


class Search:
    """One decision. The budget is counted in work, so a seed repeats unless it is stopped."""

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
        self._worlds = tactics.worlds(view, rng)
        self.ratings = dict(zip(moves, tactics.ratings(view, moves), strict=True))

    def shortlist(self) -> list[str]:
        rated = [move for move, rating in self.ratings.items() if rating > -inf]
        return sorted(rated, key=self.ratings.__getitem__, reverse=True)[: self._tactics.shortlist]

    def trials(self, moves: Sequence[str], work: float) -> list[list[float]]:
        """For each world tried, the chance of winning after each move."""
        tactics, trials = self._tactics, list[list[float]]()
        while work > 0 and (world := next(self._worlds, None)) is not None:
            # Every move meets the same world and the same luck, which cancels most noise.
            luck, trial = self._rng.fork(), []
            for move in moves:
                if self._should_stop():
                    return trials
                state = tactics.game.copy(world)
                work -= tactics.playout(state, self._seat, move, luck.copy())
                trial.append(tactics.chances(state)[self._seat])
            trials.append(trial)
        return trials

    def best(self, contenders: list[str], work: float) -> str:
        """Successive halving."""
        outcomes: dict[str, list[float]] = {move: [] for move in contenders}
        stages = (len(contenders) - 1).bit_length()
        for _ in range(stages):
            for trial in self.trials(contenders, work / stages):
                for move, outcome in zip(contenders, trial, strict=True):
                    outcomes[move].append(outcome)
            means = {move: mean(outcomes[move] or [0.5]) for move in contenders}
            chance = mean(list(means.values()))
            trust = self._tactics.trust_in_ratings * max(4 * chance * (1 - chance), _LEAST_DOUBT)
            promise = {move: means[move] + trust * self.ratings[move] for move in contenders}
            contenders = sorted(contenders, key=promise.__getitem__, reverse=True)
            del contenders[(len(contenders) + 1) // 2 :]
        return contenders[0]
