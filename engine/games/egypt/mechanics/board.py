"""The geometry of a map: its cells, the edges between them, and every place for a wall.

A cell and the point at its top left corner share a number, `y * stride + x`. The stride is one
more than the width, so no shift wraps round. The Village and the Palace go by their first cell.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from engine.games.egypt.mechanics.bits import lowest, mask_of, members

SABRE, PILUM = WALL_KINDS = ("sabre", "pilum")
WALL_LENGTH = 3

# The signs of a map.
SEA, SAND, PAPYRUS, PILES, VILLAGE, PALACE, GATES = "~*", ".+", "*+", "#", "Vv", "Pp", "vp"
GROUND = {SABRE: SEA, PILUM: SAND}


class Line(NamedTuple):
    """Edges in a row, from the point (x, y): downwards if vertical, else to the right."""

    x: int
    y: int
    vertical: bool

    @property
    def name(self) -> str:
        return cell_name(self.x, self.y) + "hv"[self.vertical]

    def along(self, distance: int) -> "Line":
        x, y, vertical = self
        return Line(x, y + distance, True) if vertical else Line(x + distance, y, False)

    def sides(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The two cells that its first edge lies between."""
        x, y, vertical = self
        return (x - 1, y) if vertical else (x, y - 1), (x, y)


class Wall(NamedTuple):
    line: Line
    edges: tuple[int, ...]
    points: tuple[int, ...]
    closes: int  # its edges, as a set


def cell_name(x: int, y: int) -> str:
    return f"{ascii_lowercase[x]}{y + 1}"


class Board:
    """A map, with its cells, edges and places for walls numbered. Get one from `board_of`.

    An edge has the number of the cell to its west; or, if it is horizontal, that of the cell to
    its north plus `size`.
    """

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self.stride = self.width + 1
        self.size = self.stride * (self.height + 1)
        self.village_cells, self.palace_cells = self.cells(VILLAGE), self.cells(PALACE)
        self.village, self.palace = lowest(self.village_cells), lowest(self.palace_cells)
        self.papyrus_cells = self.cells(PAPYRUS)

        names = {cell: cell_name(*self.xy(cell)) for cell in members(self.cells(SEA + SAND))}
        self.names = names | {self.village: "village", self.palace: "palace"}
        self.places = {name: place for place, name in self.names.items()}
        self.all_places = mask_of(self.names)
        self.extent = {place: 1 << place for place in names}
        self.extent |= {self.village: self.village_cells, self.palace: self.palace_cells}

        self.open_edges = 0
        self.exits: dict[int, list[tuple[int, int]]] = {place: [] for place in self.names}
        for line in filter(self.is_open, self.lines()):
            edge, (one, other) = self.edge(line), (self.place_at(*xy) for xy in line.sides())
            self.open_edges |= 1 << edge
            self.exits[one].append((other, edge))
            self.exits[other].append((one, edge))

        self.walls = [self._wall(line) for line in self.lines() if self._kinds_along(line)]
        self.wall_numbers = {wall.line.name: n for n, wall in enumerate(self.walls)}
        self.fits = dict.fromkeys(WALL_KINDS, 0)
        self.cutting = [0] * (2 * self.size)  # by edge, the walls that lie on it
        astride = [0] * self.size  # by point, the walls that have it inside them
        for number, wall in enumerate(self.walls):
            for kind in self._kinds_along(wall.line):
                self.fits[kind] |= 1 << number
            for edge in wall.edges:
                self.cutting[edge] |= 1 << number
            for point in wall.points[1:-1]:
                astride[point] |= 1 << number
        self.clashes = [0] * len(self.walls)  # E4: by wall, those that overlap or cross it
        for number, wall in enumerate(self.walls):
            for edge in wall.edges:
                self.clashes[number] |= self.cutting[edge]
            for point in wall.points[1:-1]:
                self.clashes[number] |= astride[point]

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple[tuple[str, ...]]]:
        """Pickle the map alone, since all else is worked out from it."""
        return board_of, (self.rows,)

    def sign(self, x: int, y: int) -> str:
        """The map's sign at a cell. Beyond the rim it is that of the piles, where nobody goes."""
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else PILES

    def cells(self, signs: str) -> int:
        everywhere = product(range(self.width), range(self.height))
        return mask_of(y * self.stride + x for x, y in everywhere if self.rows[y][x] in signs)

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.stride, cell // self.stride

    def place_at(self, x: int, y: int) -> int:
        sign = self.rows[y][x]
        if sign in VILLAGE:
            return self.village
        return self.palace if sign in PALACE else y * self.stride + x

    def lines(self) -> Iterator[Line]:
        """A line for each edge of the grid, the rim included."""
        for y, x in product(range(self.height + 1), range(self.width + 1)):
            if x < self.width:
                yield Line(x, y, False)
            if y < self.height:
                yield Line(x, y, True)

    def point(self, line: Line) -> int:
        return line.y * self.stride + line.x

    def edge(self, line: Line) -> int:
        """The first edge of a line that is not on the rim."""
        return self.point(line) + (-1 if line.vertical else self.size - self.stride)

    def _signs(self, line: Line) -> tuple[str, str]:
        one, other = line.sides()
        return self.sign(*one), self.sign(*other)

    def is_indoors(self, line: Line) -> bool:
        return "".join(self._signs(line)).upper() in ("VV", "PP")

    def is_open(self, line: Line) -> bool:
        """Whether a pawn can cross the line's first edge, walls aside (E1, E2)."""
        one, other = self._signs(line)
        passable = SEA + SAND + GATES
        return one in passable and other in passable and not (one in GATES and other in GATES)

    def _kinds_along(self, line: Line) -> list[str]:
        """The kinds of wall that fit on a line.

        Each edge must lie between two cells, with the wall's ground on one side at least (E4).
        """
        edges = [self._signs(line.along(n)) for n in range(WALL_LENGTH)]
        if any(PILES in sides for sides in edges):
            return []
        return [
            kind
            for kind, ground in GROUND.items()
            if all(one in ground or other in ground for one, other in edges)
        ]

    def _wall(self, line: Line) -> Wall:
        edges = tuple(self.edge(line.along(n)) for n in range(WALL_LENGTH))
        points = tuple(self.point(line.along(n)) for n in range(WALL_LENGTH + 1))
        return Wall(line, edges, points, mask_of(edges))


@lru_cache(maxsize=16)
def board_of(rows: tuple[str, ...]) -> Board:
    return Board(rows)
