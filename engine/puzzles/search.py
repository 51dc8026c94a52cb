"""The exhaustive search that says whether a goal is certain."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Any, NamedTuple

from engine.game import State
from engine.puzzles.goal import AnyGoalRules


class TooMuchWork(Exception):
    """The search has made more positions than it was allowed."""


class Lines(NamedTuple):
    """The ways to play the solver's first turn, and how many of them make the goal certain."""

    certain: int
    total: int

    @property
    def share(self) -> float:
        return self.certain / self.total


class Search:
    """Needs one good move wherever the solver decides, against every answer and every draw."""

    def __init__(self, rules: AnyGoalRules, most_work: int | None = None) -> None:
        self.rules = rules
        self.work = 0  # positions made
        self._most_work = most_work
        self._known: dict[Hashable, bool] = {}
        # By turn: how often each move has settled a position. Trying those first saves most work.
        self._settled: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def is_certain(self, state: State[Any]) -> bool:
        """Whether the solver can make sure of the goal from here."""
        result = self.rules.result(state)
        if result is not None:
            return result
        key = self.rules.key(state)
        if key is None:
            return self._try_moves(state)
        if key not in self._known:
            self._known[key] = self._try_moves(state)
        return self._known[key]

    def is_certain_after(self, state: State[Any], mover: int, move: str) -> bool:
        """Whether the goal is certain once this move is played, whatever it brings to light."""
        for _case, after in self.rules.outcomes(state, mover, move):
            self._count_work()
            if not self.is_certain(after):
                return False
        return True

    def lines(self, state: State[Any]) -> Lines:
        """Count the lines up to a rival's first decision. A draw counts as its hardest case."""
        rules = self.rules
        is_first_turn = state.turns == rules.start.turns and rules.seat in state.waiting
        if not is_first_turn or rules.result(state) is not None:
            return Lines(int(self.is_certain(state)), 1)
        certain = total = 0
        for move in rules.moves(state, rules.seat):
            cases = []
            for _case, after in rules.outcomes(state, rules.seat, move):
                self._count_work()
                cases.append(self.lines(after))
            hardest = min(cases, key=lambda lines: (lines.share, lines.total))
            certain, total = certain + hardest.certain, total + hardest.total
        return Lines(certain, total)

    def _try_moves(self, state: State[Any]) -> bool:
        mover = self.rules.mover(state)
        wanted = mover == self.rules.seat
        settled = self._settled[state.turns]
        moves = self.rules.useful_moves(state, mover)
        for move in sorted(moves, key=lambda move: -settled.get(move, 0)):
            if self.is_certain_after(state, mover, move) == wanted:
                settled[move] += 1
                return wanted
        return not wanted

    def _count_work(self) -> None:
        self.work += 1
        if self._most_work is not None and self.work > self._most_work:
            raise TooMuchWork
