"""The table in words, to be played by ear."""

from collections import Counter

from engine.games.cleocatra.lattice import Cell, neighbours, shape_of
from engine.games.cleocatra.state import CleocatraView
from ui.i18n import _, listing, ngettext
from ui.tables.cleocatra import words
from ui.tables.cleocatra.places import in_reading_order, place_name, place_names
from ui.tables.cleocatra.story import points_words
from ui.tables.guide import Passage
from ui.tables.scene import Scene


def passages(scene: Scene[CleocatraView, str]) -> list[Passage]:
    view, box = scene.view, scene.view.setup.edition
    tiles = dict(view.tiles)
    rim = in_reading_order(shape_of(frozenset(tiles)).rim)
    powers = (
        (words.tile_name(box, colour.id), words.tile_words(box, colour.id, view.advanced))
        for colour in box.colours
    )
    return [
        Passage(_("The turn"), _turn(scene)),
        Passage(_("Players"), [_seat_in_full(scene, player.seat) for player in scene.players]),
        Passage(_("The pyramids"), [tile_line(scene, cell) for cell in in_reading_order(tiles)]),
        Passage(_("Empty places"), [place_line(view, cell) for cell in rim]),
        Passage(_("Off the table"), [pile_line(view), spare_line(view)]),
        Passage(_("Abilities"), [f"{name} – {power}" for name, power in powers if power]),
        Passage(_("Finding your way"), [words.places_words()]),
    ]


def round_words(view: CleocatraView) -> str:
    if view.last_round:
        return _("Last round")
    return _("Round {number}", number=view.turns // view.setup.players + 1)


def _turn(scene: Scene[CleocatraView, str]) -> list[str]:
    view, box = scene.view, scene.view.setup.edition
    lines = [round_words(scene.undrafted or view), words.goal_words(box)]
    if view.drawn:
        lines.append(_("Waiting for a place: the {tile}.", tile=words.tile_name(box, view.drawn)))
    if view.fresh:
        lines.append(_("Just laid: the tile at {place}.", place=place_name(view.fresh)))
    if view.counting:
        lines.append(_("A Rescue from {place} is being counted.", place=place_name(view.counting)))
    if view.inspection:
        lines.append(_("Inspectors still to place: {count}.", count=view.inspection.due))
    if scene.draft:
        lines.append(_("This is the table as it will be once you confirm."))
    return lines


def seat_line(scene: Scene[CleocatraView, str], seat: int) -> str:
    return ngettext(
        "{name}: {points}, and {n} rescuer in supply.",
        "{name}: {points}, and {n} rescuers in supply.",
        scene.view.rescuers[seat].count(None),
        name=scene.players[seat].name,
        points=points_words(scene.view.points[seat]),
    )


def _seat_in_full(scene: Scene[CleocatraView, str], seat: int) -> str:
    out = [cell for cell in scene.view.rescuers[seat] if cell]
    standing = ngettext(
        "Rescuer on {places}.", "Rescuers on {places}.", len(out), places=place_names(out)
    )
    return seat_line(scene, seat) + f" {standing}" * bool(out)


def tile_line(scene: Scene[CleocatraView, str], cell: Cell) -> str:
    view = scene.view
    tile = words.tile_name(view.setup.edition, dict(view.tiles)[cell].colour)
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
            tile=words.tile_name(box, tiles[at].colour),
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
    held = (f"{n} × {words.tile_name(box, colour)}" for colour, n in copies.items())
    return _("In the pile: {tiles}.", tiles=listing(held))


def spare_line(view: CleocatraView) -> str:
    return _("Spare inspectors: {count}", count=view.inspectors.count(None))
