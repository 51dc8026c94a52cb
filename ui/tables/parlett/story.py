"""The events of `parlett` in plain words."""

from collections.abc import Iterable, Sequence

from engine.events import Event
from engine.games.parlett import events
from engine.games.parlett.components import Box
from engine.games.parlett.mechanics.bidding import tied_potions
from ui.i18n import _, listing, ngettext
from ui.tables.parlett.pieces.faces import bid_name, face
from ui.tables.scene import Player
from ui.tables.table import Headline


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    """The event's line in the log, or nothing."""
    match event:
        case events.RoundStarted(round=number):
            return _("Round {number} begins.", number=number)
        case events.CardTurned(card=card):
            return _("Up for bids: {card}.", card=face(box, card).called)
        case events.BidsShown(bids=bids):
            return f"{bids_line(bids, players)} {verdict(event, box, players)}"
        case events.BidAgain():
            return _("No Gaul was played: bid again, without Dogmatix.")
        case events.CardWon():
            return _capture(event, box, players)
        case events.IdefixReturned(seats=seats) if len(seats) > 1:
            return _("The dogs get in each other’s way: they all go back to their hands.")
        case events.IdefixReturned():
            return _("The pile is empty: Dogmatix goes back to the hand.")
        case events.IdefixLooks(seat=seat):
            return _("{name} sends Dogmatix to sniff at the next card.", name=players[seat].name)
        case events.IdefixChose():
            return _placing(event, box, players)
        case events.IdefixLeftAlone(seat=seat):
            name = players[seat].name
            return _("{name} has only Dogmatix left, and must discard him.", name=name)
        case events.LastCardsDrawn(seat=seat, cards=drawn):
            name, cards = players[seat].name, listing(face(box, card).called for card in drawn)
            return _("Only {name} has cards left, and draws {cards}.", name=name, cards=cards)
        case events.RoundScored(round=number, points=points):
            scores = _by_player(zip(map(str, points), players, strict=True))
            return _("Points for round {number}: {points}.", number=number, points=scores)
    return ""


def cards_for(seat: int, told: Sequence[Event]) -> list[str]:
    """The cards of the pile that these events give to a seat."""
    cards: list[str] = []
    for event in told:
        match event:
            case events.LastCardsDrawn() if event.seat == seat:
                cards += event.cards
            case events.CardWon(seat=owner) | events.IdefixChose(receiver=owner) if owner == seat:
                cards.append(event.card)
    return cards


def starts_entry(event: Event, entry: Sequence[Event]) -> bool:
    """Whether the event opens an entry of the log. Each card of the pile has one."""
    if isinstance(event, events.CardTurned):
        return not isinstance(entry[-1], events.RoundStarted)
    return isinstance(
        event,
        events.RoundStarted | events.IdefixLooks | events.LastCardsDrawn | events.RoundScored,
    )


def headline(entry: Sequence[Event], box: Box, players: Sequence[Player]) -> Headline:
    """Who got which card, in short."""
    for event in reversed(entry):
        match event:
            case (
                events.CardWon(seat=seat, card=card) | events.IdefixChose(receiver=seat, card=card)
            ):
                name, got = players[seat].name, face(box, card)
                if got.is_pirate:
                    return Headline(seat, _("{name} gets a Pirate", name=name))
                return Headline(seat, _("{name} catches {card}", name=name, card=got.called))
            case events.IdefixLooks(seat=seat):
                return Headline(seat, _("Sniff, sniff!"))
            case events.LastCardsDrawn(seat=seat, cards=cards):
                name = players[seat].name
                return Headline(
                    seat,
                    ngettext(
                        "{name} draws {n} card", "{name} draws {n} cards", len(cards), name=name
                    ),
                )
            case events.RoundScored(round=number):
                return Headline(None, _("End of round {number}", number=number))
    return Headline(None, "")


def bids_line(bids: Sequence[int | None], players: Sequence[Player]) -> str:
    """Who bid what. A seat whose bid is None is left out."""
    known = zip(bids, players, strict=True)
    named = ((bid_name(card), player) for card, player in known if card is not None)
    return _("Bids: {bids}.", bids=_by_player(named))


def _by_player(values: Iterable[tuple[str, Player]]) -> str:
    """List each value with its player. A word parts them, since a name may end in a number."""
    return ", ".join(_("{value} for {name}", value=v, name=player.name) for v, player in values)


def verdict(event: events.BidsShown, box: Box, players: Sequence[Player]) -> str:
    """Why the winner of the bids won."""
    if event.winner is None:
        return _("Nothing but dogs!")
    name, value = players[event.winner].name, event.bids[event.winner]
    if event.decided_by == "value":
        return _("{name} is strongest, with the {value}.", name=name, value=value)
    if event.decided_by == "marker":
        return _("Same card, same potions! The tie-break token picks {name}.", name=name)
    potions = tied_potions(box, event.bids)
    most = potions.pop(event.winner)
    return _(
        "A tie at {value}: {name} has more potions, {most} against {second}.",
        name=name,
        value=value,
        most=most,
        second=max(potions.values()),
    )


def _capture(event: events.CardWon, box: Box, players: Sequence[Player]) -> str:
    name, card = players[event.seat].name, face(box, event.card).called
    if (value := dict(event.discards).get(event.seat)) is not None:
        return _("{name} takes {card} and discards the {value}.", name=name, card=card, value=value)
    return ngettext(
        "{name} takes {card}. The other Gaul is discarded.",
        "{name} takes {card}. The other Gauls are discarded.",
        len(event.discards),
        name=name,
        card=card,
    )


def _placing(event: events.IdefixChose, box: Box, players: Sequence[Player]) -> str:
    name, card = players[event.seat].name, face(box, event.card).called
    if event.receiver == event.seat:
        told = _("{name} keeps {card}.", name=name, card=card)
    else:
        receiver = players[event.receiver].name
        told = _("{name} gives {card} to {receiver}.", name=name, card=card, receiver=receiver)
    fate = _("Dogmatix is discarded.") if event.idefix_spent else _("Dogmatix comes back.")
    return f"{told} {fate}"
