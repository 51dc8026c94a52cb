"""The Rescues drawn on the rules screen. The engine counts them, so they cannot be wrong."""

from typing import NamedTuple

from engine.games.cleocatra.components import Box
from engine.games.cleocatra.lattice import ORIGIN, Cell, neighbours
from engine.games.cleocatra.rescue import count
from engine.games.cleocatra.state import Tile
from ui.tables.cleocatra.board import Tally
from ui.tables.cleocatra.geometry import Point, bounds, centre
from ui.tables.cleocatra.story import rescue_sum

_LEFT, _RIGHT, _BELOW = neighbours(ORIGIN)


class Example(NamedTuple):
    view_box: str
    tiles: list[tuple[Point, str]]
    rescuers: list[Point]
    tallies: list[Tally]
    sum: str


def examples(box: Box) -> list[Example]:
    return [
        _example(box, (0, 1, 1, 0), ()),
        _example(box, (0, 1, 2, 3), ()),
        _example(box, (0, 1, 2, 3), (_LEFT, _BELOW)),
        _example(box, (2, 1, 1, 4), (_LEFT, _RIGHT)),
    ]


def _example(box: Box, colours: tuple[int, ...], helpers: tuple[Cell, ...]) -> Example:
    """`colours` are those of the middle tile, then of the left, right and lower ones."""
    ids = [box.colours[colour % len(box.colours)].id for colour in colours]
    cells = (ORIGIN, _LEFT, _RIGHT, _BELOW)
    tiles = {cell: Tile(colour, 0) for cell, colour in zip(cells, ids, strict=True)}
    counted = count(tiles, helpers, ORIGIN)
    return Example(
        view_box=bounds(cells).view_box,
        tiles=[(centre(cell), tile.colour) for cell, tile in tiles.items()],
        rescuers=[centre(cell) for cell in (ORIGIN, *helpers)],
        tallies=[Tally(centre(cell), 1 + (cell in counted.assistants)) for cell in counted.tiles],
        sum=rescue_sum(counted._asdict() | {"points": counted.points, "ability": None}),
    )
