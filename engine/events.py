"""What a move reports, and who may see it. Each game has its own kinds, in its `events.py`."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from typing import Any, ClassVar, NamedTuple, Self


class Reveals(Enum):
    """What an event gives away. Undo needs NOTHING; a draft stops at UNKNOWN."""

    NOTHING = 0
    OWN_SECRET = 1  # the others see something that the mover already knew
    UNKNOWN = 2  # chance is used, or a fact that was hidden from the mover comes out


class SeenEvent(NamedTuple):
    """An event as `Match.events` gives it to programs. Moves count from 1; the deal is move 0."""

    move: int
    code: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Event:
    """Something that happened during a move. A subclass adds its facts, as immutable fields."""

    code: ClassVar[str]
    secrets: ClassVar[tuple[str, ...]] = ()  # fields that are None for all but the event's seat
    for_programs: ClassVar[bool] = True  # False keeps it for tables, and out of `Match.events`
    move: int = field(default=0, kw_only=True)  # its number, once `seen_by` has set it

    @property
    def reveals(self) -> Reveals:
        """What the event gives away. Most subclasses override it with a constant."""
        return Reveals.NOTHING

    @property
    def values(self) -> dict[str, Any]:
        """The facts by name, for programs. A secret that was withheld is left out."""
        facts = {fact.name: getattr(self, fact.name) for fact in fields(self)[1:]}
        return {k: v for k, v in facts.items() if v is not None or k not in self.secrets}

    def seen_by(self, seat: int | None, move: int) -> Self:
        """This event as a seat sees it, numbered with its move. Seat None is a spectator."""
        is_own = isinstance(self, SeatEvent) and seat == self.seat
        withheld: dict[str, Any] = {} if is_own else dict.fromkeys(self.secrets)
        return replace(self, move=move, **withheld) if withheld or move != self.move else self


@dataclass(frozen=True)
class SeatEvent(Event):
    """An event that is about one seat, which alone sees its secrets."""

    seat: int


@dataclass(frozen=True)
class LimitReached(Event):
    """The match was stopped, because it ran out of turns."""

    code = "limit_reached"


# A game calls this just after each event, while its state can be viewed. Search passes None.
Emit = Callable[[Event], None] | None
