"""A view of `egypt`, drawn in text.

The map has the edition's signs. A pawn is its seat's number, and `&` is several on one cell.
"""

from string import ascii_lowercase

from engine.diagram import Canvas, by_seat, columns, counted, listed, page, partly_hidden
from engine.games.egypt.mechanics.board import WALL_LENGTH
from engine.games.egypt.view import EgyptView

_WIDE, _HIGH = 3, 2  # a cell, with the lines to its west and north


def draw(view: EgyptView) -> str:
    seats = range(view.setup.players)
    middle = [
        ("walls", listed(f"{kind}:{place}" for place, kind in view.walls)),
        ("reserve", counted(view.reserve)),
        ("pile", view.pile_size),
        ("last played", view.last_played),
        ("papyrus pile", view.papyrus_pile_size),
        ("this turn", listed(["card"] * view.card_played + ["papyrus"] * view.papyrus_used)),
    ]
    hands = [view.hand if seat == view.seat else view.spied[seat] for seat in seats]
    papyri = [view.papyri if seat == view.seat else () for seat in seats]
    players = {
        "at": view.pawns,
        "goal": ["village" if homeward else "palace" for homeward in view.homeward],
        "steps": [trip.steps for trip in view.trips()],
        "kept": [*map(counted, view.kept)],
        "hand": [*map(partly_hidden, hands, view.hand_sizes)],
        "papyri": [*map(partly_hidden, papyri, view.papyrus_counts)],
    }
    return page(view, _map(view), columns(middle), by_seat(players))


def _map(view: EgyptView) -> list[str]:
    board, canvas = view.setup.edition.board, Canvas()

    def write_cell(x: int, y: int, text: str) -> None:
        canvas.write(x * _WIDE + 1, y * _HIGH + 1, text)

    for x in range(board.width):
        canvas.write(x * _WIDE + 1, 0, ascii_lowercase[x])
    for y, row in enumerate(board.rows):
        write_cell(-1, y, f"{y + 1:>2}")
        for x, sign in enumerate(row):
            write_cell(x, y, sign)
    places = view.places()
    for seat, place in enumerate(places):
        write_cell(*board.xy(place), "&" if places.count(place) > 1 else str(seat))
    for name, _kind in view.walls:
        x, y, vertical = board.walls[board.wall_numbers[name]].line
        if vertical:
            for row_number in range(y * _HIGH + 1, (y + WALL_LENGTH) * _HIGH):
                canvas.write(x * _WIDE, row_number, "|")
        else:
            canvas.write(x * _WIDE + 1, y * _HIGH, "=" * (WALL_LENGTH * _WIDE - 1))
    return canvas.lines()
