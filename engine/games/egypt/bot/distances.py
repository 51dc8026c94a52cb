"""Cached distances on the map, since a search meets the same walls again and again."""

from collections.abc import Sequence
from functools import lru_cache

from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.fences import Fences
from engine.games.egypt.mechanics.roads import Roads, Trip, distance_in


@lru_cache(maxsize=4096)  # a few kilobytes each
def _rings(board: Board, edges: int, goal: int) -> Sequence[int]:
    return Roads(board, edges).rings(goal)


def rings_round(roads: Roads, goal: int) -> Sequence[int]:
    return _rings(roads.board, roads.edges, goal)


@lru_cache(maxsize=8192)
def _steps(board: Board, edges: int, start: int, goal: int) -> int | None:
    return distance_in(_rings(board, edges, goal), 1 << start)


def trips_on(roads: Roads, pawns: Sequence[int], homeward: Sequence[bool]) -> list[Trip]:
    """Each pawn's trip, as `Roads.trips` gives it, but cached."""
    board, edges = roads.board, roads.edges
    return [
        Trip(_steps(board, edges, pawn, board.village), 0)
        if returns
        else Trip(
            _steps(board, edges, pawn, board.palace),
            _steps(board, edges, board.village, board.palace) or 0,
        )
        for pawn, returns in zip(pawns, homeward, strict=True)
    ]


def touching_twice(fences: Fences) -> int:
    """The walls that would join two fences, or close a loop. Only they can make a long detour."""
    once, twice = 0, fences.looping
    for even, odd in fences.standing:
        twice |= once & (even | odd)
        once |= even | odd
    return twice


@lru_cache(maxsize=8192)
def _walls_across(board: Board, edges: int, start: int, goal: int) -> int:
    return Roads(board, edges).walls_across(start, _rings(board, edges, goal))


def walls_across(roads: Roads, start: int, goal: int) -> int:
    """The walls that might lengthen the way from a place to a goal."""
    return _walls_across(roads.board, roads.edges, start, goal)


def steps_between(roads: Roads, start: int, goal: int) -> int | None:
    return _steps(roads.board, roads.edges, start, goal)
