"""A game in words: for hints, for the review, and for those who do not see the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from engine.game import V
from ui.i18n import _
from ui.tables.scene import S, Scene


class Meaning(NamedTuple):
    action: str  # a short order, with no full stop: "Bid 7"
    effect: str  # what it truly does, to follow a colon: "it completes three Centurions, +50"

    @property
    def sentence(self) -> str:
        """The status line has room for about 110 characters."""
        return _("{action}: {effect}.", action=self.action, effect=self.effect)


@dataclass(frozen=True)
class Staging(Generic[S]):
    """The table with a move laid out on it, one tap short of being made."""

    control: str  # the id of the control that makes the move, or adds it to the draft
    selection: S | None = None
    drafted: bool = False  # the move is already in the draft


class Passage(NamedTuple):
    heading: str
    lines: Sequence[str]


class Guide(ABC, Generic[V, S]):
    """A move that it is given is one of the scene's, in which nothing is picked."""

    @abstractmethod
    def meaning(self, scene: Scene[V, S], move: str) -> Meaning: ...

    @abstractmethod
    def staging(self, scene: Scene[V, S], move: str) -> Staging[S]: ...

    def in_order(self, scene: Scene[V, S]) -> Sequence[str]:
        """The scene's moves as they are listed. A group comes where its first move does."""
        return scene.moves

    def groups(self, scene: Scene[V, S], move: str) -> Sequence[str]:
        """The headings that the move is listed under, the broadest first. Asked of every move."""
        return ()

    @abstractmethod
    def position(self, scene: Scene[V, S]) -> list[Passage]:
        """All that the table shows. The scene may have no actor, and a spectator's view."""


AnyGuide = Guide[Any, Any]
