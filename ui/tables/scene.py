"""A `Scene`: all that a table is given to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from engine.events import Event
from engine.game import V
from ui.cast.portrait import Portrait

S = TypeVar("S")  # a table's selection: a frozen dataclass of its own


class Player(NamedTuple):
    """A seat as the page shows it."""

    seat: int
    name: str
    emblem: str
    is_human: bool  # a person on this device
    played_by: str  # in words
    colour: int
    stood_in: bool  # a bot has this person's seat
    portrait: Portrait = Portrait()
    is_bot: bool = False  # a bot plays it now, if only as a stand-in
    rival: str = ""  # the name of the rival whose face the bot has


@dataclass(frozen=True)
class Scene(Generic[V, S]):
    """One moment at the table. It is made from a view and its events, so it holds no more."""

    view: V  # after the draft, if there is one
    players: Sequence[Player]
    scores: Sequence[int]  # as the match stands, for the results
    log: Sequence[Event]  # all that has been shown so far
    beat: Event | None = None  # the event being shown
    lone_human: int | None = None  # the only person on this device, whose secrets are always shown
    curtain: int | None = None  # who must take the device
    keeps_device: bool = False  # they have it already
    actor: int | None = None  # the human who may move now
    token: int | None = None  # names the decision that is open
    moves: Sequence[str] = ()  # what the actor may add to the draft
    draft: Sequence[str] = ()
    drafted: Sequence[Event] = ()  # what the draft would do
    undrafted: V | None = None  # the view before the draft
    selection: S | None = None  # what the actor has selected


AnyScene = Scene[Any, Any]
