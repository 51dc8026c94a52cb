"""`hard`: an exact endgame if one is in reach, or else a tree search among the best moves."""

from collections.abc import Callable, Container, Sequence
from math import inf, log
from typing import Any

from engine.bots.endgame import Endgame
from engine.bots.tree import Tree
from engine.game import View
from engine.rng import Rng
from engine.tactics import AnyTactics, uncertainty

ENDGAME_PART = 0.4  # of the work
FONDNESS = 0.015  # the chance of winning that may be paid for a liked move...
LIKED_PRIOR = 2.5  # ...whose prior is this many times higher
OVERRUN = 1.2  # of the work; a trial that goes past this is given up


class Search:
    """Searches for one move. Its budget counts work, so a seed repeats unless it is stopped."""

    def __init__(
        self, tactics: AnyTactics, view: View[Any], rng: Rng, should_stop: Callable[[], bool]
    ) -> None:
        assert view.seat is not None
        self._tactics, self._view, self._seat, self._rng = tactics, view, view.seat, rng
        self._should_stop = should_stop
        self._states = tactics.imagined_states(view, rng)
        self._tree = Tree(tactics)

    def best(self, moves: Sequence[str], work: float, liked: Container[str] = ()) -> str:
        """The best of these moves. One that is `liked` is taken if it is nearly as good."""
        tactics, state = self._tactics, self._tactics.game.imagine(self._view, self._rng)
        ranked, chances, spent = tactics.priors(state, self._seat)
        priors = {
            move: chance * (LIKED_PRIOR if move in liked else 1)
            for move, chance in zip(ranked, chances, strict=True)
            if move in moves
        }
        endgame = Endgame(tactics, self._seat, ENDGAME_PART * work, self._should_stop)
        if solved := endgame.solve(state, [*dict.fromkeys([*priors, *moves])]):
            return solved
        if not priors:
            return tactics.normal(self._view, moves, self._rng)
        if tactics.mixing and work <= spent:
            return self._rng.weighted([*priors], [*priors.values()])
        floor = tactics.least_prior * max(priors.values())
        contenders = {move: prior for move, prior in priors.items() if prior >= floor}
        return self._halve(contenders, liked, work - spent - endgame.work)

    def trials(self, moves: Sequence[str], work: float) -> list[list[float]]:
        """For each imagined state tried, and for two at least, the chance after each move."""
        found: list[list[float]] = []
        while (self._tree.work < work or len(found) < 2) and (trial := self._trial(moves, inf)):
            found.append(trial)
        return found

    def _halve(self, priors: dict[str, float], liked: Container[str], work: float) -> str:
        """Try the moves in stages, and drop the weaker half after each."""
        tactics, tree = self._tactics, self._tree
        results = {move: list[float]() for move in sorted(priors, key=lambda m: -priors[m])}
        bonus = {m: tactics.mixing * self._rng.fraction() + FONDNESS * (m in liked) for m in priors}
        weight = tactics.trust_in_priors * tactics.temperature
        for stages_left in range((len(priors) - 1).bit_length(), 0, -1):
            stage_end = tree.work + (work - tree.work) / stages_left
            while tree.work < stage_end and (trial := self._trial([*results], OVERRUN * work)):
                for so_far, chance in zip(results.values(), trial, strict=True):
                    so_far.append(chance)
            trials = len(next(iter(results.values())))
            if not trials:
                break
            stake = uncertainty(max(map(sum, results.values())) / trials)
            merit = {
                move: sum(so_far) + stake * (weight * log(priors[move]) + trials * bonus[move])
                for move, so_far in results.items()
            }
            ranked = sorted(merit, key=merit.__getitem__, reverse=True)
            results = {move: results[move] for move in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(results))

    def _trial(self, moves: Sequence[str], work_limit: float) -> list[float]:
        """The chance of winning after each move. None are given if the search must end first.

        Every move meets the same imagined state and the same luck, which cancels most noise.
        """
        tactics, tree = self._tactics, self._tree
        imagined, luck, trial = next(self._states), self._rng.fork(), []
        tree.work += 2 * tactics.work_of_a_seat  # about what imagining takes
        for move in moves:
            if self._should_stop():
                return []
            state = tactics.game.copy(imagined)
            chance = tree.simulate(state, self._seat, move, luck.copy(), work_limit)
            if chance is None:
                return []
            trial.append(chance)
        return trial
