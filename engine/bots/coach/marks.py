"""Chooses the few decisions of a match that a review marks: the worst and the best."""

from collections import Counter
from typing import NamedTuple

from engine.bots.coach.verdicts import Choice, Verdict

MOST_MISTAKES = 3
MOST_FINDS = 2
MOST_LOOKS = 6  # at mistakes, and as many at finds, so that a review does not drag on


class Mark(NamedTuple):
    """A decision with its verdict."""

    ply: int
    choice: Choice
    verdict: Verdict

    @property
    def is_mistake(self) -> bool:
        return self.choice.played == self.verdict.worse


def _largest(marks: list[Mark]) -> list[Mark]:
    """The costliest mistakes, then the best finds. A player's turn has one mark at most."""
    chosen: dict[tuple[int | None, int], Mark] = {}
    for is_mistake, most in ((True, MOST_MISTAKES), (False, MOST_FINDS)):
        full = len(chosen) + most
        for mark in sorted(marks, key=lambda mark: -mark.verdict.gap):
            if mark.is_mistake == is_mistake and len(chosen) < full:
                chosen.setdefault((mark.choice.view.seat, mark.choice.view.turns), mark)
    return [*chosen.values()]


class Shortlist:
    """Collects quick verdicts, and says which of them deserve a closer look.

    Only one that has passed it is marked: the largest of many quick verdicts are the luckiest.
    """

    def __init__(self) -> None:
        self._unchecked: list[Mark] = []
        self._confirmed: list[Mark] = []
        self._looks = Counter[bool]()  # by `is_mistake`

    @property
    def marks(self) -> list[Mark]:
        """The decisions to mark so far, in the order in which they were taken."""
        return sorted(_largest(self._confirmed), key=lambda mark: mark.ply)

    def add(self, mark: Mark) -> None:
        self._unchecked.append(mark)

    def next_to_check(self) -> Mark | None:
        """A decision that would be marked if its quick verdict held. Mistakes come first."""
        waiting = [mark for mark in self._unchecked if self._looks[mark.is_mistake] < MOST_LOOKS]
        return next((m for m in _largest(self._confirmed + waiting) if m in waiting), None)

    def settle(self, mark: Mark, verdict: Verdict | None) -> None:
        """Take note of what the closer look found."""
        self._unchecked.remove(mark)
        self._looks[mark.is_mistake] += 1
        if verdict:
            self._confirmed.append(mark._replace(verdict=verdict))
