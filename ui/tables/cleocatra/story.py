"""The events of `cleocatra` in plain words."""

from collections.abc import Sequence
from typing import Any

from engine.events import SeenEvent
from engine.games.cleocatra.components import CLEOCATRA, Box
from engine.games.cleocatra.moves import DISPATCH, HERD, TEAM
from ui.frame.table import Player
from ui.i18n import _, ngettext
from ui.tables.cleocatra.words import tile_name


def tell(event: SeenEvent, box: Box, players: Sequence[Player]) -> str:
    values = event.values
    name = players[values["seat"]].name
    tile = tile_name(box, values["colour"]) if "colour" in values else ""
    match event.code:
        case "tile_placed":
            return _("{name} lays a new {tile}.", name=name, tile=tile)
        case "tile_moved":
            return _("{name} moves one {tile}.", name=name, tile=tile)
        case "rescuer_placed":
            return _arrival(values["action"], name, tile)
        case "rescuers_swapped":
            rival = players[values["rival"]].name
            return _("{name} and {rival} swap rescuers.", name=name, rival=rival)
        case "cats_rescued":
            return _("{name} makes a Rescue: {sum}.", name=name, sum=rescue_sum(values))
        case "inspector_placed" if values["source"]:
            return _("An inspector moves to the {tile}.", tile=tile)
        case "inspector_placed":
            return _("An inspector arrives on the {tile}.", tile=tile)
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


def _arrival(action: str, name: str, tile: str) -> str:
    if action == DISPATCH:
        return _("{name} dispatches a rescuer to the {tile}.", name=name, tile=tile)
    if action == TEAM:
        return _("{name} teams up on the {tile}.", name=name, tile=tile)
    if action == HERD:
        return _("{name} herds a rescuer to the {tile}.", name=name, tile=tile)
    return _("{name} puts a rescuer on the {tile}.", name=name, tile=tile)


def rescue_sum(values: dict[str, Any]) -> str:
    terms = [ngettext("{n} cat", "{n} different cats", len(values["tiles"]))]
    if values["assistants"]:
        terms.append(ngettext("{n} assistant", "{n} assistants", len(values["assistants"])))
    if values["ability"] == CLEOCATRA:
        terms.append(_("1 for Cleocatra"))
    total = ngettext("{n} point", "{n} points", values["points"])
    return " + ".join(terms) + " = " + total.replace(" ", "\u00a0")
