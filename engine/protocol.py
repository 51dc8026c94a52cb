"""All that passes between the referee and those who play: commands one way, updates the other.

`engine.wire` writes them as JSON, for a table on another device.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from engine.events import Event
from engine.game import View
from engine.history import Beat
from engine.match_info import MatchInfo


@dataclass(frozen=True)
class Play:
    """Play these moves together. The token is that of the decision they answer."""

    seat: int
    token: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Undo:
    """Take back the seat's last `Play`, which showed nothing hidden."""

    seat: int


@dataclass(frozen=True)
class Consent:
    """Ask for a take-back, or agree to one; or withdraw. It happens once all have agreed."""

    seat: int
    agrees: bool = True


@dataclass(frozen=True)
class RefuseTakeBack:
    """Drop the take-back that is being asked for."""

    seat: int


@dataclass(frozen=True)
class NoteHint:
    """Mark the match as played with hints."""

    seat: int


@dataclass(frozen=True)
class Recall:
    """Ask for the beats of an earlier move, as this seat saw them."""

    seat: int | None
    move: int


@dataclass(frozen=True)
class Lend:
    """Have someone else play a person's seat, or give it back to its owner."""

    seat: int
    to: str


@dataclass(frozen=True)
class Rename:
    """Give a seat the name and the face that its guest has chosen."""

    seat: int
    name: str
    face: str = ""


@dataclass(frozen=True)
class ReplaceBot:
    """Have another bot play for one that has failed, until the match is next opened."""

    seat: int
    by: str


@dataclass(frozen=True)
class NoteSent:
    """Mark the moves so far as sent by link, after which they cannot be undone."""


Command = (
    Play
    | Undo
    | Consent
    | RefuseTakeBack
    | NoteHint
    | Recall
    | Lend
    | Rename
    | ReplaceBot
    | NoteSent
)


class Status(NamedTuple):
    """How the match stands. Everyone may know it."""

    ply: int
    waiting: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    at_limit: bool  # it was stopped for being too long


@dataclass(frozen=True)
class Decision:
    """A choice that a seat must make now."""

    token: int  # tells an answer to this decision from a late one to another
    moves: tuple[str, ...]
    is_private: bool  # the others must look away
    mid_turn: bool = False  # it goes on with a turn in which this seat alone has moved
    bot_seed: int | None = None  # for the bots only


@dataclass(frozen=True)
class TakeBack:
    """A turn that can be played again, if every person agrees."""

    seat: int  # whose turn it was
    asked: tuple[int, ...]
    agreed: tuple[int, ...]  # in order, so the first is the one who asks
    is_sealed: bool  # several seats chose at once, and all of them choose again


@dataclass(frozen=True)
class LinkTurn:
    """Where a match that is played by link stands."""

    recipient: int | None  # who moves next; nobody after the end
    is_due: bool  # another device is waiting for a link from this one
    is_sent: bool


@dataclass(frozen=True)
class Update:
    """All that one seat is told after a change. Seat None is the spectators."""

    seat: int | None
    info: MatchInfo
    status: Status
    view: View[Any]
    decision: Decision | None = None
    movers: tuple[int, ...] = ()  # who played each move since the last update
    beats: tuple[Beat, ...] = ()  # what they did
    log: tuple[Event, ...] | None = None  # to start afresh: all that came before those beats
    recalled: tuple[Beat, ...] = ()  # the answer to `Recall`
    can_undo: bool = False
    take_back: TakeBack | None = None
    link: LinkTurn | None = None


Listener = Callable[[Sequence[Update]], None]


class Connection(Protocol):
    """A client's line to the referee, which may be on this device or on another."""

    def send(self, command: Command) -> None:
        """Send a command. Its update may come at once or later, or never if it was too late."""

    def on_update(self, listener: Listener) -> None:
        """Start listening. Each change brings one update for each seat that this client may see.

        The first ones have a `log`.
        """

    def close(self) -> None: ...
