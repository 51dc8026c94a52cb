"""The course of a round, from the shuffle to the score sheet."""

from functools import cache

from engine.events import Emit
from engine.games.parlett import events
from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.mechanics.bidding import highest_bid
from engine.games.parlett.moves import FULL_HAND, IDEFIX_BIT
from engine.games.parlett.scoring import score_sheet
from engine.games.parlett.state import ParlettState, Trick

_EVERYONE = [tuple(range(players)) for players in range(6)]


def start_round(state: ParlettState, emit: Emit) -> None:
    """Fill the hands, shuffle the whole pile and turn up its first card (P9)."""
    players = state.setup.players
    state.round += 1
    state.hands = [FULL_HAND] * players
    state.captured = [()] * players
    state.pile = list(state.setup.edition.deck)
    state.rng.shuffle(state.pile)
    if emit:
        emit(events.RoundStarted(state.round))
    _turn_card(state, _EVERYONE[players], emit)


def _turn_card(state: ParlettState, bidders: tuple[int, ...], emit: Emit) -> None:
    if state.turns:
        state.marker = (state.marker + 1) % state.setup.players
    state.prize = state.pile.pop()
    state.waiting = bidders
    if emit:
        emit(events.CardTurned(state.prize))


def bid(state: ParlettState, seat: int, card: int, emit: Emit) -> None:
    """Seal a seat's bid. Nothing that others see changes until all are in (P1)."""
    state.bids[seat] = card
    state.waiting = _without(state.waiting, seat)
    if emit:
        emit(events.BidSealed(seat, card))
    if not state.waiting:
        _show_bids(state, emit)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def _show_bids(state: ParlettState, emit: Emit) -> None:
    prize = state.prize
    assert prize is not None
    bids = tuple(state.bids)
    winner, decided_by = highest_bid(state.setup.edition, bids, state.marker)
    state.bids_shown = True
    state.tricks += (Trick(state.round, prize, bids, winner),)
    if emit:
        emit(events.BidsShown(prize, bids, winner, decided_by))
    if winner is None:
        _bid_again(state, prize, emit)
        return
    _award(state, prize, winner, emit)
    dogs = bids.count(IDEFIX)
    if dogs == 1 and state.pile:
        _peek(state, bids.index(IDEFIX), emit)
        return
    if dogs and emit:  # P3, P4
        seats = tuple(seat for seat, card in enumerate(bids) if card == IDEFIX)
        emit(events.IdefixReturned(seats))
    _finish_trick(state, emit)


def _bid_again(state: ParlettState, prize: str, emit: Emit) -> None:
    """Ask for new bids on the same card, since only Idéfix was played (P4)."""
    state.waiting = tuple(seat for seat, card in enumerate(state.bids) if card is not None)
    _end_turn(state)
    state.idefix_barred = True
    if emit:
        emit(events.BidAgain(prize))


def _award(state: ParlettState, prize: str, winner: int, emit: Emit) -> None:
    """Give the winner the card. A Roman costs the winner's Gaul, and a Pirate everyone else's."""
    if prize in state.setup.edition.values:
        spent = [winner]
    else:
        spent = [seat for seat, card in enumerate(state.bids) if card and seat != winner]
    for seat in spent:
        state.hands[seat] ^= 1 << (state.bids[seat] or 0)
    state.captured[winner] += (prize,)
    state.prize = None
    if emit:
        discards = tuple((seat, state.bids[seat] or 0) for seat in spent)
        emit(events.CardWon(winner, prize, discards))


def _peek(state: ParlettState, seat: int, emit: Emit) -> None:
    """Show the next card to the owner of a lone Idéfix (P2)."""
    state.peeked = state.pile.pop()
    state.waiting = (seat,)
    if emit:
        emit(events.IdefixLooks(seat, state.peeked))


def spends_idefix(box: Box, card: str, kept: bool) -> bool:
    """Whether placing the card costs Idéfix: keeping a Roman does, as does giving a Pirate away."""
    return kept == (card in box.values)


def place_peeked(state: ParlettState, seat: int, receiver: int, emit: Emit) -> None:
    """Give the card that Idéfix found to `receiver`, and end the trick."""
    card = state.peeked
    assert card is not None
    spent = spends_idefix(state.setup.edition, card, kept=receiver == seat)
    if spent:
        state.hands[seat] ^= IDEFIX_BIT
    state.captured[receiver] += (card,)
    state.peeked = None
    state.waiting = ()
    if emit:
        emit(events.IdefixChose(seat, card, receiver, spent))
    _finish_trick(state, emit)


def _end_turn(state: ParlettState) -> None:
    state.turns += 1
    state.bids = [None] * len(state.bids)
    state.bids_shown = state.idefix_barred = False


def _finish_trick(state: ParlettState, emit: Emit) -> None:
    """Clear the bids, then turn up the next card or end the round."""
    _end_turn(state)
    hands = state.hands
    while IDEFIX_BIT in hands:  # P5
        seat = hands.index(IDEFIX_BIT)
        hands[seat] = 0
        if emit:
            emit(events.IdefixLeftAlone(seat))
    bidders = _EVERYONE[len(hands)]
    if 0 in hands:
        bidders = tuple(seat for seat in bidders if hands[seat])
    if state.pile and len(bidders) > 1:  # P6
        _turn_card(state, bidders, emit)
        return
    if state.pile and bidders:
        _draw_for_last_cards(state, bidders[0], emit)
    _score_round(state, emit)


def _draw_for_last_cards(state: ParlettState, seat: int, emit: Emit) -> None:
    count = min(state.hands[seat].bit_count(), len(state.pile))
    cards = tuple(state.pile.pop() for _ in range(count))
    state.captured[seat] += cards
    state.hands[seat] = 0
    if emit:
        emit(events.LastCardsDrawn(seat, cards))


def _score_round(state: ParlettState, emit: Emit) -> None:
    sheets = tuple(score_sheet(state.setup.edition, cards) for cards in state.captured)
    state.sheets += (sheets,)
    if emit:
        points = tuple(sheet.total for sheet in sheets)
        emit(events.RoundScored(state.round, points))
    if state.round < state.setup.option("rounds"):
        start_round(state, emit)
