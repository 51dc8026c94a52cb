"""What each game's module of this folder provides."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from engine.puzzles.draws import Hidden
from engine.puzzles.goal import Goal
from ui.tables.scene import AnyScene


class Wording(NamedTuple):
    """One goal, in the page's language."""

    goal: str  # an order with no full stop; the bar has room for about 65 characters
    details: str  # what exactly counts
    shortfall: str  # how a try that missed it ended


class Facts(NamedTuple):
    """Cards that are face down, although everyone can know them. `cards/<game>.html` draws them."""

    heading: str
    cards: Sequence[str]


class GameWords(Protocol):
    def wording(self, goal: Goal, rival: str, reached: int) -> Wording:
        """Word a goal. `rival` is the name of the one it is about; `reached`, a try's figure."""

    def facts(self, goal: Goal, scene: AnyScene) -> Facts | None:
        """What the solver knows and needs, if the table does not show it at a glance."""

    def hidden_name(self, box: Any, hidden: Hidden) -> str:
        """Name something that might have been drawn or held, for the middle of a sentence."""
