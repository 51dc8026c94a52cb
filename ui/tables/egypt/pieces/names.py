"""Places, walls and cards in words.

An upright screen turns the map, so places and headings go by its letters and numbers alone.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from engine.games.egypt.components import Box
from engine.games.egypt.mechanics.board import (
    SABRE,
    WALL_LENGTH,
    Board,
    Line,
    cell_name,
)
from engine.games.egypt.view import EgyptView
from ui.i18n import _, listing, ngettext, signed
from ui.tables.egypt.pieces.faces import called, walls_count


def place_words(place: str) -> str:
    """Where a move ends."""
    if place in ("village", "palace"):
        return _("into the Village") if place == "village" else _("into the Palace")
    return _("to {cell}", cell=place)


def position_words(place: str) -> str:
    """Where a pawn stands."""
    if place in ("village", "palace"):
        return _("in the Village") if place == "village" else _("in the Palace")
    return _("on {cell}", cell=place)


def distance_words(steps: int | None, homeward: bool) -> str:
    if steps is None:
        return _("shut in")
    if homeward:
        return ngettext("{n} step from home", "{n} steps from home", steps)
    return ngettext("{n} step from the Palace", "{n} steps from the Palace", steps)


def change_words(before: int | None, after: int | None) -> str:
    """A change to a trip, in a word; nothing if there is none. A shut-in pawn's steps are None."""
    if before == after:
        return ""
    if before is None or after is None:
        return _("freed") if before is None else _("shut in")
    return signed(after - before)


def heading_words(board: Board, east: float, south: float) -> str:
    """A direction, named by the edge or the corner of the map that lies that way."""
    x, y = board.width - 1 if east > 0 else 0, board.height - 1 if south > 0 else 0
    if not south:
        return _("towards letter {letter}", letter=ascii_lowercase[x])
    if not east:
        return _("towards number {number}", number=y + 1)
    return _("towards corner {cell}", cell=cell_name(x, y))


def line_words(line: Line) -> str:
    x, y, vertical = line
    one, other = (ascii_lowercase[x - 1], ascii_lowercase[x]) if vertical else (y, y + 1)
    return _("between {one} and {other}", one=one, other=other)


def wall_place_words(box: Box, name: str) -> str:
    line = box.board.walls[box.board.wall_numbers[name]].line
    if line.vertical:
        first, last = str(line.y + 1), str(line.y + WALL_LENGTH)
    else:
        first, last = ascii_lowercase[line.x], ascii_lowercase[line.x + WALL_LENGTH - 1]
    return _("{line}, from {first} to {last}", line=line_words(line), first=first, last=last)


def standing_wall_words(view: EgyptView, name: str) -> str:
    where = wall_place_words(view.setup.edition, name)
    if dict(view.walls)[name] == SABRE:
        return _("the sabre {where}", where=where)
    return _("the pilum {where}", where=where)


def no_walls_words() -> str:
    return _("There is no wall on the board.")


def reserve_words(view: EgyptView) -> str:
    return _("In the reserve: {walls}.", walls=walls_count(view.reserve))


def pile_words(view: EgyptView) -> str:
    return ngettext(
        "{n} card is left in the pile.", "{n} cards are left in the pile.", view.pile_size
    )


def papyri_words(view: EgyptView) -> str:
    return ngettext(
        "{n} Papyrus is left to draw.", "{n} Papyri are left to draw.", view.papyrus_pile_size
    )


def hand_words(box: Box, cards: Sequence[str]) -> str:
    return listing(f"{cards.count(card)} × {called(box, card)}" for card in dict.fromkeys(cards))
