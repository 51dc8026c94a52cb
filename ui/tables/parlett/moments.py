"""What a beat shows: why a bid won, and how the faces react. None of it depends on a secret."""

from typing import NamedTuple

from engine.events import Event
from engine.games.parlett import events
from engine.games.parlett.components import Box
from engine.games.parlett.mechanics.bidding import tied_potions
from engine.games.parlett.view import ParlettView
from ui.cast.portrait import Mood


class Duel(NamedTuple):
    """The winning bid, and the best of the others."""

    value: int
    second: int  # 0 if no other Gaul was played
    potions: list[int]  # those of the bids that tie, the most first


def duel(beat: Event | None, box: Box) -> Duel | None:
    """The bids to compare, if this beat shows a winner."""
    if not isinstance(beat, events.BidsShown) or beat.winner is None:
        return None
    value, second, *_others = sorted((card or 0 for card in beat.bids), reverse=True)
    return Duel(value, second, sorted(tied_potions(box, beat.bids).values(), reverse=True))


def seat_moods(beat: Event | None, box: Box) -> dict[int, Mood]:
    """The mood of each seat that the event does not leave calm."""
    match beat:
        case events.BidsShown(card=card, bids=bids, winner=int(winner)):
            beaten: Mood = "sulky" if card in box.values else "pleased"
            moods = {seat: beaten for seat, bid in enumerate(bids) if bid}
            return moods | {winner: "pleased" if card in box.values else "startled"}
        case events.CardWon(seat=seat, card=card) | events.IdefixChose(receiver=seat, card=card):
            return {seat: "pleased" if card in box.values else "sulky"}
        case events.IdefixReturned(seats=seats):
            return dict.fromkeys(seats, "startled")
        case events.IdefixLeftAlone(seat=seat):
            return {seat: "sulky"}
        case events.RoundScored(points=points):
            return {seat: "pleased" for seat, got in enumerate(points) if got == max(points)}
    return {}


def prize_mood(view: ParlettView) -> Mood:
    """A Roman is startled once he is fought over or sniffed out. A Pirate is delighted."""
    if not view.bids_shown:
        return "calm"
    return "startled" if (view.prize or view.peeked) in view.setup.edition.values else "pleased"
