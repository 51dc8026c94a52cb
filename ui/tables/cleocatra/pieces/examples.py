"""The Rescues drawn on the rules screen. The engine counts them, so they cannot be wrong."""

from typing import NamedTuple

from engine.games.cleocatra.components import Box, Cell
from engine.games.cleocatra.mechanics.lattice import ORIGIN, neighbours
from engine.games.cleocatra.scoring import count
from engine.games.cleocatra.state import Tile
from ui.tables.cleocatra.pieces.board import Tally, tallies
from ui.tables.cleocatra.pieces.geometry import Point, bounds, centre
from ui.tables.cleocatra.pieces.names import rescue_sum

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
    """A Rescue from the middle tile. `colours` are its own, then the left, right and lower."""
    ids = [box.colours[colour % len(box.colours)].id for colour in colours]
    cells = (ORIGIN, _LEFT, _RIGHT, _BELOW)
    tiles = {cell: Tile(colour, 0) for cell, colour in zip(cells, ids, strict=True)}
    counted = count(tiles, helpers, ORIGIN)
    return Example(
        view_box=bounds(cells).view_box,
        tiles=[(centre(cell), tile.colour) for cell, tile in tiles.items()],
        rescuers=[centre(cell) for cell in (ORIGIN, *helpers)],
        tallies=tallies(counted),
        sum=rescue_sum(counted),
    )
