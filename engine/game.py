"""What every game provides. `tests/test_conformance.py` holds each of them to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from engine.edition import Edition, Section
from engine.errors import Problem
from engine.events import Emit, Event
from engine.rng import Rng

E = TypeVar("E", bound=Edition)
OptionValue = bool | int


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: OptionValue
    choices: tuple[OptionValue, ...]


@dataclass(frozen=True, slots=True)
class Setup(Generic[E]):
    """All that is agreed before the deal. It is public, so the seed is not in it."""

    players: int
    first: int
    options: tuple[tuple[str, OptionValue], ...]
    revision: int
    edition: E = field(repr=False)

    def option(self, name: str) -> OptionValue:
        return dict(self.options)[name]


@dataclass(slots=True)
class State(Generic[E]):
    """A whole position, secrets included. Plain data: every pending choice is a waited-for seat."""

    setup: Setup[E]
    rng: Rng
    waiting: tuple[int, ...]  # empty once the match is over; several only for sealed choices
    turns: int  # how many are finished


@dataclass(frozen=True, slots=True)
class View(Generic[E]):
    """All that one seat may know; seat None is a spectator.

    Bots seed their choices from its `repr`, so it holds no set and no object shown by address.
    """

    setup: Setup[E]
    seat: int | None
    waiting: tuple[int, ...]
    turns: int

    def __str__(self) -> str:
        """The position, drawn by its game's `diagram.py`, which is loaded only for this."""
        diagram = import_module(f".games.{self.setup.edition.game}.diagram", __package__)
        return str(diagram.draw(self))


S = TypeVar("S", bound=State[Any])
V = TypeVar("V", bound=View[Any])


class Game(ABC, Generic[E, S, V]):
    """The rules of one game. A move is its text, inside a game as in a save."""

    id: ClassVar[str]
    revision: ClassVar[int]  # raised by a fix that changes old matches; see `Setup.revision`
    options: ClassVar[tuple[Option, ...]]
    # Each built-in edition's name, and its file beside the rules. The first is the default.
    editions: ClassVar[tuple[tuple[str, str], ...]] = (("standard", "edition.toml"),)
    turn_limit: ClassVar[int]
    # What a table may be sent, for `engine.protocol` to write and to check.
    view_type: ClassVar[type[View[Any]]]
    event_types: ClassVar[tuple[type[Event], ...]] = ()

    @abstractmethod
    def read_edition(self, header: Edition, file: Section) -> E:
        """Read the components, reporting every mistake to `file`."""

    @abstractmethod
    def start(self, setup: Setup[E], rng: Rng) -> S:
        """Lay the table out, with nothing dealt yet."""

    @abstractmethod
    def deal(self, state: S, emit: Emit) -> None:
        """Bring a new state to its first decision."""

    @abstractmethod
    def legal_moves(self, state: S, seat: int) -> Sequence[str]:
        """A waited-for seat's moves: never none, no two alike, in a stable order."""

    @abstractmethod
    def why_not(self, state: S, seat: int, move: str) -> Problem | None:
        """The rule that forbids an unlisted move, from what the seat knows; None for nonsense."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: str, emit: Emit) -> None:
        """Play a legal move, in place, as far as the next decision."""

    @abstractmethod
    def copy(self, state: S) -> S: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def imagine(self, view: V, rng: Rng) -> S:
        """A whole state that gives this view, with everything hidden drawn at random."""

    @abstractmethod
    def is_private(self, state: S, seat: int) -> bool:
        """Whether the others must look away while this waited-for seat decides."""

    @abstractmethod
    def scores(self, state: S) -> list[int]:
        """By seat; higher is better."""

    def leaders(self, state: S) -> list[int]:
        """Who would win if the match ended now."""
        scores = self.scores(state)
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def winning_camp(self, event: Event) -> str | None:
        """The camp that wins something by this event, in a game whose cards have camps."""
        return None


AnyGame = Game[Any, Any, Any]
