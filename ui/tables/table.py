"""What a game's table provides to the frame. `docs/adding-a-game.md` lists its other files."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from engine.errors import Problem
from engine.events import Event, SeatEvent
from engine.game import OptionValue, Setup, V
from engine.games import GAMES
from engine.match_info import Seat, colours_of
from ui.cast.faces import face_of
from ui.cast.portrait import Portrait
from ui.cast.rivals import ADD_ON, RIVAL_OF, Rival, rivals_at
from ui.i18n import ngettext
from ui.seating import level_label, shown_names
from ui.tables.input import Input
from ui.tables.scene import Player, S, Scene


@dataclass(frozen=True)
class Cover:
    """What the box says of a game, in the page's language."""

    id: str
    title: str
    credit: str
    pitch: str
    length: str
    shortest_options: dict[str, OptionValue]  # the daily deal's, so they never change
    shortest_minutes: int  # about how long two players take with them
    age: int  # the youngest that we advise
    difficulty: int  # how much there is to learn, from 1 to 3
    reconstructed: str
    seats: Sequence[tuple[str, str]]  # each seat's own name, and its emblem
    has_score_pad: bool = False

    @property
    def players(self) -> range:
        return GAMES[self.id].players


def _rivals(cover: Cover, seats: Sequence[Seat]) -> dict[int, Rival]:
    return rivals_at(seats, shift=[*GAMES].index(cover.id))


def default_names(cover: Cover, seats: Sequence[Seat]) -> list[str]:
    """What each seat is called if no name is typed.

    A person has the seat's name, even while a bot stands in. A bot has its rival's, or its own.
    """
    rivals = _rivals(cover, seats)
    return [
        name if seat.belongs_to_a_person else rivals[n].name if n in rivals else seat.played_by
        for n, (seat, (name, _emblem)) in enumerate(zip(seats, cover.seats, strict=False))
    ]


def _played_by(seat: Seat) -> str:
    """The words beside a seat's name. They name the rival if the seat goes by another name."""
    if seat.played_by in RIVAL_OF and (seat.name or seat.lent_by):
        return RIVAL_OF[seat.played_by].name
    return level_label(seat.played_by)


def players_at(cover: Cover, seats: Sequence[Seat]) -> list[Player]:
    """Each seat as the page shows it. A built-in bot has a rival's face."""
    names = shown_names(seats, default_names(cover, seats))
    rivals = _rivals(cover, seats)

    def portrait(number: int, colour: int) -> Portrait:
        if number in rivals:
            return rivals[number].portrait
        return ADD_ON if seats[number].is_bot else face_of(seats[number].face, colour)

    places = enumerate(zip(seats, cover.seats, colours_of(seats), strict=False))
    return [
        Player(
            seat=n,
            name=names[n],
            emblem=emblem,
            is_human=seat.is_human,
            played_by=_played_by(seat),
            colour=colour,
            stood_in=bool(seat.lent_by),
            portrait=portrait(n, colour),
            is_bot=seat.is_bot,
            rival=rivals[n].name if n in rivals else "",
        )
        for n, (seat, (_name, emblem), colour) in places
    ]


@dataclass(frozen=True)
class Advice:
    """Options that set-up suggests, and why."""

    options: dict[str, OptionValue] = field(default_factory=dict)
    reason: str = ""


class Headline(NamedTuple):
    """A turn in the log, in short."""

    seat: int | None  # whose face it shows
    words: str  # about 40 characters; if there are none, the turn's first line
    points: int = 0  # what that seat gained


class Coup(NamedTuple):
    """A moment that a rival may remark on: whom it pleases, and whom above all it hurts."""

    winner: int | None
    loser: int | None = None


class Table(ABC, Generic[V, S]):
    """One game's drawing and words. It is given scenes, and holds no state and no rule."""

    selection_type: ClassVar[type[Any]]  # the class of `S`
    usual_seats: ClassVar[tuple[str, ...]]  # who set-up seats at first
    usual_messages: ClassVar[int]  # how many links two friends far apart send in a match
    has_secrets: ClassVar[bool] = False  # so people who share a device must pass it round
    asks_first_player: ClassVar[bool] = True
    # These are sets of events' codes.
    modal_events: ClassVar[frozenset[str]] = frozenset()  # events that stay up until dismissed
    # Events whose secret, among several humans, stays before its mover until they dismiss it.
    secret_events: ClassVar[frozenset[str]] = frozenset()
    unpreviewed: ClassVar[frozenset[str]] = frozenset()  # events that a draft stops short of
    never_forced: ClassVar[frozenset[str]] = frozenset()  # moves that await a tap, even if alone

    @abstractmethod
    def input(self, scene: Scene[V, S]) -> Input[V, S]:
        """What each tap would do."""

    @abstractmethod
    def layout(self, scene: Scene[V, S]) -> object:
        """What the game's macros draw. They are given it after the scene."""

    @abstractmethod
    def prompt(self, scene: Scene[V, S]) -> str:
        """What the actor must do."""

    @abstractmethod
    def tell(self, event: Event, view: V, players: Sequence[Player]) -> str:
        """The event in plain words, or nothing. Of the view, only the set-up may be relied on."""

    @abstractmethod
    def pause(self, event: Event, players: Sequence[Player]) -> int:
        """How many milliseconds the event stays on the table, at the usual pace."""

    @abstractmethod
    def explain(self, problem: Problem, scene: Scene[V, S]) -> str | None:
        """Why a move is refused, if the code is this game's."""

    @abstractmethod
    def option_words(self, name: str) -> tuple[str, str]:
        """An option's label, and a line on what it does."""

    def caption(self, event: Event, view: V, players: Sequence[Player]) -> str:
        """The status line during the event's beat. It has room for about 80 characters."""
        return self.tell(event, view, players)

    def starts_entry(self, event: Event, entry: Sequence[Event]) -> bool:
        """Whether the event begins a new entry of the log, after the events of `entry`."""
        first = entry[0]
        if event.move == entry[-1].move or not isinstance(event, SeatEvent):
            return False
        return not (first.move and isinstance(first, SeatEvent) and first.seat == event.seat)

    def headline(self, entry: Sequence[Event], view: V, players: Sequence[Player]) -> Headline:
        """What the log says of an entry until it is opened. The entry may be unfinished."""
        told = (event for event in entry if self.tell(event, view, players))
        first = next(told, None)
        return Headline(first.seat if isinstance(first, SeatEvent) else None, "")

    def coup(self, event: Event, setup: Setup[Any]) -> Coup | None:
        """Whom the event favours, if it is worth a remark. It comes as the spectators see it."""
        return None

    def score_words(self, score: int) -> str:
        """A final score, on the podium. It has room for about ten characters."""
        return str(score)

    def gap_words(self, gap: int) -> str:
        """The difference between two scores, as in "won by 3 points"."""
        return ngettext("{n} point", "{n} points", gap)

    def advice(self, seats: Sequence[Seat]) -> Advice:
        """Options that suit these players better than the defaults."""
        return Advice()

    def messages(self, options: dict[str, OptionValue]) -> int:
        """How many links two friends send in a match with these options."""
        return self.usual_messages

    def tell_camps(self, wins: Counter[str]) -> str:
        """How the camps fared in a trial of a box, from the counts of `Game.winning_camp`."""
        return ""

    def remark(self, about: str, scene: Scene[V, S]) -> str:
        """What to say when something that cannot be played is tapped (`data-act="ask"`)."""
        return ""


AnyTable = Table[Any, Any]
