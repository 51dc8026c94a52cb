"""The events of `parlett` in plain words."""

from collections.abc import Sequence
from typing import Any

from engine.events import Event
from engine.games.parlett.components import Box
from ui.i18n import _, listing, ngettext
from ui.tables.parlett.faces import bid_name, face
from ui.tables.scene import Player


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    values = event.values
    names = [player.name for player in players]
    name = names[values["seat"]] if "seat" in values else ""
    card = face(box, values["card"]).called if "card" in values else ""
    match event.code:
        case "round_started":
            return _("Round {number} begins.", number=values["round"])
        case "card_turned":
            return _("Up for bids: {card}.", card=card)
        case "bids_shown":
            return _bids(values, names) + " " + verdict(values, box, names)
        case "bid_again":
            return _("No Gaul was played: bid again, without Dogmatix.")
        case "card_won":
            return _capture(values, box, names, card)
        case "idefix_returned" if len(values["seats"]) > 1:
            return _("The dogs get in each other’s way: they all go back to their hands.")
        case "idefix_returned":
            return _("The pile is empty: Dogmatix goes back to the hand.")
        case "idefix_looks":
            return _("{name} sends Dogmatix to sniff at the next card.", name=name)
        case "idefix_chose":
            return placing(values, box, names)
        case "idefix_left_alone":
            return _("{name} has only Dogmatix left, and must discard him.", name=name)
        case "last_cards_drawn":
            cards = listing(face(box, drawn).called for drawn in values["cards"])
            return _("Only {name} has cards left, and draws {cards}.", name=name, cards=cards)
        case "round_scored":
            points = ", ".join(f"{n} {p}" for n, p in zip(names, values["points"], strict=True))
            return _("Round {number} is scored: {points}.", number=values["round"], points=points)
    return ""


def _bids(values: dict[str, Any], names: list[str]) -> str:
    bids = zip(names, values["bids"], strict=True)
    shown = ", ".join(f"{name} {bid_name(card)}" for name, card in bids if card is not None)
    return _("Bids: {bids}.", bids=shown)


def verdict(values: dict[str, Any], box: Box, names: Sequence[str]) -> str:
    """Why the winner of the bids won."""
    winner, bids = values["winner"], values["bids"]
    if winner is None:
        return _("Nothing but dogs!")
    name, value = names[winner], bids[winner]
    if values["decided_by"] == "value":
        return _("{name} is highest, with {value}.", name=name, value=value)
    if values["decided_by"] == "marker":
        return _("A tie at {value}, potions too: the marker picks {name}.", name=name, value=value)
    tied = [seat for seat, card in enumerate(bids) if card == value]
    most, second, *_rest = sorted((box.gauls[seat].potions[value] for seat in tied), reverse=True)
    return _(
        "A tie at {value}: {name} has more potions, {most} against {second}.",
        name=name,
        value=value,
        most=most,
        second=second,
    )


def _capture(values: dict[str, Any], box: Box, names: list[str], card: str) -> str:
    name, discards = names[values["seat"]], values["discards"]
    if values["card"] in box.values:
        value = discards[0][1]
        return _("{name} takes {card} and discards the {value}.", name=name, card=card, value=value)
    return ngettext(
        "{name} takes {card}. The other Gaul is discarded.",
        "{name} takes {card}. The other Gauls are discarded.",
        len(discards),
        name=name,
        card=card,
    )


def placing(values: dict[str, Any], box: Box, names: Sequence[str]) -> str:
    name, card = names[values["seat"]], face(box, values["card"]).called
    if values["receiver"] == values["seat"]:
        told = _("{name} keeps {card}.", name=name, card=card)
    else:
        receiver = names[values["receiver"]]
        told = _("{name} gives {card} to {receiver}.", name=name, card=card, receiver=receiver)
    fate = _("Dogmatix is discarded.") if values["idefix_spent"] else _("Dogmatix comes back.")
    return f"{told} {fate}"
