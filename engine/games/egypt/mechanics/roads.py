"""Where a pawn can go, and how far it has to. Whole sets of cells advance at once."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.egypt.mechanics.board import Board


class Walk(NamedTuple):
    """Where a pawn can be after each number of steps, from none."""

    cells: list[int]
    goal: int  # the cells that end the move (E2)

    def ends(self, steps: int) -> int:
        ends = self.cells[steps]
        for earlier in self.cells[1:steps]:
            ends |= earlier & self.goal
        return ends


class Trip(NamedTuple):
    """The steps that a pawn has left. None where walls shut it in."""

    to_goal: int | None
    after: int  # from the Palace back to the Village, for a pawn that is still outward bound

    @property
    def steps(self) -> int | None:
        return None if self.to_goal is None else self.to_goal + self.after


def distance_in(rings: Sequence[int], cells: int) -> int | None:
    for distance, ring in enumerate(rings):
        if ring & cells:
            return distance
    return None


class Roads:
    """A board, with some of its edges open."""

    __slots__ = ("_south", "board", "edges")

    def __init__(self, board: Board, edges: int) -> None:
        self.board = board
        self.edges = edges
        self._south = edges >> board.size

    def closed_by(self, wall: int) -> "Roads":
        return Roads(self.board, self.edges & ~self.board.walls[wall].closes)

    def opened_at(self, wall: int) -> "Roads":
        board = self.board
        return Roads(board, self.edges | board.walls[wall].closes & board.open_edges)

    def step(self, cells: int) -> int:
        board, east, south = self.board, self.edges, self._south
        stride = board.stride
        reached = (
            (cells & east) << 1
            | cells >> 1 & east
            | (cells & south) << stride
            | cells >> stride & south
        )
        if reached & board.village_cells:
            reached |= board.village_cells
        if reached & board.palace_cells:
            reached |= board.palace_cells
        return reached

    def walk(self, start: int, steps: int, goal: int) -> Walk:
        """Where a pawn can be after each step. It may turn, and retrace its steps (E1)."""
        cells = [self.board.extent[start]]
        for _ in range(steps):
            cells.append(self.step(cells[-1] & ~goal))
        return Walk(cells, goal)

    def by_papyrus(self, walk: Walk) -> Walk:
        """The part of a walk that has entered a Papyrus cell (E9)."""
        papyrus, cells = self.board.papyrus_cells, [0]
        for reached in walk.cells[1:]:
            onward = cells[-1] and self.step(cells[-1] & ~walk.goal)
            cells.append(onward | reached & papyrus)
        return Walk(cells, walk.goal)

    def route(self, walk: Walk, end: int, by_papyrus: bool = False) -> list[int]:
        """The places of one way to an end of the walk, with no needless turn or retracing."""
        board = self.board
        layers = self.by_papyrus(walk).cells if by_papyrus else walk.cells
        steps = distance_in(layers, walk.goal) if walk.goal >> end & 1 else len(layers) - 1
        assert steps is not None
        route, heading = [end], 0
        for step in reversed(range(steps)):
            here = route[-1]
            if board.papyrus_cells >> here & 1:
                layers = walk.cells
            before = layers[step] & ~walk.goal
            came_from = [near for near in self._neighbours(here) if before >> near & 1]
            route.append(min(came_from, key=lambda p: (p in route, p - here != heading)))
            heading = route[-1] - here
        return route[::-1]

    def _neighbours(self, place: int) -> list[int]:
        return [near for near, edge in self.board.exits[place] if self.edges >> edge & 1]

    def rings(self, centre: int, until: int = -1) -> list[int]:
        """The cells at each distance from a place, as far as is needed to reach all of `until`."""
        ring = self.board.extent[centre]
        rings, unseen = [ring], ~ring
        while until & unseen and (ring := self.step(ring) & unseen):
            rings.append(ring)
            unseen ^= ring
        return rings

    def shortest_way(
        self, start: int, rings: Sequence[int], other_hand: bool = False
    ) -> list[tuple[int, int]]:
        """Each place on a way to the rings' centre, with the edge that leads to it.

        Where there is a choice it keeps to one side, or with `other_hand` to the other.
        """
        way, place, exits, edges = [], start, self.board.exits, self.edges
        for ring in reversed(rings[: distance_in(rings, 1 << start) or 0]):
            for near, edge in reversed(exits[place]) if other_hand else exits[place]:
                if ring >> near & 1 and edges >> edge & 1:
                    way.append((near, edge))
                    place = near
                    break
        return way

    def walls_across(self, start: int, rings: Sequence[int]) -> int:
        """The set of walls that might lengthen the way to the rings' centre. No other can."""
        cutting, across_both = self.board.cutting, -1
        for other_hand in (False, True):
            across = 0
            for _place, edge in self.shortest_way(start, rings, other_hand):
                across |= cutting[edge]
            across_both &= across
        return across_both

    def trips(self, pawns: Sequence[int], homeward: Sequence[bool]) -> list[Trip]:
        board = self.board
        going = returning = 0
        for pawn, returns in zip(pawns, homeward, strict=True):
            if returns:
                returning |= 1 << pawn
            else:
                going |= 1 << pawn | board.village_cells
        to_village, to_palace = (
            self.rings(board.village, returning),
            self.rings(board.palace, going),
        )
        way_back = distance_in(to_palace, board.village_cells) or 0
        return [
            Trip(distance_in(to_village, 1 << pawn), 0)
            if returns
            else Trip(distance_in(to_palace, 1 << pawn), way_back)
            for pawn, returns in zip(pawns, homeward, strict=True)
        ]
