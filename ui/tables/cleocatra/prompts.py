"""What the player must do next."""

from engine.games.cleocatra.moves import (
    COUNT,
    DISPATCH,
    ENTER,
    HERD,
    INSPECT,
    PLACE,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM,
)
from engine.games.cleocatra.state import BONUS, SECOND, CleocatraView
from ui.i18n import _
from ui.tables.cleocatra.composer import Composer
from ui.tables.cleocatra.story import rescue_sum
from ui.tables.cleocatra.words import tile_name
from ui.tables.scene import Scene


def prompt(scene: Scene[CleocatraView, str]) -> str:
    assert scene.actor is not None
    view, composer = scene.view, Composer(scene)
    name = scene.players[scene.actor].name
    if composer.complete:
        rescues = [event.values for event in scene.drafted if event.code == "cats_rescued"]
        if rescues:
            return _("{sum}. Confirm?", sum=rescue_sum(rescues[-1]))
        return _("{name}, confirm, or cancel to try something else.", name=name)
    if composer.duty == PLACE and view.drawn:
        tile = tile_name(view.setup.edition, view.drawn)
        return _("{name}, tap a place for the {tile} you drew.", name=name, tile=tile)
    if composer.tile:
        return _("{name}, choose what to do with this tile.", name=name)
    if composer.verb:
        return _mid_move(composer)
    if view.stage == BONUS:
        return _("{name}, take one bonus action.", name=name)
    if view.stage == SECOND:
        return _("{name}, second action: add a rescuer, or score.", name=name)
    return _("{name}, your first action: tap a button or a lit tile.", name=name)


def _mid_move(composer: Composer) -> str:
    verb = composer.verb
    moves = [move for move in composer.moves if move.verb == verb]
    if not moves:
        return _impossible(verb)
    if composer.target:
        return _("Choose whom to swap with.")
    if moves[0].source and not composer.source:
        return {
            SEARCH: _("Tap the tile to move."),
            HERD: _("Tap the rescuer who will take a step."),
            SWAP: _("Tap your rescuer on Bastet."),
            INSPECT: _("Tap an inspector (an eye): he will come and block another tile."),
            ENTER: _("You are blocked: tap a rescuer to pick it up."),
        }[verb]
    return {
        SEARCH: _("Tap the tile’s new place."),
        HERD: _("Tap the tile to step onto."),
        SWAP: _("Tap the rival’s rescuer."),
        INSPECT: _("Princess: tap a tile for an inspector."),
        ENTER: _("You are blocked: put a rescuer on any lit tile."),
        COUNT: _("One tile of a colour counts: tap it. An assistant on it scores, then goes home."),
        DISPATCH: _("Tap the tile that you have just laid."),
        TEAM: _("Tap a tile beside one of your rescuers."),
        RESCUE: _("Tap the rescuer who will score."),
    }[verb]


def _impossible(verb: str) -> str:
    """What the action needs. A tap on a tile then brings the engine's own reason."""
    return {
        SEARCH: _("No tile can move now: it must be empty, and hold nothing together."),
        HERD: _("None of your rescuers has a neighbouring tile with room."),
        SWAP: _("A swap needs your rescuer on Bastet, and a rival who can trade places."),
        DISPATCH: _("A Dispatch needs a tile just laid, with room, and a rescuer in supply."),
        TEAM: _("Teaming up needs room beside one of your rescuers, and another in supply."),
        RESCUE: _("A Rescue needs a rescuer of yours on a tile with no inspector."),
    }[verb]
