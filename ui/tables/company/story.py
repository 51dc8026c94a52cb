"""The events of `company` in plain words."""

from collections.abc import Sequence
from typing import Any

from engine.events import Event
from engine.games.company.components import ALBUM_WORTH, HELMET_WORTH, Box
from engine.games.company.mechanics.vocabulary import COLOURS
from ui.i18n import _, listing, local, ngettext
from ui.tables.company import phrases
from ui.tables.company.faces import book
from ui.tables.scene import Player


def prize(values: dict[str, Any]) -> int:
    """Of an `album_won` event."""
    return ALBUM_WORTH + sum(int(values[helmet]) * worth for helmet, worth in HELMET_WORTH.items())


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    """For the log and the ear: what is done to a character also says on which side."""
    values = event.values
    if "owner" not in values:
        return brief(event, box, players)
    words = {
        "name": players[values["seat"]].name,
        "card": local(box.characters[values["card"]].name),
        "owner": players[values["owner"]].name,
        "album": local(box.albums[values["album"]].name),
    }
    words["where"] = _("on {owner}’s side of “{album}”", **words)
    if values["owner"] == values["seat"]:
        words["where"] = _("on their own side of “{album}”", **words)
    match event.code:
        case "potion_given":
            force = values["force"]
            return _("{name} gives {card} a potion {where}: force {force}!", force=force, **words)
        case "knocked_out":
            return _("{name} knocks out {card} {where}.", **words)
        case "revived":
            return _("{name} revives {card} {where}.", **words)
        case "eliminated":
            return _("{name} eliminates {card} {where}.", **words)
    words["camp"] = phrases.camp_name(COLOURS[values["from_side"] % 2])
    if values["from_side"] // 2 == values["side"] // 2:
        return _("{name} calls {card} from the opposite side of “{album}”.", **words)
    return _("{name} calls {card} to “{album}”, from the {camp} of another album.", **words)


def brief(event: Event, box: Box, players: Sequence[Player]) -> str:
    """For the status line, while the table shows where."""
    values = event.values
    name = players[values["seat"]].name if "seat" in values else ""
    card = local(box.characters[values["card"]].name) if "card" in values else ""
    album = local(box.albums[values["album"]].name) if "album" in values else ""
    what = phrases.thing(values["token"]) if "token" in values else ""
    match event.code:
        case "albums_laid":
            albums = (_("“{album}”", album=local(box.albums[a].name)) for a in values["albums"])
            return _("The first albums are {albums}.", albums=listing(albums))
        case "cards_drawn" if event.move:
            return _drawing(values, box, name)
        case "discards_shuffled":
            return _("The discards are shuffled into a new pile.")
        case "character_announced":
            return _(
                "{name} must pay to play {card} on “{album}”.", name=name, card=card, album=album
            )
        case "character_played":
            return _("{name} plays {card} on “{album}”.", name=name, card=card, album=album)
        case "power_used":
            return _("{name} uses {card}’s power.", name=name, card=card)
        case "power_declined":
            return _("{name} does without {card}’s power.", name=name, card=card)
        case "card_discarded" if values["by_lot"]:
            return _("{name} loses {card}, picked at random.", name=name, card=card)
        case "card_discarded":
            return _("{name} discards {what}.", name=name, what=card)
        case "token_discarded":
            return _("{name} discards {what}.", name=name, what=what)
        case "token_gained":
            return _("{name} gains {what}.", name=name, what=what)
        case "bonus_announced":
            return _("{name} chooses to draw and use a bonus.", name=name)
        case "bonus_spent":
            return _("{name} uses {what}.", name=name, what=what)
        case "hand_refreshed" if not values["kept"]:
            return _("{name} keeps no card.", name=name)
        case "hand_refreshed":
            kept = values["kept"]
            return ngettext("{name} keeps {n} card.", "{name} keeps {n} cards.", kept, name=name)
        case "refresh_announced":
            return _("{name} chooses new cards.", name=name)
        case "potion_given":
            force = values["force"]
            return _(
                "{name} gives {card} a potion: force {force}!", name=name, card=card, force=force
            )
        case "knocked_out":
            return _("{name} knocks out {card}.", name=name, card=card)
        case "revived":
            return _("{name} revives {card}.", name=name, card=card)
        case "eliminated":
            return _("{name} eliminates {card}.", name=name, card=card)
        case "called":
            return _("{name} calls {card} to “{album}”.", name=name, card=card, album=album)
        case "rule_applies":
            return _("“{album}”: {rule}", album=album, rule=book(box, values["album"]).rule)
        case "album_won":
            return _(
                "{name} wins “{album}”, {force} to {other}: {sesterces} sesterces.",
                name=name,
                album=album,
                force=values["forces"][0],
                other=values["forces"][1],
                sesterces=prize(values),
            )
        case "album_cleared":
            return _clearing(values, box)
        case "loser_consoled":
            return _("{name} lost the album, and takes a bonus.", name=name)
        case "album_revealed":
            return _("{name} reveals “{album}”.", name=name, album=album)
        case "album_oriented":
            camp = phrases.camp_name(values["colour"])
            return _("{name} takes the {camp} on “{album}”.", name=name, camp=camp, album=album)
        case "match_won":
            return _("{name} has {count} sesterces!", name=name, count=values["sesterces"])
    return ""


def _drawing(values: dict[str, Any], box: Box, name: str) -> str:
    if "cards" in values:
        what = listing(local(box.characters[card].name) for card in values["cards"])
    else:
        what = phrases.thing("card", len(values["backs"]))
    return _("{name} draws {what}.", name=name, what=what)


def _clearing(values: dict[str, Any], box: Box) -> str:
    cards = [local(box.characters[card].name) for _owner, card in values["returned"]]
    if not cards:
        return _("The album’s characters are discarded.")
    return ngettext(
        "{cards} goes back to the hand. The others are discarded.",
        "{cards} go back to their hands. The others are discarded.",
        len(cards),
        cards=listing(cards),
    )
