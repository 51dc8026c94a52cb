"""Paints `egypt`'s map. Its cells are too small for a finger, so a lens shows a few at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Problem
from engine.games.egypt.components import SIDES, Box, is_one_rectangle
from engine.games.egypt.mechanics.board import (
    PALACE,
    PILES,
    SAND,
    SEA,
    VILLAGE,
    board_of,
    cell_name,
)
from ui.editor.forms import Rows
from ui.host import Tap
from ui.i18n import _
from ui.tables.egypt.pieces.drawing import CELL, Area, MapDrawing, drawing_of, frame_round

LENS_WIDTH, LENS_HEIGHT = 7, 5
_SIGNS = {
    "sea": SEA[0],
    "sand": SAND[0],
    "island": PILES,
    "village": VILLAGE[0],
    "palace": PALACE[0],
}
# These two brushes change what is there already.
_MARKS = {
    "papyrus": {SEA[0]: SEA[1], SAND[0]: SAND[1]},
    "gate": {VILLAGE[0]: VILLAGE[1], PALACE[0]: PALACE[1]},
}
_WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}

Cell = tuple[int, int]


class Picture(NamedTuple):
    """The whole map: as the table draws it, or cell by cell while the table could not."""

    rows: Rows
    drawing: MapDrawing | None
    frame: Area


class Square(NamedTuple):
    name: str
    sign: str
    words: str
    is_stranded: bool


class Painting(NamedTuple):
    picture: Picture
    lens: Area  # in the drawing's units
    squares: list[list[Square]]
    brushes: dict[str, tuple[str, str]]  # each one's sample sign, and its name
    brush: str
    advice: str
    ways: dict[str, bool]  # whether the lens can move that way


def picture_of(rows: Rows) -> Picture:
    if all(is_one_rectangle(rows, signs) for signs in (VILLAGE, PALACE)):
        drawing = drawing_of(board_of(rows))
        return Picture(rows, drawing, drawing.frame)
    return Picture(rows, None, frame_round(len(rows[0]) * CELL, len(rows) * CELL))


def _cell_words() -> dict[str, str]:
    return {
        SEA[0]: _("Sea"),
        SAND[0]: _("Sand"),
        PILES: _("Island"),
        VILLAGE[0]: _("The Village"),
        PALACE[0]: _("The Palace"),
        SEA[1]: _("Papyrus at sea"),
        SAND[1]: _("Papyrus on the sand"),
        VILLAGE[1]: _("Gate of the Village"),
        PALACE[1]: _("Gate of the Palace"),
    }


class MapPainter:
    """Holds the brush and the lens."""

    def __init__(self) -> None:
        self._brush = "sand"
        self._corner = (0, 0)  # of the lens
        self._stroke: Cell | None = None  # where the finger last was, if it came down in the lens

    def _lens(self, rows: Rows) -> Area:
        """The cells in the lens, which never leaves the map."""
        width, height = min(LENS_WIDTH, len(rows[0])), min(LENS_HEIGHT, len(rows))
        x, y = self._corner
        x, y = max(0, min(x, len(rows[0]) - width)), max(0, min(y, len(rows) - height))
        return Area(x, y, width, height)

    def shown(self, edition: Box, problems: Sequence[Problem]) -> Painting:
        rows, words = edition.map, _cell_words()
        lens = self._lens(rows)
        stranded = {cell for problem in problems for cell in problem.values.get("cells", ())}

        def square(x: int, y: int) -> Square:
            name, sign = cell_name(x, y), rows[y][x]
            return Square(name, sign, words[sign], name in stranded)

        brushes = {brush: (sign, words[sign]) for brush, sign in _SIGNS.items()}
        brushes |= {"papyrus": (SAND[1], _("Papyrus")), "gate": (VILLAGE[1], _("Gate"))}
        advice = {
            "papyrus": _("Paint it on the sea or on the sand."),
            "gate": _("Paint it on the edge of the Village or of the Palace."),
            "island": _("Nobody can go there."),
        }
        return Painting(
            picture=picture_of(rows),
            lens=Area(*(cells * CELL for cells in lens)),
            squares=[
                [square(x, y) for x in range(lens.x, lens.x + lens.width)]
                for y in range(lens.y, lens.y + lens.height)
            ],
            brushes=brushes,
            brush=self._brush,
            advice=advice.get(self._brush, _("Tap or slide over the large squares.")),
            ways={
                "left": lens.x > 0,
                "up": lens.y > 0,
                "down": lens.y + lens.height < len(rows),
                "right": lens.x + lens.width < len(rows[0]),
            },
        )

    def tap(self, tap: Tap, rows: Rows) -> Rows:
        lens = self._lens(rows)
        match tap.act, tap.arg.split():
            case "point", [x, y, _turns] if tap.id == "whole-map":
                frame, self._stroke = picture_of(rows).frame, None
                column = (frame.x + float(x) * frame.width) // CELL
                row = (frame.y + float(y) * frame.height) // CELL
                self._corner = int(column) - lens.width // 2, int(row) - lens.height // 2
            case "point" | "drag" as act, [x, y, _turns] if act == "point" or self._stroke:
                cell = (
                    lens.x + int(float(x) * lens.width // 1),
                    lens.y + int(float(y) * lens.height // 1),
                )
                start = self._stroke if act == "drag" and self._stroke else cell
                self._stroke = cell
                return self._painted(rows, [c for c in _line(start, cell) if _holds(lens, c)])
            case "nudge", [right, down]:
                self._corner = lens.x + int(float(right)), lens.y + int(float(down))
            case "paint", ["move", way]:  # by a whole lens, less one cell to go by
                across, along = _WAYS[way]
                self._corner = (
                    lens.x + across * (lens.width - 1),
                    lens.y + along * (lens.height - 1),
                )
            case "paint", ["brush", brush]:
                self._brush = brush
            case "paint", ["cell", x, y] if _holds(
                lens, cell := (lens.x + int(x), lens.y + int(y))
            ):
                return self._painted(rows, [cell])
            case "paint", ["rows", way]:
                return _resized(rows, lens.y + lens.height // 2, way)
            case "paint", ["columns", way]:
                return _turned(_resized(_turned(rows), lens.x + lens.width // 2, way))
        return rows

    def _painted(self, rows: Rows, cells: Sequence[Cell]) -> Rows:
        grid = [list(row) for row in rows]
        for x, y in cells:
            old = grid[y][x]
            grid[y][x] = _SIGNS.get(self._brush) or _MARKS[self._brush].get(old, old)
        return tuple("".join(row) for row in grid)


def _holds(lens: Area, cell: Cell) -> bool:
    return 0 <= cell[0] - lens.x < lens.width and 0 <= cell[1] - lens.y < lens.height


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells from one to the other, which a quick finger would skip."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [(x + round(across * n / steps), y + round(down * n / steps)) for n in range(steps + 1)]


def _turned(rows: Rows) -> Rows:
    """The columns, as rows."""
    return tuple("".join(column) for column in zip(*rows, strict=True))


def _resized(rows: Rows, at: int, way: str) -> Rows:
    """Repeat one row, or remove it."""
    resized = rows[:at] + (rows[at],) * (2 if way == "more" else 0) + rows[at + 1 :]
    return resized if len(resized) in SIDES else rows
