"""The legal moves."""

from collections.abc import Iterator
from itertools import chain

from engine.games.cleocatra.components import BASTET, MAFDAT, ROOM_ON_A_TILE, Cell
from engine.games.cleocatra.mechanics.actions import carry_out
from engine.games.cleocatra.mechanics.lattice import Shape, neighbours, shape_of
from engine.games.cleocatra.moves import (
    ADVANCED_ACTIONS,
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
    TILE_ACTIONS,
    read,
    write,
)
from engine.games.cleocatra.scoring import like_neighbours
from engine.games.cleocatra.state import (
    BLOCKED,
    FIRST,
    SECOND,
    STUCK,
    CleocatraState,
    copy_state,
)


def legal_moves(state: CleocatraState, seat: int) -> list[str]:
    if state.inspection:
        spare = None in state.inspectors
        sources = (None,) if spare else state.inspection.movable
        return [write(INSPECT, c, source) for source in sources for c in state.inspection.targets]
    if state.counting:
        alike = like_neighbours(state.tiles, state.rescuers[seat], state.counting)
        return [write(COUNT, cell) for cell in alike]
    if state.drawn:
        return _placements(state, seat)
    if state.stage == SECOND:
        return list(_rescuer_actions(state, seat))
    if state.stage == BLOCKED:
        return entries(state, seat)
    if state.stage == STUCK:
        return [DRAW]
    return opening_actions(state, seat)


def action_verbs(stage: str, advanced: bool) -> list[str]:
    """The kinds of action that belong to a stage of the turn, whether or not one is possible."""
    verbs = (*((DISPATCH,) if stage == SECOND else TILE_ACTIONS), TEAM, HERD, RESCUE)
    return [verb for verb in verbs if advanced or verb not in ADVANCED_ACTIONS]


def opening_actions(state: CleocatraState, seat: int) -> list[str]:
    """A turn's first action (C5), or a bonus action, which needs no second (C11)."""
    moves = [*_searches(state), *_rescuer_actions(state, seat)]
    if state.stage == FIRST and not can_rescue(state, seat):
        moves = [move for move in moves if _leaves_an_action(state, seat, move)]
    if state.advanced:  # a swap can take away the Rescue that was in hand
        swaps = _swaps(state, seat)
        moves += [m for m in swaps if state.stage != FIRST or _leaves_an_action(state, seat, m)]
    if state.pile and _placements(state, seat):
        moves.insert(0, DRAW)
    return moves


def is_free_to_act(state: CleocatraState, seat: int) -> bool:
    """Whether a turn has any `opening_actions`. It stops at the first, since each is tried out."""
    if (state.pile and None in state.rescuers[seat]) or can_rescue(state, seat):
        return True
    swaps = _swaps(state, seat) if state.advanced else ()
    moves = chain(_rescuer_actions(state, seat), swaps, _searches(state))
    if any(_leaves_an_action(state, seat, move) for move in moves):
        return True
    return bool(state.pile and _placements(state, seat))


def entries(state: CleocatraState, seat: int) -> list[str]:
    """The moves by which a blocked player puts a rescuer where it can act (C6)."""
    own = state.rescuers[seat]
    sources = [None] if None in own else sorted(filter(None, own))
    moves = [
        write(ENTER, cell, source)
        for source in sources
        for cell in sorted(state.tiles)
        if cell == source or has_room(state, seat, cell)
    ]
    return [move for move in moves if _leaves_an_action(state, seat, move)]


def has_room(state: CleocatraState, seat: int, cell: Cell) -> bool:
    """Whether the seat may add a rescuer: a tile holds two, of different players (C4)."""
    occupants = state.occupants(cell)
    return len(occupants) < ROOM_ON_A_TILE and seat not in occupants


def can_rescue(state: CleocatraState, seat: int) -> bool:
    return any(cell and cell not in state.inspectors for cell in state.rescuers[seat])


def is_held_down(state: CleocatraState, cell: Cell) -> bool:
    """Whether pieces keep a tile from being moved. They never hold Mafdat (C12)."""
    occupied = cell in state.inspectors or any(cell in own for own in state.rescuers)
    return occupied and state.ability(cell) != MAFDAT


def shape(state: CleocatraState) -> Shape:
    return shape_of(frozenset(state.tiles))


def _placements(state: CleocatraState, seat: int) -> list[str]:
    moves = [write(PLACE, cell) for cell in shape(state).rim]
    if state.stage != FIRST or None in state.rescuers[seat] or can_rescue(state, seat):
        return moves
    return [move for move in moves if _leaves_an_action(state, seat, move)]


def _searches(state: CleocatraState) -> list[str]:
    return [
        write(SEARCH, cell, source)
        for source, cells in shape(state).landings.items()
        if not is_held_down(state, source)
        for cell in cells
    ]


def _swaps(state: CleocatraState, seat: int) -> list[str]:
    own = state.rescuers[seat]
    return [
        write(SWAP, cell, source, rival)
        for source in sorted(filter(None, own))
        if state.ability(source) == BASTET
        for rival, theirs in enumerate(state.rescuers)
        if source not in theirs  # C13
        for cell in sorted(filter(None, theirs))
        if cell not in own
    ]


def _rescuer_actions(state: CleocatraState, seat: int) -> Iterator[str]:
    own = state.rescuers[seat]
    in_supply = None in own
    if in_supply and state.fresh and has_room(state, seat, state.fresh):
        yield write(DISPATCH, state.fresh)
    standing = sorted(filter(None, own))
    for cell in standing:
        if cell not in state.inspectors:
            yield write(RESCUE, cell)
    steps = [
        (cell, near)
        for cell in standing
        for near in neighbours(cell)
        if near in state.tiles and has_room(state, seat, near)
    ]
    if in_supply:
        yield from (write(TEAM, near) for near in sorted({near for _cell, near in steps}))
    if state.advanced:
        yield from (write(HERD, near, cell) for cell, near in steps)


def _leaves_an_action(state: CleocatraState, seat: int, text: str) -> bool:
    move = read(text)
    can_dispatch = (
        move.source and None in state.rescuers[seat] and has_room(state, seat, move.source)
    )
    if move.verb == SEARCH and can_dispatch:  # by far the commonest case
        return True
    after = copy_state(state)
    carry_out(after, seat, move)
    return any(_rescuer_actions(after, seat))
