"""What each tap does at the table of `cleocatra`.

A move is begun from an action's button or from a tile. An unlit tile drafts the move that it
would have made, so that the engine refuses it and gives the reason.
"""

from dataclasses import dataclass

from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.events import BonusGranted
from engine.games.cleocatra.mechanics.lattice import shape_of
from engine.games.cleocatra.moves import (
    DISPATCH,
    DRAW,
    DUTIES,
    ENTER,
    HERD,
    INSPECT,
    PLACE,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM,
    Move,
    read,
    write,
)
from engine.games.cleocatra.state import SECOND
from engine.games.cleocatra.view import CleocatraView
from ui.tables.cleocatra.pieces.places import place_name
from ui.tables.input import Control, Input
from ui.tables.scene import Scene


@dataclass(frozen=True)
class Selection:
    """The part of a move that has been chosen so far."""

    verb: str = ""
    tile: Cell | None = None  # a tile that allows several actions, tapped before any button
    source: Cell | None = None  # where the tile or the piece to move stands
    target: Cell | None = None  # where a swap goes, when two rivals stand there


def _first_tap(move: Move) -> Cell | None:
    """The cell that is tapped first to make a move."""
    return move.source or move.cell


class CleocatraInput(Input[CleocatraView, Selection]):
    def __init__(self, scene: Scene[CleocatraView, Selection]) -> None:
        super().__init__(scene)
        self._view = view = scene.view
        self._actor = scene.actor
        self.tiles = dict(view.tiles)
        self._shape = shape_of(frozenset(self.tiles))
        # A bonus action, or the same player's next turn, is a draft of its own.
        self.complete = bool(scene.draft) and (
            not scene.moves
            or view.turns != (scene.undrafted or view).turns
            or any(isinstance(event, BonusGranted) for event in scene.drafted)
        )
        self.moves = [] if self.complete else [read(move) for move in scene.moves]
        self.duty = self.moves[0].verb if self.moves and self.moves[0].verb in DUTIES else ""
        selection = scene.selection or Selection()
        self.verb = self.duty or selection.verb
        self.tile, self.source, self.target = selection.tile, selection.source, selection.target

    def control_id(self, cell: Cell) -> str:
        """The id of a tile or of an empty place in the page."""
        tile = self.tiles.get(cell)
        return f"tile-{tile.number}" if tile else f"place-{cell[0]}_{cell[1]}"

    def button(self, verb: str) -> Control:
        """An action's button. If the action is impossible, selecting it says what it needs."""
        if verb == DRAW:  # it cannot be taken back, so it is never a draft
            return self.play(DRAW)
        if self.tile:
            return self._start(verb, self.tile)
        moves = [move for move in self.moves if move.verb == verb]
        if len(moves) == 1:
            return self.draft(moves[0].text)
        control = self.select(Selection(verb))
        return control if moves else control.unlit()

    def rivals(self) -> dict[int, Control]:
        """The button of each rival who stands on a swap's target, by seat."""
        swaps = [move for move in self._from_source() if move.cell == self.target]
        return {move.rival: self.draft(move.text) for move in swaps if move.rival is not None}

    def on_tile(self, cell: Cell) -> Control:
        """A tile on the table."""
        if not self.moves:
            return self.ask(place_name(cell))
        back_in_place = self.verb == ENTER and cell == self.source  # C6
        if cell in (self.source, self.tile) and not back_in_place:
            return self.cancel()
        if self.source:
            return self._finish(cell)
        if self.verb:
            return self._start(self.verb, cell)
        verbs = self.verbs_from(cell)
        if len(verbs) > 1:
            return self.select(Selection(tile=cell))
        return self._start(verbs[0] if verbs else self._likeliest_verb(cell), cell)

    def verbs_from(self, cell: Cell) -> list[str]:
        """The actions that a tap on this tile could begin."""
        if self.source or cell == self.tile:
            return []
        verbs = dict.fromkeys(move.verb for move in self.moves if _first_tap(move) == cell)
        if self.verb:
            return [self.verb] if self.verb in verbs else []
        if DISPATCH in verbs:
            verbs.pop(TEAM, None)  # the same rescuer on the same tile
        return list(verbs)

    def empty_places(self) -> dict[Cell, Control]:
        """The empty places, while a tile is being laid or moved."""
        if self.verb == PLACE:
            return {cell: self._start(PLACE, cell) for cell in self._shape.rim}
        if self.verb == SEARCH and self.source:
            return {cell: self._finish(cell) for cell in self._shape.rim}
        return {}

    def _is_own(self, cell: Cell) -> bool:
        return self._actor is not None and cell in self._view.rescuers[self._actor]

    def _likeliest_verb(self, cell: Cell) -> str:
        if self._is_own(cell):
            return RESCUE
        return TEAM if self._view.stage == SECOND else SEARCH

    def _from_source(self) -> list[Move]:
        return [m for m in self.moves if m.verb == self.verb and m.source == self.source]

    def _start(self, verb: str, cell: Cell) -> Control:
        """The first tap on the board for an action, which is often the only one."""
        moves = [move for move in self.moves if move.verb == verb and _first_tap(move) == cell]
        if not moves:
            if verb in (HERD, SWAP) and self._is_own(cell):
                return self.ask(verb)  # no one destination is to blame
            return self.draft(self._refused(verb, cell))
        if moves[0].source is None or (len(moves) == 1 and verb == INSPECT):
            return self.draft(moves[0].text)
        return self.select(Selection(verb, source=cell))

    def _finish(self, cell: Cell) -> Control:
        """The tap that says where the selected tile or piece goes."""
        moves = [move for move in self._from_source() if move.cell == cell]
        if len(moves) > 1:
            return self.select(Selection(self.verb, source=self.source, target=cell))
        if moves:
            return self.draft(moves[0].text)
        rival = self._rival_on(cell) if self.verb == SWAP else None
        return self.draft(write(self.verb, cell, self.source, rival))

    def _rival_on(self, cell: Cell) -> int:
        others = (
            s for s, own in enumerate(self._view.rescuers) if cell in own and s != self._actor
        )
        return next(others, self._actor or 0)

    def _refused(self, verb: str, cell: Cell) -> str:
        """A move of this kind that starts from the cell, with a plausible end."""
        if verb == SEARCH:
            landings = self._shape.landings.get(cell, self._shape.rim)
            return write(verb, landings[0], cell)
        if verb in (HERD, SWAP):
            return write(verb, cell, cell, self._rival_on(cell) if verb == SWAP else None)
        if verb in (INSPECT, ENTER) and (model := self.moves[0]).source:
            return write(verb, model.cell, cell)
        return write(verb, cell)
