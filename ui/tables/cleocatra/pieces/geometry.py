"""Where cells are drawn. A tile's side is 100."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from engine.events import Event
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.events import TileMoved, TilePlaced
from engine.games.cleocatra.mechanics.lattice import points_up

ROW = 86.6
_MARGIN = 7
RULER = 17  # room for the letters above the tiles, and the numbers to their left
_CLEARLY_LONGER = 1.15
_FITS_EITHER_WAY = 270  # a side this short is no reason to turn the view


class Point(NamedTuple):
    x: float
    y: float
    flip: int  # 1 for a triangle that points up, -1 for one that points down


@cache
def centre(cell: Cell) -> Point:
    flip = 1 if points_up(cell) else -1
    return Point(50 * cell[0], round((cell[1] + 0.5 + flip / 6) * ROW, 1), flip)


class Bounds(NamedTuple):
    x: float  # of the middle
    y: float
    width: float
    height: float

    @property
    def view_box(self) -> str:
        left, top = self.x - self.width / 2, self.y - self.height / 2
        return f"{left:.0f} {top:.0f} {self.width:.0f} {self.height:.0f}"

    def holds(self, at: Point) -> bool:
        across, down = abs(at.x - self.x), abs(at.y - at.flip * ROW / 6 - self.y)
        return 2 * across + 100 <= self.width and 2 * down + ROW <= self.height

    @property
    def square(self) -> "Bounds":
        """The square that holds these bounds whichever way they are turned."""
        side = max(self.width, self.height)
        return self._replace(width=side, height=side)


def bounds(cells: Iterable[Cell]) -> Bounds:
    xs, ys = zip(*cells, strict=True)
    width, height = 50 * (max(xs) - min(xs) + 2), ROW * (max(ys) - min(ys) + 1)
    x, y = 25 * (max(xs) + min(xs)), ROW * (max(ys) + min(ys) + 1) / 2
    return Bounds(x, round(y), width + 2 * _MARGIN, round(height) + 2 * _MARGIN)


def with_rulers(tight: Bounds) -> Bounds:
    width, height = tight.width + RULER, tight.height + RULER
    return Bounds(tight.x - RULER // 2, tight.y - RULER // 2, width, height)


@lru_cache(maxsize=512)  # every redraw asks again about each layout of the match
def _orientation_of(cells: frozenset[Cell]) -> str:
    width, height = (max(side, _FITS_EITHER_WAY) for side in with_rulers(bounds(cells))[2:])
    if max(width, height) < _CLEARLY_LONGER * min(width, height):
        return ""
    return "wide" if width > height else "tall"


def orientation(log: Iterable[Event]) -> str:
    """Whether the layout was last clearly "wide" or "tall". Only then does the view turn."""
    cells: set[Cell] = set()
    latest = ""
    for event in log:
        if isinstance(event, TileMoved):
            cells.discard(event.source)
        if isinstance(event, TilePlaced | TileMoved):
            cells.add(event.cell)
            latest = _orientation_of(frozenset(cells)) or latest
    return latest
