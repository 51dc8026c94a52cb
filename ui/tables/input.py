"""How taps build a move, the same way at every table.

A tap changes the selection, adds moves to the draft, or plays the draft. A game's `Input` says
which, as a `Control` for each thing on the table, and the `attributes` macro draws that. What is
lit comes from the engine's list of moves: a table never decides what is legal.
"""

import json
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, NamedTuple

from engine.codec import Codec
from engine.game import V
from ui.tables.scene import S, Scene

_THEN = ";"  # joins the moves that one tap stands for, such as a set of cards
_SELECTIONS = Codec()


@dataclass(frozen=True)
class Control:
    """What a tap on something does. It is made by the methods of `Input`."""

    act: Literal["play", "draft", "redraft", "pick", "cancel", "ask", "show"]
    arg: str = ""
    lit: bool = False  # the table invites the tap
    refused: bool = False  # the tap changes nothing, and is told why

    def unlit(self) -> "Control":
        """The same control, which works but does not stand out."""
        return replace(self, lit=False)


@dataclass(frozen=True)
class Aim(Generic[S]):
    """Where pointing at the board leaves the selection."""

    selection: S | None
    missed: str = ""  # the move that was meant, if the rules refuse it: the engine will say why


class Point(NamedTuple):
    """A place on the board, in fractions of its width and height."""

    x: float
    y: float
    quarter_turns: int = 0  # how the screen shows the board, clockwise


class Input(Generic[V, S]):
    """What each tap would do in one scene. A game adds a method for each thing on its table."""

    def __init__(self, scene: Scene[V, S]) -> None:
        self.scene = scene
        self.selection = scene.selection

    def play(self, move: str) -> Control:
        """Play the draft and then this move, at once."""
        return self._offer("play", move)

    def draft(self, move: str, *more: str) -> Control:
        """Add moves to the draft as one step, whose result is shown before it is confirmed."""
        return self._offer("draft", move, *more)

    def redraft(self, *moves: str) -> Control:
        """Put these moves in place of the draft's last step."""
        return Control("redraft", _THEN.join(moves), lit=True)

    def confirm(self) -> Control:
        """Play the draft as it stands."""
        return Control("play", lit=True)

    def select(self, selection: S) -> Control:
        """Select something. Selecting it a second time clears the selection."""
        data = _SELECTIONS.encode(type(selection), selection)
        return Control("pick", json.dumps(data, separators=(",", ":")), lit=True)

    def cancel(self) -> Control:
        """Clear the selection or, if there is none, drop the draft's last step."""
        return Control("cancel")

    def ask(self, about: str) -> Control:
        """Have the status line say the table's `remark` about something."""
        return Control("ask", about)

    def show(self, sheet: str) -> Control:
        """Open one of the table's sheets. Its name goes in the address, so it must be no secret."""
        return Control("show", sheet)

    def _offer(self, act: Literal["play", "draft"], *moves: str) -> Control:
        legal = moves[0] in self.scene.moves
        return Control(act, _THEN.join(moves), lit=legal, refused=not legal)

    # A board that is too fine for buttons has `data-act="point"`, and overrides the rest.

    def press(self, at: Point) -> Aim[S]:
        """Answer a finger that lands on the board."""
        return Aim(self.selection)

    def drag(self, at: Point) -> Aim[S]:
        """Answer that finger as it moves."""
        return Aim(self.selection)

    def nudge(self, right: int, down: int) -> Aim[S]:
        """Answer an arrow key, or a control with `data-act="nudge"`."""
        return Aim(self.selection)

    def turn(self) -> Aim[S]:
        """Answer a control with `data-act="turn"` with the selection's next orientation."""
        return Aim(self.selection)


def moves_in(arg: str) -> tuple[str, ...]:
    """The moves that a control's argument stands for."""
    return tuple(arg.split(_THEN)) if arg else ()


def read_selection(kind: type[S], data: Any) -> S:
    """A selection from its JSON data, as a control or a lesson gives it."""
    selection: S = _SELECTIONS.decode(kind, data)
    return selection
