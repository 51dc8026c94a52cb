"""Cells by name, as on a chessboard: a letter for the column and a number for the row.

The first tile is on M5, so that the layout can drift a long way in plain letters and numbers.
"""

from collections.abc import Iterable
from string import ascii_uppercase

from engine.games.cleocatra.components import Cell
from ui.i18n import listing

_FIRST_COLUMN, _FIRST_ROW = ascii_uppercase.index("M"), 5


def column_name(x: int) -> str:
    """After Z comes AA, and before A comes ZZ."""
    lap, place = divmod(x + _FIRST_COLUMN, 26)
    return (ascii_uppercase[(lap - (lap > 0)) % 26] if lap else "") + ascii_uppercase[place]


def row_name(y: int) -> str:
    return str(y + _FIRST_ROW).replace("-", "−")


def place_name(cell: Cell) -> str:
    return column_name(cell[0]) + row_name(cell[1])


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: cell[::-1])


def place_names(cells: Iterable[Cell]) -> str:
    return listing(map(place_name, in_reading_order(cells)))
