"""The features from which each seat's chance of winning is worked out."""

from collections.abc import Container
from math import sqrt
from typing import NamedTuple

from engine.games.cleocatra.components import CLEOCATRA, MUT, Cell
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.scoring import best_points
from engine.games.cleocatra.state import BONUS, FIRST, SET_UP, CleocatraState


class SeatFeatures(NamedTuple):
    points_missing: int
    lead: int  # over the best rival
    wait: int  # turns until its own
    turn_to_come: int  # in this round
    acted: int  # it has used some of its turn
    rescuers: int
    free_rescuers: int  # not under an inspector
    best_rescue: int
    second_rescue: int
    best_with_team: int  # its best Rescue after teaming up
    best_with_tile: int  # its best Rescue, if a new colour came beside a rescuer
    best_blocked: int  # under an inspector
    assistants: int  # that its best Rescue sends home
    loose_tiles: int  # that its best Rescue counts, and a rival could take away
    best_is_shared: int  # a rival's Rescue there would block it
    shared_tiles: int
    places_to_team: int
    best_ability: int
    missing_after_turn: int  # if it scored all that it could
    lead_after_round: int  # if everyone still to play did
    pile: int
    spare_inspectors: int
    best_empty_tile: int  # the most colours on and around a tile with nobody on it


class Prospects(NamedTuple):
    """What one seat's rescuers could score."""

    rescuers: int
    free_rescuers: int
    best_rescue: int
    second_rescue: int
    best_with_team: int
    best_with_tile: int
    best_blocked: int
    assistants: int
    loose_tiles: int
    best_is_shared: int
    shared_tiles: int
    places_to_team: int
    best_ability: int


def prospects(state: CleocatraState, seat: int, crowd: list[Cell]) -> Prospects:
    """What the seat could score now. `crowd` has the cell of every rescuer on the table."""
    tiles, own, inspectors = state.tiles, state.rescuers[seat], state.inspectors
    has_spare = None in own
    placed = free = best = second = with_team = with_tile = blocked = shared = places = 0
    best_cell = None
    for cell in own:
        if cell is None:
            continue
        placed += 1
        shared += crowd.count(cell) > 1
        points, is_free = best_points(tiles, own, cell), cell not in inspectors
        for near in neighbours(cell):
            if near not in tiles:
                with_tile = max(with_tile, (points + 1) * is_free)
            elif has_spare and near not in own and crowd.count(near) < 2:
                places += 1
                helped = (points + (tiles[near].colour != tiles[cell].colour)) * is_free
                there = 0 if near in inspectors else best_points(tiles, own, near)
                with_team = max(with_team, helped, there)
        if not is_free:
            blocked = max(blocked, points)
            continue
        free += 1
        if points > best:
            best, second, best_cell = points, best, cell
        elif points > second:
            second = points
    assistants = loose = is_shared = ability = 0
    if best_cell:
        is_shared = crowd.count(best_cell) - 1
        ability = state.advanced and state.ability(best_cell) in (CLEOCATRA, MUT)
        for near in neighbours(best_cell):
            if near in own:
                assistants += 1
            elif near in tiles and near not in crowd and near not in inspectors:
                loose += _is_an_end(near, tiles)
    return Prospects(
        placed,
        free,
        best,
        second,
        with_team,
        with_tile,
        blocked,
        assistants,
        loose,
        is_shared,
        shared,
        places,
        ability,
    )


def _is_an_end(cell: Cell, tiles: Container[Cell]) -> bool:
    a, b, c = neighbours(cell)
    return (a in tiles) + (b in tiles) + (c in tiles) == 1


def _best_empty_tile(state: CleocatraState, crowd: list[Cell]) -> int:
    best, tiles = 0, state.tiles
    for cell in tiles:
        if cell not in crowd and cell not in state.inspectors and not _is_an_end(cell, tiles):
            best = max(best, best_points(tiles, (), cell))
    return best


def seat_features(state: CleocatraState) -> list[SeatFeatures]:
    players, goal, points = state.setup.players, state.setup.edition.goal, state.points
    crowd = [cell for own in state.rescuers for cell in own if cell]
    has_scored, has_acted = state.inspection or state.stage == BONUS, state.stage != FIRST
    table = len(state.pile), state.inspectors.count(None), _best_empty_tile(state, crowd)
    seats, finals = [], []
    for seat in range(players):
        own = prospects(state, seat, crowd)
        wait = (seat - state.setup.first) % players - state.turns % players
        if wait == 0 and has_scored:
            wait = -players
        acted = wait == 0 and has_acted and state.stage != SET_UP
        most = own.best_rescue if acted else max(own.best_with_team, own.best_with_tile)
        most = max(most, own.best_rescue)
        finals.append(points[seat] + most * (wait >= 0))
        seats.append(
            (wait + players * (wait < 0), wait >= 0, acted, *own, goal - points[seat] - most)
        )
    return [
        SeatFeatures(
            goal - points[seat],
            points[seat] - max(points[:seat] + points[seat + 1 :]),
            *middle,
            finals[seat] - max(finals[:seat] + finals[seat + 1 :]),
            *table,
        )
        for seat, middle in enumerate(seats)
    ]


def certainty(state: CleocatraState) -> float:
    return 3.5 / sqrt(max(state.setup.edition.goal - max(state.points), 0) + 4)
