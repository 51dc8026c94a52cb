"""A move in the making: what is selected, and the moves that are not confirmed yet."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Draft:
    """What a player has put together so far for one decision."""

    steps: tuple[tuple[str, ...], ...] = ()  # the moves that each tap added
    selection: Any = None  # of the table's `selection_type`

    def __bool__(self) -> bool:
        return bool(self.steps) or self.selection is not None

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move for step in self.steps for move in step)

    def then(self, moves: tuple[str, ...]) -> "Draft":
        """With one more step, which uses up the selection."""
        return Draft((*self.steps, moves))

    def without_last_step(self) -> "Draft":
        return Draft(self.steps[:-1])

    def selecting(self, selection: Any) -> "Draft":
        return replace(self, selection=selection)

    def cancelled(self) -> "Draft":
        """Without the selection or, if there is none, without the last step."""
        return self.without_last_step() if self.selection is None else self.selecting(None)
