"""The walls that stand on a board, and where one more may go."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from engine.games.egypt.mechanics.bits import mask_of, members
from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.fences import Fences, bare_fences
from engine.games.egypt.mechanics.roads import Roads, distance_in


@dataclass(slots=True)
class Maze:
    """The walls on a board. It is never changed once made, so states share it."""

    walls: tuple[tuple[int, str], ...]  # each one's number on the board, and its kind
    roads: Roads = field(compare=False)
    clashing: int = field(compare=False)  # the walls that would overlap or cross one of them
    fences: Fences = field(compare=False)

    def plus(self, wall: int, kind: str) -> "Maze":
        return Maze(
            (*self.walls, (wall, kind)),
            self.roads.closed_by(wall),
            self.clashing | self.roads.board.clashes[wall],
            self.fences.joined_by(wall),
        )

    def minus(self, wall: int) -> "Maze":
        return maze_of(self.roads.board, (other for other in self.walls if other[0] != wall))

    def kind_of(self, wall: int) -> str:
        return dict(self.walls)[wall]

    def room_for(self, kind: str) -> int:
        """The set of places where a wall of this kind fits and leaves a way open (E4, E5)."""
        return self.roads.board.fits[kind] & ~(self.clashing | self.fences.total)

    def shutting_in(self, pawns: Iterable[int], among: int) -> int:
        """Which of these walls would cut a pawn off from the Village, and so from both goals."""
        suspects = among & self.fences.looping
        if not suspects:
            return 0
        roads, village, guilty = self.roads, self.roads.board.village, 0
        cells = mask_of(pawns)
        rings = roads.rings(village, cells)
        for pawn in members(cells):
            for wall in members(suspects & ~guilty & roads.walls_across(pawn, rings)):
                if distance_in(roads.closed_by(wall).rings(village, 1 << pawn), 1 << pawn) is None:
                    guilty |= 1 << wall
        return guilty


@lru_cache(maxsize=16)
def bare_maze(board: Board) -> Maze:
    return Maze((), Roads(board, board.open_edges), 0, bare_fences(board))


def maze_of(board: Board, walls: Iterable[tuple[int, str]]) -> Maze:
    maze = bare_maze(board)
    for wall, kind in walls:
        maze = maze.plus(wall, kind)
    return maze
