"""What the status line tells the player to do, and why a move is refused."""

from engine.errors import Problem
from engine.games.cleocatra.events import CatsRescued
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
    read,
)
from engine.games.cleocatra.state import BONUS, SECOND
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra.input import CleocatraInput, Selection
from ui.tables.cleocatra.pieces.descriptions import pile_line
from ui.tables.cleocatra.pieces.names import goal_words, rescue_sum, tile_name, tile_words
from ui.tables.cleocatra.pieces.places import place_name
from ui.tables.scene import Scene


def prompt(scene: Scene[CleocatraView, Selection]) -> str:
    assert scene.actor is not None
    view, taps = scene.view, CleocatraInput(scene)
    name = scene.players[scene.actor].name
    if taps.complete:
        rescues = [event.count for event in scene.drafted if isinstance(event, CatsRescued)]
        if rescues:
            return _("{sum}. Confirm?", sum=rescue_sum(rescues[-1]))
        return _("{name}, confirm, or cancel to try something else.", name=name)
    if taps.duty == PLACE and view.drawn:
        tile = tile_name(view.setup.edition, view.drawn)
        return _("{name}, tap a place for the {tile} you drew.", name=name, tile=tile)
    if taps.tile:
        return _("{name}, choose what to do with this tile.", name=name)
    if taps.verb:
        return _mid_move(taps)
    if view.stage == BONUS:
        return _("{name}, take one bonus action.", name=name)
    if view.stage == SECOND:
        return _("{name}, second action: add a rescuer, or score.", name=name)
    return _("{name}, your first action: tap a button or a lit tile.", name=name)


def _mid_move(taps: CleocatraInput) -> str:
    verb = taps.verb
    moves = [move for move in taps.moves if move.verb == verb]
    if not moves:
        return _impossible(verb)
    if taps.target:
        return _("Choose whom to swap with.")
    if moves[0].source and not taps.source:
        return {
            SEARCH: _("Tap the tile to move."),
            HERD: _("Tap the rescuer who will take a step."),
            SWAP: _("Tap your rescuer on Bastet."),
            INSPECT: _("Tap an inspector (a big eye): he will come and block another tile."),
            ENTER: _("You are blocked: tap a rescuer to pick it up."),
        }[verb]
    return {
        SEARCH: _("Tap the tile’s new place."),
        HERD: _("Tap the tile to step onto."),
        SWAP: _("Tap the rival’s rescuer."),
        INSPECT: _("Princess: tap a tile for an inspector."),
        ENTER: _("You are blocked: put a rescuer on any lit tile."),
        COUNT: _("These tiles have the same colour. Tap the one to count."),
        DISPATCH: _("Tap the tile that you have just laid."),
        TEAM: _("Tap a tile beside one of your rescuers."),
        RESCUE: _("Tap the rescuer who will score."),
    }[verb]


def _impossible(verb: str) -> str:
    """What an action needs, when it has no legal move."""
    return {
        SEARCH: _("No tile can move: each is in use, or holds the others together."),
        HERD: _("None of your rescuers has a neighbouring tile with room."),
        SWAP: _("A swap needs your rescuer on Bastet, and a rival who can trade places."),
        DISPATCH: _("First lay or move a tile. Then a spare rescuer can go on it."),
        TEAM: _("You need a spare rescuer, and room next to one of yours."),
        RESCUE: _("A Rescue needs a rescuer of yours on a tile with no inspector."),
    }[verb]


def explain(problem: Problem, scene: Scene[CleocatraView, Selection]) -> str | None:
    """Why a move is refused, if the code is this game's. A first tap also names the ability."""
    reason = _refusal_words(problem.code)
    if reason is None or scene.selection:
        return reason
    move = read(problem.values["move"])
    cell = move.source or move.cell
    return f"{reason} {_ability_at(scene.view, place_name(cell))}".strip() if cell else reason


def remark(about: str, scene: Scene[CleocatraView, Selection]) -> str:
    """The answer to a tap that makes no move. `about` is a thing, a verb or a tile's place."""
    if about == "pile":
        return pile_line(scene.view)
    if about == "inspectors":
        if scene.view.advanced:
            return _("Nobody can score from an inspector’s tile. Only Mafdat moves with him on.")
        return _("Nobody can score from an inspector’s tile, or move it.")
    if about == HERD:
        return _("No tile beside that rescuer has room for it.")
    if about == SWAP:
        return _impossible(SWAP)
    if about == "track":
        return goal_words(scene.view.setup.edition)
    return _ability_at(scene.view, about)


def _ability_at(view: CleocatraView, place: str) -> str:
    colour = next((tile.colour for cell, tile in view.tiles if place_name(cell) == place), None)
    return tile_words(view.setup.edition, colour, view.advanced) if colour else ""


def _refusal_words(code: str) -> str | None:
    return {
        "tile_is_occupied": _("That tile is occupied, so it cannot be moved."),
        "tile_is_surrounded": _("That tile is surrounded, so it cannot be moved."),
        "would_split_the_pyramids": _("Moving that tile would split the pyramids in two."),
        "no_second_action": _("After that, you could not finish your turn."),
        "inspector_present": _("An inspector is on that tile."),
        "pile_is_empty": _("The pile is empty."),
        "place_is_taken": _("A tile is there already: pick an empty place."),
        "must_touch_the_pyramids": _("There the tile would touch no other."),
        "no_rescuer_of_yours_there": _("You have no rescuer on that tile."),
        "no_rescuer_in_supply": _("All your rescuers are out. A Rescue brings some back."),
        "already_yours": _("You have a rescuer on that tile already."),
        "tile_is_full": _("That tile is full: two rescuers at most."),
        "not_beside_your_rescuer": _("That tile is not beside your rescuer."),
        "dispatch_needs_the_tile_just_laid": _(
            "A Dispatch goes to a tile that you have just laid."
        ),
        "must_pick_the_tile_to_count": _("Pick one of the lit tiles: only one of a colour counts."),
        "blocked_player_must_draw": _("You are blocked: begin with an Expedition."),
        "must_pick_an_inspector": _("No inspector is spare: pick one to move."),
        "inspector_moves_only_once": _("That inspector has just moved."),
        "inspector_cannot_go_there": _("An inspector has just left that tile."),
        "swap_needs_bastet": _("A swap needs your rescuer on a Bastet tile."),
        "no_rival_there": _("There is no rival’s rescuer to swap with there."),
        "two_of_one_player": _("Nobody may have two rescuers on one tile."),
    }.get(code)
