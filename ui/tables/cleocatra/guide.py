"""The moves and positions of `cleocatra` in words, for hints and screen readers."""

from engine.games.cleocatra.mechanics.lattice import shape_of
from engine.games.cleocatra.moves import (
    COUNT,
    DISPATCH,
    DRAW,
    DUTIES,
    ENTER,
    HERD,
    INSPECT,
    PLACE,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM,
    Move,
    read,
)
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _, ngettext
from ui.tables.cleocatra.input import CleocatraInput, Selection
from ui.tables.cleocatra.outcomes import effect
from ui.tables.cleocatra.pieces.descriptions import (
    pile_line,
    place_line,
    round_words,
    seat_line,
    spare_line,
    tile_line,
)
from ui.tables.cleocatra.pieces.names import (
    action_words,
    goal_words,
    places_words,
    tile_name,
    tile_words,
)
from ui.tables.cleocatra.pieces.places import in_reading_order, place_name, place_names, row_name
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.move_list import LONGEST_LIST
from ui.tables.scene import Scene


def _action(scene: Scene[CleocatraView, Selection], move: Move) -> str:
    if move.cell is None:
        return _("Draw a tile")
    place = place_name(move.cell)
    if move.source is None:
        return {
            PLACE: _("Lay the tile at {place}", place=place),
            DISPATCH: _("Dispatch to {place}", place=place),
            TEAM: _("Team up on {place}", place=place),
            RESCUE: _("Rescue from {place}", place=place),
            COUNT: _("Count {place}", place=place),
            INSPECT: _("Send an inspector to {place}", place=place),
            ENTER: _("Put a rescuer on {place}", place=place),
        }[move.verb]
    way = {"source": place_name(move.source), "place": place}
    if move.rival is not None:
        return _(
            "Swap with {name}, from {source} to {place}", name=scene.players[move.rival].name, **way
        )
    return {
        SEARCH: _("Move the tile from {source} to {place}", **way),
        HERD: _("Step from {source} to {place}", **way),
        INSPECT: _("Move the inspector from {source} to {place}", **way),
        ENTER: _("Take your rescuer from {source} to {place}", **way),
    }[move.verb]


def _passages(scene: Scene[CleocatraView, Selection]) -> list[Passage]:
    view, box = scene.view, scene.view.setup.edition
    tiles = dict(view.tiles)
    rim = in_reading_order(shape_of(frozenset(tiles)).rim)
    powers = (
        (tile_name(box, colour.id), tile_words(box, colour.id, view.advanced))
        for colour in box.colours
    )
    return [
        Passage(_("The turn"), _turn(scene)),
        Passage(_("Players"), [_seat_in_full(scene, player.seat) for player in scene.players]),
        Passage(_("The pyramids"), [tile_line(scene, cell) for cell in in_reading_order(tiles)]),
        Passage(_("Empty places"), [place_line(view, cell) for cell in rim]),
        Passage(_("Off the table"), [pile_line(view), spare_line(view)]),
        Passage(_("Abilities"), [f"{name} – {power}" for name, power in powers if power]),
        Passage(_("Finding your way"), [places_words()]),
    ]


def _turn(scene: Scene[CleocatraView, Selection]) -> list[str]:
    view, box = scene.view, scene.view.setup.edition
    lines = [round_words(scene.undrafted or view), goal_words(box)]
    if view.drawn:
        lines.append(_("Waiting for a place: the {tile}.", tile=tile_name(box, view.drawn)))
    if view.fresh:
        lines.append(_("Just laid: the tile at {place}.", place=place_name(view.fresh)))
    if view.counting:
        lines.append(_("A Rescue from {place} is being counted.", place=place_name(view.counting)))
    if view.inspection:
        lines.append(_("Inspectors still to place: {count}.", count=view.inspection.due))
    if scene.draft:
        lines.append(_("This is the table as it will be once you confirm."))
    return lines


def _seat_in_full(scene: Scene[CleocatraView, Selection], seat: int) -> str:
    out = [cell for cell in scene.view.rescuers[seat] if cell]
    standing = ngettext(
        "Rescuer on {places}.", "Rescuers on {places}.", len(out), places=place_names(out)
    )
    return seat_line(scene, seat) + f" {standing}" * bool(out)


class CleocatraGuide(Guide[CleocatraView, Selection]):
    def meaning(self, scene: Scene[CleocatraView, Selection], move: str) -> Meaning:
        assert scene.actor is not None
        parts = read(move)
        return Meaning(_action(scene, parts), effect(scene.view, scene.actor, parts, scene.players))

    def staging(self, scene: Scene[CleocatraView, Selection], move: str) -> Staging[Selection]:
        taps = CleocatraInput(scene)
        if taps.complete:  # the table offers a bonus action only after Confirm
            return Staging("confirm", drafted=True)
        verb, source, cell, rival = read(move)
        if cell is None:
            return Staging(f"action-{DRAW}")
        if source is None:
            return Staging(taps.control_id(cell), None if verb in DUTIES else Selection(verb))
        alike = [other for other in taps.moves if other[:2] == (verb, source)]
        if verb == INSPECT and len(alike) == 1:
            return Staging(taps.control_id(source))
        if verb == SWAP and sum(other.cell == cell for other in alike) > 1:
            return Staging(f"rival-{rival}", Selection(verb, source=source, target=cell))
        return Staging(taps.control_id(cell), Selection(verb, source=source))

    def groups(self, scene: Scene[CleocatraView, Selection], move: str) -> list[str]:
        verb, source, cell, _rival = read(move)
        tiles = dict(scene.view.tiles)
        headings = [] if verb in DUTIES else [action_words(verb)[0]]
        if source:
            tile = tile_name(scene.view.setup.edition, tiles[source].colour)
            headings.append(_("From the {tile} at {place}", tile=tile, place=place_name(source)))
        if cell and verb in (PLACE, SEARCH):
            shape = shape_of(frozenset(tiles))
            if len(shape.landings[source] if source else shape.rim) > LONGEST_LIST:
                headings.append(_("To row {number}", number=row_name(cell[1])))
        return headings

    def position(self, scene: Scene[CleocatraView, Selection]) -> list[Passage]:
        return _passages(scene)


GUIDE = CleocatraGuide()
