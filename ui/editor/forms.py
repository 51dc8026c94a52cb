"""What each game gives the editor: its groups of pieces, and the words for its reader's fields.

Which fields a piece has, and which values they take, is never said here: the reader says it.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from engine.edition import Edition, Fields
from engine.errors import Problem
from ui.host import Tap

E = TypeVar("E", bound=Edition)
Entry = dict[str, Any]  # a table of the file, as plain data
Path = tuple[str | int, ...]  # from a piece to one of its values
Rows = tuple[str, ...]


@dataclass(frozen=True)
class Group:
    """One of the file's lists, or else a single piece that is made of some `keys` at its top."""

    id: str  # a list's key
    title: str
    keys: tuple[str, ...] = ()
    # Facts at the top of the file that are the owner's once the whole group is checked.
    facts: tuple[str, ...] = ()
    fact_of: Mapping[str, str] = field(default_factory=dict)  # by key, where the names differ
    is_of_cards: bool = True  # or else of tiles
    add: str = ""  # the words of the button that adds a piece
    new: Entry = field(default_factory=dict)  # what that piece starts from, beyond the least values


class Piece(NamedTuple):
    group: Group
    number: int = 0  # its place in the list

    @property
    def id(self) -> str:
        return f"{self.group.id}-{self.number}"


class Look(NamedTuple):
    """A piece as it will play."""

    name: str
    words: str  # what it does
    face: object  # for the game's `piece` macro
    copies: int = 0  # none where they are not counted
    kinds: str = ""  # what else to compare with the real card


class Painter(Protocol):
    """The tools that edit a drawing, such as a map."""

    def tap(self, tap: Tap, rows: Rows) -> Rows:
        """Use a tool, and give the drawing as it then is."""

    def shown(self, edition: Any, problems: Sequence[Problem]) -> object:
        """What the game's `painter` macro is given."""


class Forms(ABC, Generic[E]):
    """One game in the editor. Its template, beside it, has the macros `piece` and `picture`."""

    order: ClassVar[tuple[str, ...]]  # of the keys in a form, and in a sentence

    @abstractmethod
    def groups(self) -> list[Group]: ...

    @abstractmethod
    def look(self, box: E, piece: Piece) -> Look: ...

    @abstractmethod
    def label(self, path: Path) -> str:
        """What a field is called."""

    @abstractmethod
    def option(self, box: E, path: Path, value: str, fields: Fields) -> str:
        """The words for one value of a field. `fields` are those of the table that holds it."""

    def ids(self, box: E, piece: Piece) -> list[str]:
        """The ids to choose from, in a game where an id changes how a piece looks."""
        return []

    def adjust(self, box: E, piece: Piece, before: Entry | None, entry: Entry) -> None:
        """Change whatever follows from a change to a piece. A new one has no `before`."""

    def painter(self) -> Painter | None:
        return None


AnyForms = Forms[Any]


def load_forms(game: str) -> AnyForms:
    forms: AnyForms = import_module(f".games.{game}", __package__).FORMS
    return forms
