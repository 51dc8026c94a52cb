"""Where cells are drawn. A tile's side is 100."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.games.cleocatra.lattice import Cell, points_up

ROW = 86.6
_MARGIN = 9
_SMALLEST_VIEW = 290  # or the first tiles would be huge


class Point(NamedTuple):
    x: float
    y: float
    flip: int  # 1 for a triangle that points up, -1 for one that points down


def centre(cell: Cell) -> Point:
    flip = 1 if points_up(cell) else -1
    return Point(50 * cell[0], round((cell[1] + 0.5 + flip / 6) * ROW, 1), flip)


def view_box(cells: Iterable[Cell], smallest: int = _SMALLEST_VIEW) -> str:
    """An SVG view that holds all the cells, centred."""
    xs, ys = zip(*cells, strict=True)
    width = max(50 * (max(xs) - min(xs) + 2) + 2 * _MARGIN, smallest)
    height = max(ROW * (max(ys) - min(ys) + 1) + 2 * _MARGIN, smallest * 0.8)
    left, top = 25 * (max(xs) + min(xs)) - width / 2, ROW * (max(ys) + min(ys) + 1) / 2 - height / 2
    return f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"
