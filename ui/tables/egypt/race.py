"""Everyone's trip round the walls, and what a move would make of it.

It is asked about hundreds of moves at a time, so it floods only for those that can matter.
"""

from functools import cached_property, lru_cache

from engine.games.egypt.components import GO, LIFT, PUSH, SLIDE, SWING
from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.roads import Roads, distance_in
from engine.games.egypt.moves import WALL
from engine.games.egypt.state import EgyptView

SHUT_IN = 1000  # counts as more steps than any trip


class Race:
    """Get one from `race_of`."""

    def __init__(
        self,
        board: Board,
        walls: tuple[tuple[str, str], ...],
        pawns: tuple[str, ...],
        homeward: tuple[bool, ...],
    ) -> None:
        self._board, self._homeward = board, homeward
        self.places = [board.places[name] for name in pawns]
        self.roads = Roads(board, board.open_edges)
        for name, _kind in walls:
            self.roads = self.roads.closed_by(board.wall_numbers[name])
        self.trips = self.roads.trips(self.places, homeward)
        self._rings: dict[int, list[int]] = {}
        self._delays: dict[str, list[int]] = {}

    def _rings_of(self, goal: int) -> list[int]:
        if goal not in self._rings:
            self._rings[goal] = self.roads.rings(goal)
        return self._rings[goal]

    def rings(self, seat: int) -> list[int]:
        """Round the seat's next goal."""
        return self._rings_of(self._board.village if self._homeward[seat] else self._board.palace)

    def to_goal(self, seat: int, place: str) -> int | None:
        return distance_in(self.rings(seat), 1 << self._board.places[place])

    def way(self, seat: int) -> list[str]:
        """The places of a shortest way to its next goal, from the one where it stands."""
        steps = self.roads.shortest_way(self.places[seat], self.rings(seat))
        return [self._board.names[place] for place in (self.places[seat], *dict(steps))]

    def walls_across(self, seat: int) -> int:
        return self.roads.walls_across(self.places[seat], self.rings(seat))

    @cached_property
    def _across_any_trip(self) -> int:
        board = self._board
        across = self.roads.walls_across(board.palace, self._rings_of(board.village))
        for seat in range(len(self.places)):
            across |= self.walls_across(seat)
        return across

    def delays(self, move: str, mover: int) -> list[int]:
        """By seat, the steps that the move adds to a whole trip; near `SHUT_IN` if it shuts in."""
        _source, verb, *targets = [*move.split(" "), ""]
        delays = [0] * len(self.places)
        if verb in (GO, PUSH):
            seat = mover if verb == GO else int(targets[0])
            delays[seat] = (self.to_goal(seat, targets[-2]) or 0) - (self.trips[seat].to_goal or 0)
        elif verb in (WALL, LIFT, SLIDE, SWING):
            walls = [self._board.wall_numbers[name] for name in targets[:-1]]
            if verb != WALL or self._across_any_trip >> walls[0] & 1:
                if move not in self._delays:
                    self._delays[move] = self._after(verb, walls)
                return self._delays[move]
        return delays

    def _after(self, verb: str, walls: list[int]) -> list[int]:
        roads = self.roads if verb == WALL else self.roads.opened_at(walls[0])
        if verb != LIFT:
            roads = roads.closed_by(walls[-1])
        trips = zip(self.trips, roads.trips(self.places, self._homeward), strict=True)
        return [_length(after.steps) - _length(before.steps) for before, after in trips]


def _length(steps: int | None) -> int:
    return SHUT_IN if steps is None else steps


_race = lru_cache(maxsize=4)(Race)


def race_of(view: EgyptView) -> Race:
    return _race(view.setup.edition.board, view.walls, view.pawns, view.homeward)
