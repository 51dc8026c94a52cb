"""What a move reports, and who may see it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple


class Reveals(Enum):
    """What an event gives away. Undo needs NOTHING; a draft stops at UNKNOWN."""

    NOTHING = 0
    OWN_SECRET = 1  # the others see something that the mover already knew
    UNKNOWN = 2  # chance is used, or a fact that was hidden from the mover comes out


class SeenEvent(NamedTuple):
    """An event as one seat saw it. Moves count from 1; the deal is move 0."""

    move: int
    code: str
    values: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Event:
    """Everyone sees `values`; only `owner` sees `secrets`. Both hold immutable things only."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)
    reveals: Reveals = Reveals.NOTHING
    owner: int | None = None
    secrets: dict[str, Any] = field(default_factory=dict)

    def seen_by(self, seat: int | None, move: int) -> SeenEvent:
        secrets = self.secrets if seat is not None and seat == self.owner else {}
        return SeenEvent(move, self.code, self.values | secrets)


# A game calls this just after each event, while its state can be viewed. Search passes None.
Emit = Callable[[Event], None] | None
