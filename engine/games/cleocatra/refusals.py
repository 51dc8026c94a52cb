"""Which rule refuses a move that is not listed."""

from engine.games.cleocatra import legal
from engine.games.cleocatra.components import BASTET, Cell
from engine.games.cleocatra.mechanics.lattice import is_surrounded, neighbours
from engine.games.cleocatra.moves import (
    ADVANCED_ACTIONS,
    COUNT,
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
    TILE_ACTIONS,
    Move,
    read,
)
from engine.games.cleocatra.state import BLOCKED, SECOND, STUCK, CleocatraState

# Whether each verb is written with a source, a cell and a rival.
_FORMS = {
    DRAW: [(False, False, False)],
    SWAP: [(True, True, True)],
    **{verb: [(False, True, False)] for verb in (PLACE, DISPATCH, TEAM, RESCUE, COUNT)},
    **{verb: [(True, True, False)] for verb in (SEARCH, HERD)},
    **{verb: [(False, True, False), (True, True, False)] for verb in (INSPECT, ENTER)},
}


def refusing_rule(state: CleocatraState, seat: int, text: str) -> str | None:
    """The code of the rule that forbids the move, or None for text that is no move."""
    move = read(text)
    form = (move.source is not None, move.cell is not None, move.rival is not None)
    if form not in _FORMS.get(move.verb, ()):
        return None
    if text != move.text:
        return None
    return _out_of_order(state, move.verb) or _misplaced(state, seat, move) or "no_second_action"


def _out_of_order(state: CleocatraState, verb: str) -> str | None:
    duties = (
        (INSPECT, state.inspection, "must_place_an_inspector"),
        (COUNT, state.counting, "must_pick_the_tile_to_count"),
        (PLACE, state.drawn, "must_place_the_drawn_tile"),
        (ENTER, state.stage == BLOCKED, "blocked_player_must_place_a_rescuer"),
        (DRAW, state.stage == STUCK, "blocked_player_must_draw"),
    )
    for duty, due, code in duties:
        if due:
            return None if verb == duty else code
    if verb in DUTIES:
        return "nothing_calls_for_this_move"
    if verb in ADVANCED_ACTIONS and not state.advanced:
        return "advanced_rules_only"
    if verb in TILE_ACTIONS and state.stage == SECOND:
        return "second_action_must_be_a_rescuers"
    return None


def _misplaced(state: CleocatraState, seat: int, move: Move) -> str | None:
    verb, source, cell, rival = move
    own = state.rescuers[seat]
    if cell is None:
        return None if state.pile else "pile_is_empty"
    if source is not None and source not in state.tiles:
        return "no_tile_there"
    if verb in (PLACE, SEARCH):
        return (source and _immovable(state, source)) or _bad_landing(state, source, cell)
    if cell not in state.tiles:
        return "no_tile_there"
    if verb == COUNT:
        return "must_pick_the_tile_to_count"
    if verb == INSPECT:
        return _bad_inspection(state, source, cell)
    if verb == RESCUE:
        return "inspector_present" if cell in own else "no_rescuer_of_yours_there"
    if source not in own:
        return "no_rescuer_of_yours_there" if source else "no_rescuer_in_supply"
    if verb == SWAP:
        assert source is not None
        return _bad_swap(state, seat, source, cell, rival)
    if verb == ENTER and source is not None and None in own:
        return "rescuer_must_come_from_supply"
    if verb == DISPATCH and cell != state.fresh:
        return "dispatch_needs_the_tile_just_laid"
    if not (verb == ENTER and cell == source) and not legal.has_room(state, seat, cell):
        return "already_yours" if cell in own else "tile_is_full"
    if verb == TEAM and not any(near in own for near in neighbours(cell)):
        return "not_beside_your_rescuer"
    if verb == HERD and source not in neighbours(cell):
        return "not_beside_your_rescuer"
    return None


def _immovable(state: CleocatraState, source: Cell) -> str | None:
    if legal.is_held_down(state, source):
        return "tile_is_occupied" if state.occupants(source) else "inspector_present"
    if is_surrounded(source, state.tiles):
        return "tile_is_surrounded"
    return None if source in legal.shape(state).landings else "would_split_the_pyramids"


def _bad_landing(state: CleocatraState, source: Cell | None, cell: Cell) -> str | None:
    if cell == source:
        return "tile_must_go_elsewhere"
    if cell in state.tiles:
        return "place_is_taken"
    shape = legal.shape(state)
    places = shape.rim if source is None else shape.landings[source]
    return None if cell in places else "must_touch_the_pyramids"


def _bad_inspection(state: CleocatraState, source: Cell | None, cell: Cell) -> str:
    assert state.inspection is not None
    if None in state.inspectors:
        if source is not None:
            return "spare_inspector_goes_first"
    elif source not in state.inspection.movable:
        return (
            "inspector_moves_only_once"
            if source and source in state.inspectors
            else "must_pick_an_inspector"
        )
    return "inspector_present" if cell in state.inspectors else "inspector_cannot_go_there"


def _bad_swap(
    state: CleocatraState, seat: int, source: Cell, cell: Cell, rival: int | None
) -> str | None:
    if state.ability(source) != BASTET:
        return "swap_needs_bastet"
    if rival is None or rival == seat or rival not in state.occupants(cell):
        return "no_rival_there"
    if cell in state.rescuers[seat] or source in state.rescuers[rival]:
        return "two_of_one_player"
    return None
