"""The tiles, places and supplies in words, for screen readers."""

from collections import Counter
from typing import Any

from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _, listing, ngettext
from ui.tables.cleocatra.pieces.names import points_words, tile_name
from ui.tables.cleocatra.pieces.places import in_reading_order, place_name
from ui.tables.scene import Scene


def round_words(view: CleocatraView) -> str:
    if view.last_round:
        return _("Last round")
    return _("Round {number}", number=view.round)


def seat_line(scene: Scene[CleocatraView, Any], seat: int) -> str:
    return ngettext(
        "{name}: {points}, and {n} spare rescuer.",
        "{name}: {points}, and {n} spare rescuers.",
        scene.view.rescuers[seat].count(None),
        name=scene.players[seat].name,
        points=points_words(scene.view.points[seat]),
    )


def tile_line(scene: Scene[CleocatraView, Any], cell: Cell) -> str:
    view = scene.view
    tile = tile_name(view.setup.edition, dict(view.tiles)[cell].colour)
    pieces = [player.name for player in scene.players if cell in view.rescuers[player.seat]]
    pieces += [_("an inspector")] * (cell in view.inspectors)
    holding = [_("holding {pieces}", pieces=listing(pieces))] if pieces else []
    return ", ".join([place_name(cell), tile, *holding, *_beside(view, cell)])


def place_line(view: CleocatraView, cell: Cell) -> str:
    return ", ".join([place_name(cell), _("empty place"), *_beside(view, cell)])


def _beside(view: CleocatraView, cell: Cell) -> list[str]:
    tiles, box = dict(view.tiles), view.setup.edition
    near = [
        _(
            "the {tile} at {place}",
            tile=tile_name(box, tiles[at].colour),
            place=place_name(at),
        )
        for at in in_reading_order(neighbours(cell))
        if at in tiles
    ]
    return [_("beside {tiles}", tiles=listing(near))] if near else []


def pile_line(view: CleocatraView) -> str:
    if not view.pile:
        return _("The pile is empty.")
    box, copies = view.setup.edition, Counter(view.pile)
    held = (f"{n} × {tile_name(box, colour)}" for colour, n in copies.items())
    return _("In the pile: {tiles}.", tiles=listing(held))


def spare_line(view: CleocatraView) -> str:
    return _("Spare inspectors: {count}", count=view.inspectors.count(None))
