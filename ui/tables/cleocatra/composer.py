"""What each tap adds to a move.

A move is begun from an action's button or from a tile. The frame's `picked` holds what is
chosen so far, in the grammar of moves: "search", "search 0,1", "tile 0,1" or "swap 0,1 to 2,1".
An unlit control sends the move that it would have made, for the engine to refuse with its reason.
"""

from typing import NamedTuple

from engine.games.cleocatra.lattice import Cell, shape_of
from engine.games.cleocatra.moves import (
    COUNT,
    DISPATCH,
    DRAW,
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
from engine.games.cleocatra.state import SECOND, CleocatraView
from ui.tables.scene import Scene

TILE = "tile"
DUTIES = (PLACE, COUNT, INSPECT, ENTER)  # when one is legal, nothing else is


class Control(NamedTuple):
    act: str
    arg: str
    lit: bool
    verb: str = ""  # what it would do, if that is one thing


def _text(move: Move) -> str:
    return write(move.verb, move.cell, move.source, move.rival)


def _handle(move: Move) -> Cell | None:
    """The cell that is tapped first."""
    return move.source or move.cell


class Composer:
    def __init__(self, scene: Scene[CleocatraView, str]) -> None:
        self._view = view = scene.view
        self._actor = scene.actor
        self.tiles = dict(view.tiles)
        self.rim = shape_of(frozenset(self.tiles)).rim
        # A bonus action, or the same player's next turn, is a draft of its own.
        self.complete = bool(scene.draft) and (
            not scene.moves
            or view.turns != (scene.undrafted or view).turns
            or any(event.code == "bonus_granted" for event in scene.drafted)
        )
        self.moves = [] if self.complete else [read(move) for move in scene.moves]
        self.duty = self.moves[0].verb if self.moves and self.moves[0].verb in DUTIES else ""
        picked = read(scene.picked)
        self.tile = picked.cell if picked.verb == TILE else None
        self.verb = self.duty or ("" if self.tile else picked.verb)
        self.source = None if self.tile else _handle(picked)
        self.target = picked.cell if picked.source else None

    def verbs(self) -> list[str]:
        """The buttons to show: those of the action at hand."""
        advanced, second = self._view.advanced, self._view.stage == SECOND
        opening = [DISPATCH] if second else [DRAW, SEARCH, *[SWAP] * advanced]
        return [*opening, TEAM, *[HERD] * advanced, RESCUE]

    def control_id(self, cell: Cell) -> str:
        tile = self.tiles.get(cell)
        return f"tile-{tile.number}" if tile else f"place-{cell[0]}_{cell[1]}"

    def button(self, verb: str) -> Control:
        moves = [move for move in self.moves if move.verb == verb]
        if verb == DRAW:  # it cannot be taken back, so it is never a draft
            return Control("play", DRAW, bool(moves), verb)
        if self.tile:
            return self._start(verb, self.tile)
        if len(moves) == 1:
            return Control("draft", _text(moves[0]), True, verb)
        return Control("pick", verb, bool(moves), verb)

    def rivals(self) -> list[tuple[int, str]]:
        """With a swap's tile picked: whom to swap with, and the move."""
        swaps = [move for move in self._from_source() if move.cell == self.target]
        return [(move.rival, _text(move)) for move in swaps if move.rival is not None]

    def on_tile(self, cell: Cell) -> Control:
        if not self.moves:
            return Control("ask", write(TILE, cell), False)
        back_in_place = self.verb == ENTER and cell == self.source  # C6
        if cell in (self.source, self.tile) and not back_in_place:
            return Control("cancel", "", False)
        if self.source:
            return self._finish(cell)
        if self.verb:
            return self._start(self.verb, cell)
        verbs = dict.fromkeys(move.verb for move in self.moves if _handle(move) == cell)
        if DISPATCH in verbs:
            verbs.pop(TEAM, None)  # the same rescuer on the same tile
        if len(verbs) > 1:
            return Control("pick", write(TILE, cell), True, RESCUE if RESCUE in verbs else "")
        return self._start(next(iter(verbs), self._likeliest_verb(cell)), cell)

    def ghosts(self) -> dict[Cell, Control]:
        """The empty places, while a tile is looking for one."""
        if self.verb == PLACE:
            return {cell: self._start(PLACE, cell) for cell in self.rim}
        if self.verb == SEARCH and self.source:
            return {cell: self._finish(cell) for cell in self.rim}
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
        moves = [move for move in self.moves if move.verb == verb and _handle(move) == cell]
        if not moves:
            if verb in (HERD, SWAP) and self._is_own(cell):
                return Control("ask", verb, False)  # no one destination is to blame
            return Control("draft", self._refused(verb, cell), False)
        if moves[0].source is None or (len(moves) == 1 and verb == INSPECT):
            return Control("draft", _text(moves[0]), True, verb)
        return Control("pick", write(verb, cell), True, verb)

    def _finish(self, cell: Cell) -> Control:
        moves = [move for move in self._from_source() if move.cell == cell]
        if len(moves) > 1:
            return Control("pick", write(self.verb, cell, self.source), True)
        if moves:
            return Control("draft", _text(moves[0]), True)
        rival = self._rival_on(cell) if self.verb == SWAP else None
        return Control("draft", write(self.verb, cell, self.source, rival), False)

    def _rival_on(self, cell: Cell) -> int:
        others = (
            s for s, own in enumerate(self._view.rescuers) if cell in own and s != self._actor
        )
        return next(others, self._actor or 0)

    def _refused(self, verb: str, cell: Cell) -> str:
        """A move of this kind that starts from the cell, with a plausible end."""
        if verb == SEARCH:
            landings = shape_of(frozenset(self.tiles)).landings.get(cell, self.rim)
            return write(verb, landings[0], cell)
        if verb in (HERD, SWAP):
            return write(verb, cell, cell, self._rival_on(cell) if verb == SWAP else None)
        if verb in (INSPECT, ENTER) and (model := self.moves[0]).source:
            return write(verb, model.cell, cell)
        return write(verb, cell)
