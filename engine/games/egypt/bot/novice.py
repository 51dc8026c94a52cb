"""Rates moves by one rule of thumb, as a child might. The ladder measures `easy` against it."""

from collections.abc import Callable

from engine.games.egypt.components import GO, LIFT
from engine.games.egypt.mechanics.roads import distance_in
from engine.games.egypt.moves import DONE
from engine.games.egypt.view import EgyptView


def preference(view: EgyptView, seat: int) -> Callable[[str], float]:
    """Run by the shortest way and place no wall. When shut in, lift a wall that opens a way."""
    roads = view.maze().roads
    board, rings = roads.board, roads.rings(view.goal(seat))
    pawn = 1 << view.places()[seat]
    now = distance_in(rings, pawn)

    def rating(move: str) -> float:
        if move == DONE:
            return 0
        _source, verb, target = [*move.split(), ""][:3]
        if verb == GO:
            return 0 if now is None else now - (distance_in(rings, 1 << board.places[target]) or 0)
        if verb == LIFT and now is None:
            opened = roads.opened_at(board.wall_numbers[target]).rings(view.goal(seat))
            return 1 + (distance_in(opened, pawn) is not None)
        return -board.size

    return rating
