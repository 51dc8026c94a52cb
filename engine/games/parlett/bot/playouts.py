"""Sensible play at almost no cost, for `hard`'s playouts."""

from collections.abc import Sequence

from engine.games.parlett import rules
from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.legal import playable
from engine.games.parlett.moves import IDEFIX_BIT, cards_in
from engine.games.parlett.scoring import worth_of_copy
from engine.games.parlett.state import ParlettState
from engine.rng import Rng

PLAYOUT_SLOPE = 0.055  # how much of the hand's height each point of a prize deserves


def _plain_gain(box: Box, captured: Sequence[str], roman: str) -> int:
    return worth_of_copy(box, roman, captured.count(roman) + 1)


def _quick_bid(state: ParlettState, seat: int, rng: Rng) -> int:
    """A sensible bid at almost no cost, for playouts."""
    box, prize = state.setup.edition, state.prize
    hand = playable(state, seat)
    gauls = cards_in(hand & ~IDEFIX_BIT)
    if prize is None or prize not in box.values:
        return gauls[rng.below(min(len(gauls), 3))]
    height = (_plain_gain(box, state.captured[seat], prize) - 4) * PLAYOUT_SLOPE
    height += rng.fraction() * 0.4 - 0.2
    if height < 0.1 and hand & IDEFIX_BIT:
        return IDEFIX
    return gauls[min(max(int(height * len(gauls)), 0), len(gauls) - 1)]


def _quick_receiver(state: ParlettState, seat: int, card: str) -> int:
    box = state.setup.edition
    others = [other for other in range(state.setup.players) if other != seat]
    if card not in box.values:
        return max(others, key=lambda other: len(state.captured[other]))
    if _plain_gain(box, state.captured[seat], card) >= 8:
        return seat
    return min(others, key=lambda other: _plain_gain(box, state.captured[other], card))


def play_quickly(state: ParlettState, rng: Rng) -> None:
    """Play one move, for the first seat that is waited for."""
    seat = state.waiting[0]
    if state.peeked is None:
        rules.bid(state, seat, _quick_bid(state, seat, rng), None)
    else:
        rules.place_peeked(state, seat, _quick_receiver(state, seat, state.peeked), None)
