"""Finds, without a search, the walls that would complete a total barrier (E5).

Walls, the rim and every other closed edge join up into fences. A new wall makes a loop where it
touches one fence twice, and a loop parts the Village from the Palace exactly when it crosses some
fixed way between them an odd number of times. So a fence keeps two sets of walls: those that touch
it after an even number of crossings, counted along the fence and on to the wall's first point, and
those that do after an odd number. A wall in both sets is a total barrier.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.roads import Roads

Fence = tuple[int, int]  # the walls that touch it evenly, and oddly


class Fences(NamedTuple):
    standing: tuple[Fence, ...]
    total: int  # the walls that would leave no way between the Village and the Palace
    looping: int  # every wall that would close a loop, and a few that would not
    of_wall: tuple[Fence, ...]  # what each wall would be, standing alone

    def joined_by(self, wall: int) -> "Fences":
        even, odd = self.of_wall[wall]
        bit, looping, apart = 1 << wall, self.looping, []
        for fence in self.standing:
            if fence[0] & bit:
                same, other = fence
            elif fence[1] & bit:
                other, same = fence
            else:
                apart.append(fence)
                continue
            looping |= (even | odd) & (same | other)
            even |= same
            odd |= other
        return Fences((*apart, (even, odd)), self.total | even & odd, looping, self.of_wall)


@lru_cache(maxsize=16)
def bare_fences(board: Board) -> Fences:
    """The fences of a map with no wall on it."""
    roads = Roads(board, board.open_edges)
    fixed_way = {edge for _, edge in roads.shortest_way(board.village, roads.rings(board.palace))}
    crossings = []  # by wall, up to each of its points
    through = [[0, 0] for _ in range(board.size)]  # by point, as a fence of that point alone
    for number, wall in enumerate(board.walls):
        parities = [0]
        for edge in wall.edges:
            parities.append(parities[-1] ^ (edge in fixed_way))
        crossings.append(list(zip(wall.points, parities, strict=True)))
        for point, parity in crossings[-1]:
            through[point][parity] |= 1 << number

    def fence_of(points: list[tuple[int, int]]) -> tuple[Fence, int]:
        even = odd = twice = 0
        for point, parity in points:
            same, other = through[point][parity], through[point][1 - parity]
            twice |= (even | odd) & (same | other)
            even |= same
            odd |= other
        return (even, odd), twice

    standing, total, looping = [], 0, 0
    for points in _closed_outlines(board):
        # The fixed way crosses no closed edge.
        fence, twice = fence_of([(point, 0) for point in points])
        standing.append(fence)
        total |= fence[0] & fence[1]
        looping |= twice
    return Fences(tuple(standing), total, looping, tuple(fence_of(c)[0] for c in crossings))


def _closed_outlines(board: Board) -> list[set[int]]:
    """The points of each connected run of closed edges."""
    links = defaultdict(list)
    for line in board.lines():
        if not board.is_open(line) and not board.is_indoors(line):
            one, other = board.point(line), board.point(line.along(1))
            links[one].append(other)
            links[other].append(one)
    outlines = []
    while links:
        outline, pending = set(), [next(iter(links))]
        while pending:
            outline.add(point := pending.pop())
            pending += links.pop(point, ())
        outlines.append(outline)
    return outlines
