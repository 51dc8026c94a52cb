"""Every pawn's trip round the walls, and what a change to the board would add to it.

It is asked about hundreds of walls at a time, so it floods only for those that can matter.
"""

from functools import cached_property

from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.roads import Roads, distance_in

SHUT_IN = 1000  # counts as more steps than any trip


class Race:
    """The pawns and the walls of one position. Cells and walls go by their names."""

    def __init__(
        self,
        board: Board,
        walls: tuple[tuple[str, str], ...],
        pawns: tuple[str, ...],
        homeward: tuple[bool, ...],
    ) -> None:
        self._board, self._homeward = board, homeward
        self._places = [board.places[name] for name in pawns]
        self._roads = Roads(board, board.open_edges)
        for name, _kind in walls:
            self._roads = self._roads.closed_by(board.wall_numbers[name])
        self.trips = self._roads.trips(self._places, homeward)
        self._rings: dict[int, list[int]] = {}
        self._delays: dict[tuple[str, str], list[int]] = {}

    def way(self, seat: int) -> list[str]:
        """The places of a shortest way to a seat's next goal, from the one where it stands."""
        steps = self._roads.shortest_way(self._places[seat], self._rings_round_goal(seat))
        return [self._board.names[place] for place in (self._places[seat], *dict(steps))]

    def walls_across(self, seat: int) -> int:
        """The set of walls that might lengthen a seat's way to its next goal."""
        return self._roads.walls_across(self._places[seat], self._rings_round_goal(seat))

    def delay_from(self, seat: int, place: str) -> int:
        """The steps that standing at another place would add to a seat's trip."""
        steps = distance_in(self._rings_round_goal(seat), 1 << self._board.places[place])
        return (steps or 0) - (self.trips[seat].to_goal or 0)

    def wall_delays(self, removed: str, placed: str) -> list[int]:
        """By seat, the steps added by taking one wall away and placing one. Either may be empty."""
        numbers = self._board.wall_numbers
        if not removed and not self._across_any_trip >> numbers[placed] & 1:
            return [0] * len(self._places)
        if (removed, placed) not in self._delays:
            roads = self._roads.opened_at(numbers[removed]) if removed else self._roads
            roads = roads.closed_by(numbers[placed]) if placed else roads
            trips = zip(self.trips, roads.trips(self._places, self._homeward), strict=True)
            self._delays[removed, placed] = [_length(b.steps) - _length(a.steps) for a, b in trips]
        return self._delays[removed, placed]

    def _rings_round(self, place: int) -> list[int]:
        if place not in self._rings:
            self._rings[place] = self._roads.rings(place)
        return self._rings[place]

    def _rings_round_goal(self, seat: int) -> list[int]:
        board = self._board
        return self._rings_round(board.village if self._homeward[seat] else board.palace)

    @cached_property
    def _across_any_trip(self) -> int:
        board = self._board
        across = self._roads.walls_across(board.palace, self._rings_round(board.village))
        for seat in range(len(self._places)):
            across |= self.walls_across(seat)
        return across


def _length(steps: int | None) -> int:
    return SHUT_IN if steps is None else steps
