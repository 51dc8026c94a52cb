"""The events of `egypt` in words, and how long each stays on the table."""

from collections.abc import Sequence
from math import inf

from engine.events import Event, SeatEvent
from engine.games.egypt.components import Box
from engine.games.egypt.events import (
    CardDiscarded,
    CardsDealt,
    CardTraded,
    HandSeen,
    PalaceReached,
    PapyrusDrawn,
    PapyrusUsed,
    PawnMoved,
    PawnPushed,
    PileTurned,
    VillageReached,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.scoring import race_of
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.tables.egypt.moments import view_before
from ui.tables.egypt.pieces import names
from ui.tables.egypt.pieces.faces import called, wall_words
from ui.tables.scene import Player
from ui.tables.table import Headline

_PAUSES: dict[type[Event], int] = {
    CardsDealt: 700,
    PalaceReached: 1900,
    VillageReached: 1500,
    WallPlaced: 1800,
    WallLifted: 1600,
    WallShifted: 1600,
    CardDiscarded: 1400,
    CardTraded: 1100,
    PapyrusDrawn: 1400,
    PapyrusUsed: 1400,
    HandSeen: 1500,
}
_STEP, _ARRIVAL = 170, 450  # milliseconds; moments.css walks a pawn at the same rate
_READING_A_HAND = 3500


def tell(event: Event, box: Box, players: Sequence[Player]) -> str:
    """An event as a line of the log, or nothing."""
    if isinstance(event, PileTurned):
        return _("The played cards are turned over, to make a new pile.")
    if not isinstance(event, SeatEvent):
        return ""
    name = players[event.seat].name
    match event:
        case CardsDealt():
            return _("The cards are dealt. {name} starts.", name=name)
        case PawnMoved(route=route):
            return ngettext(
                "{name} moves {n} step, {where}.",
                "{name} moves {n} steps, {where}.",
                len(route) - 1,
                name=name,
                where=names.place_words(route[-1]),
            )
        case PawnPushed(rival=rival, route=route):
            where = names.place_words(route[-1])
            return _(
                "{name} pushes {rival} {where}.", name=name, rival=players[rival].name, where=where
            )
        case PalaceReached():
            return _("{name} reaches the Palace, and turns for home!", name=name)
        case VillageReached():
            return _("{name} is back in the Village!", name=name)
        case WallPlaced() | WallLifted() | WallShifted():
            return _tell_wall(event, box, name)
        case CardDiscarded(card=card):
            return _(
                "{name} can use no card, and discards one: {card}.",
                name=name,
                card=called(box, card),
            )
        case CardTraded(card=card):
            return _("{name} swaps a card: {card}.", name=name, card=called(box, card))
        case PapyrusDrawn(papyrus=str(papyrus)):
            return _("{name} finds a Papyrus: {card}.", name=name, card=called(box, papyrus))
        case PapyrusDrawn():
            return _("{name} finds a Papyrus.", name=name)
        case PapyrusUsed(papyrus=papyrus):
            return _("{name} uses a Papyrus: {card}.", name=name, card=called(box, papyrus))
        case HandSeen(rival=rival, cards=cards) if cards is not None:
            held = names.hand_words(box, cards)
            return _("{rival} holds: {cards}.", rival=players[rival].name, cards=held)
        case HandSeen(rival=rival):
            return _(
                "{name} sees the cards that {rival} holds.", name=name, rival=players[rival].name
            )
    return ""


def _tell_wall(event: WallPlaced | WallLifted | WallShifted, box: Box, name: str) -> str:
    where = names.wall_place_words(box, event.wall)
    words = {"name": name, "wall": wall_words(event.kind), "where": where}
    match event:
        case WallPlaced():
            return _("{name} places {wall} {where}.", **words)
        case WallLifted():
            return _("{name} lifts {wall} {where}, and keeps it.", **words)
        case WallShifted():
            was = names.wall_place_words(box, event.was)
            return _("{name} shifts {wall} that lay {was}. It now lies {where}.", was=was, **words)


def caption(event: Event, view: EgyptView, players: Sequence[Player]) -> str:
    """An event for the status line: what it does, and not where, which the map shows."""
    match event:
        case HandSeen(rival=rival, cards=tuple()):
            return _("{rival} holds these cards.", rival=players[rival].name)
        case PawnMoved(seat=seat, route=route):
            return f"{_steps(route, players[seat].name)}."
        case PawnPushed(seat=seat, rival=rival):
            return _("{name} pushes {rival}!", name=players[seat].name, rival=players[rival].name)
        case WallPlaced() | WallLifted() | WallShifted():
            return _caption_wall(event, view, players)
    return tell(event, view.setup.edition, players)


def _caption_wall(
    event: WallPlaced | WallLifted | WallShifted, view: EgyptView, players: Sequence[Player]
) -> str:
    """The rival whom a wall delays most, or else what its mover gains, or else the bare deed."""
    name, added = players[event.seat].name, _steps_added(view, event)
    rival = max((p for p in players if p.seat != event.seat), key=lambda p: added[p.seat])
    lost, saved = added[rival.seat], -added[event.seat]
    if lost == inf:
        return _("{name} shuts {rival} in!", name=name, rival=rival.name)
    if lost > 0:
        return ngettext(
            "{name} blocks {rival}: {n} more step!",
            "{name} blocks {rival}: {n} more steps!",
            int(lost),
            name=name,
            rival=rival.name,
        )
    if saved == inf:
        return _("{name} breaks out!", name=name)
    if saved > 0:
        return ngettext(
            "{name} clears the way, and saves {n} step!",
            "{name} clears the way, and saves {n} steps!",
            int(saved),
            name=name,
        )
    if isinstance(event, WallShifted):
        return _("{name} shifts {wall}.", name=name, wall=wall_words(event.kind))
    return f"{_deed(event, name)}."


def _steps_added(view: EgyptView, event: Event) -> list[float]:
    """What an event has added to each seat's trip. That of a shut-in pawn is endless."""
    before, after = (
        [inf if trip.steps is None else trip.steps for trip in race_of(seen).trips]
        for seen in (view_before(view, event) or view, view)
    )
    return [0 if now == was else now - was for was, now in zip(before, after, strict=True)]


def headline(turn: Sequence[Event], box: Box, players: Sequence[Player]) -> Headline:
    """A turn in short: its arrival or else what its card did, and the Papyrus that it used."""
    arrivals = [event for event in turn if isinstance(event, PalaceReached | VillageReached)]
    played = [event for event in turn if _deed(event, "")]
    first = next((event for event in turn if isinstance(event, SeatEvent)), None)
    if first is None:
        return Headline(None, "")
    name = players[first.seat].name
    if not arrivals and not played:
        return Headline(first.seat, "")
    words = _arrival(arrivals[-1], name) if arrivals else _deed(played[0], name)
    used = [called(box, event.papyrus) for event in turn if isinstance(event, PapyrusUsed)]
    return Headline(first.seat, " + ".join([words, *used]))


def _arrival(event: PalaceReached | VillageReached, name: str) -> str:
    if isinstance(event, PalaceReached):
        return _("{name} reaches the Palace!", name=name)
    return _("{name} is back in the Village!", name=name)


def _deed(event: Event, name: str) -> str:
    """What a card did, in a few words. Nothing for any other event."""
    match event:
        case PawnMoved(card=str(), route=route):
            return _steps(route, name)
        case WallPlaced(kind=kind):
            return _("{name} places {wall}", name=name, wall=wall_words(kind))
        case WallLifted(kind=kind):
            return _("{name} lifts {wall}", name=name, wall=wall_words(kind))
        case CardDiscarded():
            return _("{name} discards a card", name=name)
    return ""


def _steps(route: Sequence[str], name: str) -> str:
    return ngettext("{name} moves {n} step", "{name} moves {n} steps", len(route) - 1, name=name)


def pause(event: Event) -> int:
    """How many milliseconds an event stays on the table."""
    match event:
        case PawnMoved(route=route) | PawnPushed(route=route):
            return _STEP * (len(route) - 1) + _ARRIVAL
        case HandSeen(cards=tuple()):
            return _READING_A_HAND
    return _PAUSES.get(type(event), 0)
