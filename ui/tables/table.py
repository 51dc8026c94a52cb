"""What a game's table provides to the frame, and what the frame gives it.

Beside its `Table`, a game's folder holds:
  guide.py     `GUIDE`, which puts moves and positions into words: see `ui.tables.guide`
  lesson.toml  the guided first match: see `ui.play.lesson`
  cover.html   the picture on the menu
  rules.html   given `table` and `edition`
  table.html   macros given the scene and the layout: heading, board, sheet, interlude, summary
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from engine.errors import Problem
from engine.events import SeenEvent
from engine.game import OptionValue, V
from engine.games import GAMES
from ui.seating import Seat, colours_of, played_by_label

THEN = ";"  # joins the moves that one tap stands for, such as a set of cards


@dataclass(frozen=True)
class Cover:
    """What the box says of a game, in the page's language."""

    id: str
    title: str
    credit: str
    pitch: str
    length: str
    reconstructed: str
    seats: Sequence[tuple[str, str]]  # each seat's own name, and its emblem

    @property
    def players(self) -> range:
        return GAMES[self.id].players


class Player(NamedTuple):
    seat: int
    name: str
    emblem: str
    is_human: bool
    played_by: str  # in words
    colour: int
    stood_in: bool  # a bot has this person's seat


def players_at(cover: Cover, seats: Sequence[Seat]) -> list[Player]:
    places = enumerate(zip(seats, cover.seats, colours_of(seats), strict=False))
    return [
        Player(
            n,
            seat.name or name,
            emblem,
            seat.is_human,
            played_by_label(seat.played_by),
            colour,
            bool(seat.lent_by),
        )
        for n, (seat, (name, emblem), colour) in places
    ]


@dataclass(frozen=True)
class Scene(Generic[V]):
    """One moment at the table. It is made from a view and its events, so it holds no more."""

    view: V  # after the draft, if there is one
    players: Sequence[Player]
    scores: Sequence[int]  # as the match stands, for the results
    log: Sequence[SeenEvent]  # all that has been shown so far
    beat: SeenEvent | None = None  # the event being shown
    lone_human: int | None = None
    curtain: int | None = None  # who must take the device
    keeps_device: bool = False  # they have it already
    actor: int | None = None  # the human who may move now
    token: int | None = None
    moves: Sequence[str] = ()  # what the actor may add to the draft
    draft: Sequence[str] = ()
    drafted: Sequence[SeenEvent] = ()  # what the draft would do
    undrafted: V | None = None  # the view before the draft
    picked: str = ""  # what the actor has selected, in the table's own terms


@dataclass(frozen=True)
class Advice:
    options: dict[str, OptionValue] = field(default_factory=dict)
    reason: str = ""


class Aim(NamedTuple):
    """Where pointing at the board leaves the selection."""

    picked: str
    missed: str = ""  # the move that was meant, if the rules refuse it: the engine will say why


class Table(ABC, Generic[V]):
    usual_seats: ClassVar[tuple[str, ...]]
    usual_messages: ClassVar[int]  # how many links two friends far apart send in a match
    asks_first_player: ClassVar[bool] = True
    modal_events: ClassVar[frozenset[str]] = frozenset()  # events that stay up until dismissed
    # Events whose secret, among several humans, stays before its mover until they dismiss it.
    secret_events: ClassVar[frozenset[str]] = frozenset()
    score_events: ClassVar[frozenset[str]] = frozenset()  # events that sound like a score
    unpreviewed: ClassVar[frozenset[str]] = frozenset()  # events that a draft stops short of
    never_forced: ClassVar[frozenset[str]] = frozenset()  # moves that await a tap, even if alone

    @abstractmethod
    def layout(self, scene: Scene[V]) -> object:
        """What the game's macros draw. They are given it after the scene."""

    @abstractmethod
    def prompt(self, scene: Scene[V]) -> str:
        """What the actor must do."""

    @abstractmethod
    def tell(self, event: SeenEvent, view: V, players: Sequence[Player]) -> str:
        """The event in plain words, or nothing. Of the view, only the set-up may be relied on."""

    @abstractmethod
    def pause(self, event: SeenEvent, players: Sequence[Player]) -> int:
        """How many milliseconds the event stays on the table, at the usual pace."""

    @abstractmethod
    def explain(self, problem: Problem, scene: Scene[V]) -> str | None:
        """Why a move is refused, if the code is this game's."""

    @abstractmethod
    def option_words(self, name: str) -> tuple[str, str]:
        """An option's label, and a line on what it does."""

    def caption(self, event: SeenEvent, view: V, players: Sequence[Player]) -> str:
        """The status line during the event's beat. It has room for about 80 characters."""
        return self.tell(event, view, players)

    def score_words(self, score: int) -> str:
        """A final score, on the podium. It has room for about ten characters."""
        return str(score)

    def advice(self, seats: Sequence[Seat]) -> Advice:
        """Options that suit these players better than the defaults."""
        return Advice()

    def messages(self, options: dict[str, OptionValue]) -> int:
        return self.usual_messages

    def remark(self, about: str, scene: Scene[V]) -> str:
        """What to say when something that cannot be played is tapped (`data-act="ask"`)."""
        return ""

    def point(self, scene: Scene[V], x: float, y: float) -> Aim:
        """A press or a drag on `data-act="point"`, in fractions of its width and height."""
        return Aim(scene.picked)

    def nudge(self, scene: Scene[V], right: int, down: int) -> Aim:
        """An arrow key while the board can be pointed at, or `data-act="nudge"`."""
        return Aim(scene.picked)

    def turn(self, scene: Scene[V]) -> Aim:
        """`data-act="turn"`: the selection's next orientation."""
        return Aim(scene.picked)


AnyTable = Table[Any]
