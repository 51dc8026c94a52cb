"""What each action does to the table, whatever comes before or after it."""

from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.moves import INSPECT, PLACE, SEARCH, SWAP, Move
from engine.games.cleocatra.state import CleocatraState, Tile, moved


def carry_out(state: CleocatraState, seat: int, move: Move) -> None:
    """Lay or move the tile, the rescuer or the inspector that a move names."""
    verb, source, cell, rival = move
    assert cell is not None
    state.fresh = cell if verb in (PLACE, SEARCH) else None
    if verb == PLACE:
        # Before the draw, a placement is only tried out, and its colour does not matter.
        state.tiles[cell] = Tile(state.drawn or "", len(state.tiles))
        state.drawn = None
    elif verb == SEARCH:
        assert source is not None
        _move_tile(state, source, cell)
    elif verb == INSPECT:
        state.inspectors = moved(state.inspectors, source, cell)
    else:
        state.rescuers[seat] = moved(state.rescuers[seat], source, cell)
        if verb == SWAP:
            assert rival is not None
            state.rescuers[rival] = moved(state.rescuers[rival], cell, source)


def _move_tile(state: CleocatraState, source: Cell, cell: Cell) -> None:
    """Move a tile, with whatever stands on it (C12)."""
    state.tiles[cell] = state.tiles.pop(source)
    for seat in state.occupants(source):
        state.rescuers[seat] = moved(state.rescuers[seat], source, cell)
    if source in state.inspectors:
        state.inspectors = moved(state.inspectors, source, cell)
