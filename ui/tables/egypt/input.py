"""How taps build a move of `egypt`: a card or a Papyrus, then its use, then a place on the map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.games.egypt.components import GO, LIFT, PUSH, SPY
from engine.games.egypt.moves import DONE, WALL, Move, read_move
from engine.games.egypt.scoring import delays, leading_rival, race_of
from engine.games.egypt.view import EgyptView
from ui.tables.egypt.pieces.aiming import Aiming, CellAiming, Choice, Grab, aiming_at
from ui.tables.egypt.pieces.drawing import drawing_of
from ui.tables.egypt.pieces.pawns import pawn_at
from ui.tables.input import Aim, Control, Input, Point
from ui.tables.scene import Scene


@dataclass(frozen=True)
class Selection:
    """How far a move has been built. Just one of the first three fields is set."""

    papyri_shown: bool = False  # in place of the hand
    source: str = ""  # a card or a Papyrus, whose use is still to be chosen
    move: str = ""  # a legal move, which is shown as a ghost until Confirm plays it
    turned_from: str = ""  # the move before its wall was rotated, which rotating again restores
    grab: Grab | None = None


EgyptScene = Scene[EgyptView, Selection]


class EgyptInput(Input[EgyptView, Selection]):
    """What each tap would do, and what has been selected so far."""

    def __init__(self, scene: EgyptScene) -> None:
        super().__init__(scene)
        self._view, self._box = scene.view, scene.view.setup.edition
        self._drawing = drawing_of(self._box.board)
        self._selected = selected = scene.selection or Selection()
        self.papyri_shown = selected.papyri_shown
        self.move = read_move(selected.move) if selected.move in scene.moves else None
        self.source = self.move.source if self.move else selected.source

    @property
    def verb(self) -> str:
        """The selected use. Until one is chosen, a card's steps or a Papyrus's effect."""
        papyrus = self._box.papyri.get(self.source)
        return self.move.verb if self.move else papyrus.effect if papyrus else GO

    @property
    def choices(self) -> Sequence[Move]:
        """The moves that pointing at the map chooses between."""
        return self._aiming.choices if self._aiming else ()

    def moves_for(self, use: Move) -> list[Move]:
        """The legal moves that begin as this unfinished one does."""
        text = use.text
        begun = f"{text} "
        return [read_move(m) for m in self.scene.moves if m.startswith(begun) or m == text]

    def card(self, card: str) -> Control:
        return self.select(Selection(source=card))

    def papyri(self) -> Control:
        """Lay the Papyri out in place of the hand."""
        if self.scene.actor is not None and self._view.papyrus_used:
            return self.ask("used")
        control = self.select(Selection(papyri_shown=True))
        return control.unlit() if self.scene.actor is None else control

    def papyrus(self, papyrus: str) -> Control:
        """Select a Papyrus. With one rival there is nobody to choose, so that step is skipped."""
        use = Move(papyrus, self._box.papyri[papyrus].effect)
        if len(self.scene.players) == 2 and use.verb in (PUSH, SPY) and self.moves_for(use):
            return self.use(use)
        return self.select(Selection(source=papyrus))

    def use(self, use: Move) -> Control:
        """Show a first move for this use. If it has none, the engine is asked why."""
        if moves := self.moves_for(use):
            return self.select(Selection(move=self._first_offer(moves).text))
        return self.play(use.text)

    def back(self) -> Control:
        """Go back from a move to the uses of its source, or from those to the hand."""
        return self.select(Selection(source=self.source)) if self.move else self.cancel()

    def play_selection(self) -> Control:
        return self.play(self._selected.move)

    def end_turn(self) -> Control:
        return self.play(DONE)

    def seat(self, seat: int) -> Control:
        return self.show(f"seat-{seat}")

    def press(self, at: Point) -> Aim[Selection]:
        if not self._aiming:
            return Aim(self.selection)
        return self._aim(self._on_a_pawn(at) or self._aiming.press(self._drawing.spot(at.x, at.y)))

    def drag(self, at: Point) -> Aim[Selection]:
        if not self._aiming:
            return Aim(self.selection)
        spot = self._drawing.spot(at.x, at.y)
        return self._aim(self._on_a_pawn(at) or self._aiming.drag(spot, self._selected.grab))

    def nudge(self, right: int, down: int) -> Aim[Selection]:
        if not self._aiming or not self.move:
            return Aim(self.selection)
        return self._aim(self._aiming.nudge(self.move, right, down))

    def turn(self) -> Aim[Selection]:
        if not self._aiming or not self.move:
            return Aim(self.selection)
        turned = self._selected.turned_from or self._aiming.turn(self.move).text
        return Aim(Selection(move=turned, turned_from=self.move.text if self.verb == WALL else ""))

    @cached_property
    def _aiming(self) -> Aiming | None:
        moves = self.moves_for(Move(self.source, self.verb)) if self.source else []
        return aiming_at(self._view, moves, self.move)

    def _on_a_pawn(self, at: Point) -> Choice | None:
        """What a finger means, if it is on a pawn while a push is being chosen."""
        if self.verb != PUSH or not isinstance(self._aiming, CellAiming):
            return None
        spot = self._drawing.spot(at.x, at.y)
        seat = pawn_at(self._drawing, self._view.pawns, spot, at.quarter_turns)
        return None if seat is None else self._aiming.press_pawn(seat, spot)

    def _aim(self, choice: Choice) -> Aim[Selection]:
        move, missed, grab = choice
        selection = Selection(move=move.text, grab=grab) if move else Selection(source=self.source)
        return Aim(selection, missed.text if missed else "")

    def _first_offer(self, moves: Sequence[Move]) -> Move:
        """Somewhere sensible for the ghost to start, so that most moves need no aiming."""
        view, verb, seat = self._view, moves[0].verb, self._view.seat
        aiming = aiming_at(view, moves)
        if aiming is None or seat is None:
            return moves[0]
        if verb == GO:
            return min(moves, key=lambda move: delays(view, move)[seat])
        if verb == PUSH:
            return max(moves, key=lambda move: sum(delays(view, move)))
        near = seat
        if verb == WALL:
            near = leading_rival(view)
            across, numbers = race_of(view).walls_across(near), self._box.board.wall_numbers
            moves = [move for move in moves if across >> numbers[move.wall] & 1] or moves
        elif verb == LIFT:
            least = min(delays(view, move)[seat] for move in moves)
            moves = [move for move in moves if delays(view, move)[seat] == least]
        return aiming.nearest(moves, self._drawing.areas[view.pawns[near]].centre)
