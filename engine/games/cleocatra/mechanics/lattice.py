"""The unbounded lattice of triangles (C1).

x counts triangles to the right and y rows downwards. A cell points up when x + y is even.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from engine.games.cleocatra.components import Cell

ORIGIN: Cell = (0, 0)


def points_up(cell: Cell) -> bool:
    return (cell[0] + cell[1]) % 2 == 0


@lru_cache(4096)
def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y + 1 if points_up(cell) else y - 1)


def is_surrounded(cell: Cell, cells: Collection[Cell]) -> bool:
    return all(near in cells for near in neighbours(cell))


def is_connected(cells: Collection[Cell]) -> bool:
    unreached = set(cells)
    edge = [unreached.pop()]
    while edge:
        for near in neighbours(edge.pop()):
            if near in unreached:
                unreached.remove(near)
                edge.append(near)
    return not unreached


class Shape(NamedTuple):
    """What follows from the layout's outline alone. All of it is in sorted order."""

    rim: tuple[Cell, ...]  # the empty cells beside a tile
    landings: dict[Cell, tuple[Cell, ...]]  # for each tile that can be lifted, where to (C3)


@lru_cache(1024)
def shape_of(cells: frozenset[Cell]) -> Shape:
    beside: dict[Cell, Cell | None] = {}  # a rim cell's only tile, or None if it has several
    degrees = {}
    for cell in sorted(cells):
        degree = 0
        for near in neighbours(cell):
            if near in cells:
                degree += 1
            else:
                beside[near] = None if near in beside else cell
        degrees[cell] = degree
    rim = tuple(sorted(beside)) or (ORIGIN,)
    # Without a ring, every tile that joins two others holds the layout together.
    has_ring = sum(degrees.values()) >= 2 * len(cells)
    landings = {
        cell: tuple([place for place in rim if beside[place] != cell])
        for cell, degree in degrees.items()
        if degree == 1 or (degree == 2 and has_ring and is_connected(cells - {cell}))
    }
    return Shape(rim, landings)
