"""`cleocatra` in words, under either set of rules."""

from engine.games.cleocatra.lattice import shape_of
from engine.games.cleocatra.moves import (
    COUNT,
    DISPATCH,
    DRAW,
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
    write,
)
from engine.games.cleocatra.state import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra.composer import DUTIES, Composer
from ui.tables.cleocatra.effects import effect
from ui.tables.cleocatra.places import place_name, row_name
from ui.tables.cleocatra.position import passages
from ui.tables.cleocatra.words import action_words, tile_name
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.move_list import LONGEST_LIST
from ui.tables.scene import Scene


def _action(scene: Scene[CleocatraView, str], move: Move) -> str:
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


class CleocatraGuide(Guide[CleocatraView, str]):
    def meaning(self, scene: Scene[CleocatraView, str], move: str) -> Meaning:
        assert scene.actor is not None
        parts = read(move)
        return Meaning(_action(scene, parts), effect(scene.view, scene.actor, parts, scene.players))

    def staging(self, scene: Scene[CleocatraView, str], move: str) -> Staging[str]:
        composer = Composer(scene)
        if composer.complete:  # the table offers a bonus action only after Confirm
            return Staging("confirm", drafted=True)
        verb, source, cell, rival = read(move)
        if cell is None:
            return Staging(f"action-{DRAW}")
        if source is None:
            return Staging(composer.control_id(cell), "" if verb in DUTIES else verb)
        alike = [other for other in composer.moves if other[:2] == (verb, source)]
        if verb == INSPECT and len(alike) == 1:
            return Staging(composer.control_id(source))
        if verb == SWAP and sum(other.cell == cell for other in alike) > 1:
            return Staging(f"rival-{rival}", write(verb, cell, source))
        return Staging(composer.control_id(cell), write(verb, source))

    def groups(self, scene: Scene[CleocatraView, str], move: str) -> list[str]:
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

    def position(self, scene: Scene[CleocatraView, str]) -> list[Passage]:
        return passages(scene)


GUIDE = CleocatraGuide()
