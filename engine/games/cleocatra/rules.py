"""The course of a match: the set-up, turns, Rescues and bonus actions."""

from engine.events import Emit, Event
from engine.games.cleocatra import events, legal
from engine.games.cleocatra.components import CLEOCATRA, MUT, PRINCESS, Cell
from engine.games.cleocatra.mechanics.actions import carry_out
from engine.games.cleocatra.moves import COUNT, DRAW, INSPECT, PLACE, RESCUE, SEARCH, Move
from engine.games.cleocatra.scoring import count_rescue, like_neighbours
from engine.games.cleocatra.state import (
    BLOCKED,
    BONUS,
    FIRST,
    SECOND,
    SET_UP,
    STUCK,
    CleocatraState,
    Inspection,
)

_PRINCESS_INSPECTORS = 2


def deal(state: CleocatraState, emit: Emit) -> None:
    state.rng.shuffle(state.pile)
    _draw(state, state.setup.first, emit)


def play(state: CleocatraState, seat: int, move: Move, emit: Emit) -> None:
    verb, source, cell, _rival = move
    if verb == DRAW:
        _draw(state, seat, emit)
        return
    assert cell is not None
    if verb == RESCUE:
        _begin_rescue(state, seat, cell, emit)
    elif verb == COUNT:
        assert state.counting is not None
        _score(state, seat, state.counting, cell, emit)
    elif verb == INSPECT:
        _send_inspector(state, seat, source, cell, emit)
    else:
        carry_out(state, seat, move)
        if emit:
            emit(_action_event(state, seat, move))
        _after_action(state, seat, cell, emit)


def _action_event(state: CleocatraState, seat: int, move: Move) -> Event:
    verb, source, cell, rival = move
    assert cell is not None
    colour, stage = state.tiles[cell].colour, state.stage
    if verb == PLACE:
        return events.TilePlaced(seat, cell, colour, stage)
    if source and verb == SEARCH:
        return events.TileMoved(seat, cell, colour, stage, source)
    if source and rival is not None:
        return events.RescuersSwapped(seat, cell, colour, stage, source, rival)
    return events.RescuerPlaced(seat, cell, colour, stage, source, verb)


def _draw(state: CleocatraState, seat: int, emit: Emit) -> None:
    state.drawn = state.pile.pop()
    state.waiting = (seat,)
    if emit:
        emit(events.TileDrawn(seat, state.drawn, state.stage))


def _after_action(state: CleocatraState, seat: int, cell: Cell, emit: Emit) -> None:
    if state.stage in (FIRST, BLOCKED):
        state.stage = SECOND
    elif state.stage == STUCK:
        state.stage, state.fresh = BLOCKED, None
    elif state.stage == SET_UP:
        _set_up_rescuer(state, seat, cell, emit)
    else:
        _end_turn(state, emit)


def _set_up_rescuer(state: CleocatraState, seat: int, cell: Cell, emit: Emit) -> None:
    joining = Move(SET_UP, None, cell, None)
    carry_out(state, seat, joining)
    if emit:
        emit(_action_event(state, seat, joining))
    if len(state.tiles) < state.setup.players:
        _draw(state, (seat + 1) % state.setup.players, emit)
    else:
        begin_turn(state, emit)


def _end_turn(state: CleocatraState, emit: Emit) -> None:
    state.turns += 1
    state.fresh = None
    round_is_whole = state.turns % state.setup.players == 0  # C9
    if round_is_whole and max(state.points) >= state.setup.edition.goal:
        state.waiting = ()
    else:
        begin_turn(state, emit)


def begin_turn(state: CleocatraState, emit: Emit) -> None:
    seat = (state.setup.first + state.turns) % state.setup.players
    state.waiting, state.stage = (seat,), FIRST
    if legal.is_free_to_act(state, seat):
        return
    state.stage = BLOCKED if legal.entries(state, seat) else STUCK
    if emit:
        emit(events.PlayerBlocked(seat, must_draw=state.stage == STUCK))


def _begin_rescue(state: CleocatraState, seat: int, cell: Cell, emit: Emit) -> None:
    state.fresh = None
    if not like_neighbours(state.tiles, state.rescuers[seat], cell):
        _score(state, seat, cell, None, emit)
        return
    state.counting = cell
    if emit:
        emit(events.CountAsked(seat, cell, state.stage))


def _score(state: CleocatraState, seat: int, cell: Cell, picked: Cell | None, emit: Emit) -> None:
    points, goal = state.points, state.setup.edition.goal
    counted = count_rescue(state, seat, cell, picked)
    ability = counted.ability  # C10
    if ability == CLEOCATRA and points.count(min(points)) == 1:
        state.bonus_for = points.index(min(points))
    was_last_round = max(points) >= goal
    points[seat] += counted.points
    state.counting = None
    if emit:
        colours = tuple(state.tiles[at].colour for at in counted.tiles)
        emit(
            events.CatsRescued(
                seat,
                cell,
                counted.tiles,
                counted.assistants,
                colours,
                counted.points,
                ability,
                state.stage,
            )
        )
    leaving = counted.assistants if ability == MUT else (cell, *counted.assistants)
    state.rescuers[seat] = tuple(None if at in leaving else at for at in state.rescuers[seat])
    if emit:
        emit(events.RescuersReturned(seat, leaving))
        if points[seat] >= goal and not was_last_round:
            emit(events.GoalReached(seat))
    _call_inspectors(state, seat, cell, emit)


def _call_inspectors(state: CleocatraState, seat: int, cell: Cell, emit: Emit) -> None:
    standing = tuple(sorted(filter(None, state.inspectors)))
    if state.ability(cell) == PRINCESS:  # C15
        free = tuple(tile for tile in sorted(state.tiles) if tile not in standing)
        due = min(_PRINCESS_INSPECTORS, len(free), len(state.inspectors))
        state.inspection = Inspection(due, free, standing)
        return
    state.inspection = Inspection(1, (cell,), standing)
    if None in state.inspectors:  # C8: there is nothing to choose
        _send_inspector(state, seat, None, cell, emit)


def _send_inspector(
    state: CleocatraState, seat: int, source: Cell | None, cell: Cell, emit: Emit
) -> None:
    assert state.inspection is not None
    due, targets, movable = state.inspection
    carry_out(state, seat, Move(INSPECT, source, cell, None))
    state.inspection = None
    if due > 1:
        state.inspection = Inspection(due - 1, _without(targets, cell), _without(movable, source))
    if emit:
        emit(events.InspectorPlaced(seat, cell, state.tiles[cell].colour, source))
    if not state.inspection:
        _after_rescue(state, emit)


def _without(cells: tuple[Cell, ...], gone: Cell | None) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if cell != gone)


def _after_rescue(state: CleocatraState, emit: Emit) -> None:
    """End the turn, unless Cleocatra first gives someone a bonus action (C11)."""
    seat, state.bonus_for = state.bonus_for, None
    if seat is not None:
        state.waiting, state.stage = (seat,), BONUS
        usable = bool(legal.opening_actions(state, seat))
        if emit:
            emit(events.BonusGranted(seat, usable))
        if usable:
            return
    _end_turn(state, emit)
