"""The course of a round, from the shuffle to the score sheet."""

from functools import cache

from engine.events import Emit
from engine.games.parlett import events
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import FULL_HAND, IDEFIX_BIT
from engine.games.parlett.scoring import score_sheet
from engine.games.parlett.state import ParlettState, Trick

_EVERYONE = [tuple(range(players)) for players in range(6)]


def start_round(state: ParlettState, emit: Emit) -> None:
    """P9: full hands, and the whole pile shuffled."""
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
    """P1: a bid changes nothing that others see until all are in."""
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
    winner, decided_by = _highest_gaul(state)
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
    _settle(state, emit)


def _highest_gaul(state: ParlettState) -> tuple[int | None, events.DecidedBy | None]:
    """The winner, and what decided: value, then potions, then the marker (P10)."""
    bids = state.bids
    top = IDEFIX
    for card in bids:
        if card and card > top:
            top = card
    if top == IDEFIX:
        return None, None
    if bids.count(top) == 1:
        return bids.index(top), "value"
    return _break_tie(state, top)


def _break_tie(state: ParlettState, top: int) -> tuple[int, events.DecidedBy]:
    bids, gauls = state.bids, state.setup.edition.gauls
    potions = {seat: gauls[seat].potions[top] for seat, card in enumerate(bids) if card == top}
    most = max(potions.values())
    tied = [seat for seat, count in potions.items() if count == most]
    if len(tied) == 1:
        return tied[0], "potions"
    return min(tied, key=lambda seat: (seat - state.marker) % len(bids)), "marker"


def _bid_again(state: ParlettState, prize: str, emit: Emit) -> None:
    """P4: only Idéfix was played."""
    state.waiting = tuple(seat for seat, card in enumerate(state.bids) if card is not None)
    _end_turn(state)
    state.idefix_barred = True
    if emit:
        emit(events.BidAgain(prize))


def _award(state: ParlettState, prize: str, winner: int, emit: Emit) -> None:
    """A Roman costs the winner's Gaul; a Pirate costs everyone else's."""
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
    """P2: a lone Idéfix looks at the next card."""
    state.peeked = state.pile.pop()
    state.waiting = (seat,)
    if emit:
        emit(events.IdefixLooks(seat, state.peeked))


def place_peeked(state: ParlettState, seat: int, receiver: int, emit: Emit) -> None:
    """Idéfix is spent on keeping a Roman, or on giving a Pirate away."""
    card = state.peeked
    assert card is not None
    spent = (receiver == seat) == (card in state.setup.edition.values)
    if spent:
        state.hands[seat] ^= IDEFIX_BIT
    state.captured[receiver] += (card,)
    state.peeked = None
    state.waiting = ()
    if emit:
        emit(events.IdefixChose(seat, card, receiver, spent))
    _settle(state, emit)


def _end_turn(state: ParlettState) -> None:
    state.turns += 1
    state.bids = [None] * len(state.bids)
    state.bids_shown = state.idefix_barred = False


def _settle(state: ParlettState, emit: Emit) -> None:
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
