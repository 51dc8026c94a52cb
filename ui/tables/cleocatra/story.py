"""The events of `cleocatra` in plain words."""

from collections.abc import Sequence
from typing import Any

from engine.events import Event
from engine.games.cleocatra.components import CLEOCATRA, Box
from engine.games.cleocatra.moves import DISPATCH, TEAM
from ui.i18n import _, ngettext
from ui.tables.cleocatra.places import place_name
from ui.tables.cleocatra.words import tile_name
from ui.tables.scene import Player


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    values = event.values
    name = players[values["seat"]].name
    tile = tile_name(box, values["colour"]) if "colour" in values else ""
    place, source = (place_name(at) if at else "" for at in map(values.get, ("cell", "source")))
    words = {"name": name, "tile": tile, "place": place, "source": source}
    match event.code:
        case "tile_placed":
            return _("{name} lays a new {tile} at {place}.", **words)
        case "tile_moved":
            return _("{name} moves the {tile} from {source} to {place}.", **words)
        case "rescuer_placed":
            return _arrival(values["action"], words)
        case "rescuers_swapped":
            rival = players[values["rival"]].name
            return _("{name} swaps with {rival}, from {source} to {place}.", rival=rival, **words)
        case "cats_rescued":
            return _("{name} makes a Rescue from {place}: {sum}.", sum=rescue_sum(values), **words)
        case "inspector_placed" if source:
            return _("An inspector moves from {source} to the {tile} at {place}.", **words)
        case "inspector_placed":
            return _("An inspector comes to the {tile} at {place}.", **words)
        case "goal_reached":
            return _("{name} reaches {goal}: this round is the last!", name=name, goal=box.goal)
        case "bonus_granted" if values["usable"]:
            return _("Cleocatra gives a bonus action to {name}, who was last.", name=name)
        case "bonus_granted":
            return _("Cleocatra offers a bonus action to {name}, who has none to take.", name=name)
        case "player_blocked" if values["must_draw"]:
            return _("{name} is blocked, and must draw a tile to make room.", name=name)
        case "player_blocked":
            return _("{name} is blocked, and may put a rescuer wherever it can act.", name=name)
    return ""


def caption(event: Event, box: Box, players: Sequence[Player]) -> str:
    """The table shows where a Rescue is, which leaves room for its sum."""
    values = event.values
    if event.code == "cats_rescued":
        return _("{name} scores: {sum}.", name=players[values["seat"]].name, sum=rescue_sum(values))
    if event.code == "tile_drawn":
        tile = tile_name(box, values["colour"])
        return _("{name} draws a new {tile}.", name=players[values["seat"]].name, tile=tile)
    return tell(event, box, players)


def _arrival(action: str, words: dict[str, str]) -> str:
    if action == DISPATCH:
        return _("{name} dispatches a rescuer to the {tile} at {place}.", **words)
    if action == TEAM:
        return _("{name} teams up on the {tile} at {place}.", **words)
    if words["source"]:
        return _("{name} takes a rescuer from {source} to the {tile} at {place}.", **words)
    return _("{name} puts a rescuer on the {tile} at {place}.", **words)


def points_words(points: int) -> str:
    return ngettext("{n} point", "{n} points", points).replace(" ", "\u00a0")


def rescue_sum(values: dict[str, Any]) -> str:
    terms = [ngettext("{n} cat", "{n} different cats", len(values["tiles"]))]
    if values["assistants"]:
        terms.append(ngettext("{n} assistant", "{n} assistants", len(values["assistants"])))
    if values["ability"] == CLEOCATRA:
        terms.append(_("1 for Cleocatra"))
    unbroken = (term.replace(" ", "\u00a0", 1) for term in terms)
    return " + ".join(unbroken) + " = " + points_words(values["points"])
