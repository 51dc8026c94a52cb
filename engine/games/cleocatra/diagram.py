"""A view of `cleocatra`, drawn in text.

A tile shows its colour, its cell, the seats of its rescuers, and `!` for an inspector.
"""

from engine.diagram import Canvas, by_seat, columns, counted, listed, page
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.mechanics.lattice import points_up
from engine.games.cleocatra.state import Pieces
from engine.games.cleocatra.view import CleocatraView

_HEIGHT = 6  # of a triangle, in lines; it is twice as wide, and overlaps its neighbours by half


def draw(view: CleocatraView) -> str:
    canvas = Canvas()
    for cell, tile in view.tiles:
        rescuers = [str(seat) for seat, own in enumerate(view.rescuers) if cell in own]
        pieces = "".join(rescuers) + "!" * (cell in view.inspectors)
        _draw_tile(canvas, cell, [tile.colour, _name(cell), pieces])
    middle: list[tuple[str, object]] = [
        ("stage", view.stage + ", last round" * view.last_round),
        ("drawn", view.drawn),
        ("pile", counted(view.pile)),
        ("inspectors (!)", _places(view.inspectors)),
    ]
    if view.counting:
        middle.append(("rescuing", _name(view.counting)))
    players = {"points": view.points, "rescuers": [*map(_places, view.rescuers)]}
    return page(view, canvas.lines(), columns(middle), by_seat(players))


def _name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _places(pieces: Pieces) -> str:
    return listed(_name(cell) if cell else "off" for cell in pieces)


def _draw_tile(canvas: Canvas, cell: Cell, labels: list[str]) -> None:
    """Draw a triangle, with its labels from the base towards the tip."""
    left, top, up = cell[0] * _HEIGHT, cell[1] * _HEIGHT, points_up(cell)
    rising, falling = "/\\" if up else "\\/"
    for from_base, label in enumerate(["", *labels, *[""] * (_HEIGHT - 1 - len(labels))]):
        room = 2 * (_HEIGHT - 1 - from_base)
        row = top + (_HEIGHT - 1 - from_base if up else from_base)
        canvas.write(left + from_base, row, rising + label[:room].center(room) + falling)
    # An underscore lies at the foot of its line, so a base at the top is on the line above.
    canvas.write(left + 1, top + _HEIGHT - 1 if up else top - 1, "_" * 2 * (_HEIGHT - 1))
