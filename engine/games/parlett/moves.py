"""The text of moves, and hands as bit masks: bit n is the card worth n, bit 0 Idéfix."""

from collections.abc import Iterable
from functools import cache

from engine.games.parlett.components import GAUL_VALUES, IDEFIX

BIDS = ("bid idefix", *(f"bid {value}" for value in GAUL_VALUES))  # by card
CARD_OF_BID = {move: card for card, move in enumerate(BIDS)}
KEEP = "keep"
GIVES = tuple(f"give {seat}" for seat in range(5))  # by seat

IDEFIX_BIT = 1 << IDEFIX
FULL_HAND = (1 << len(BIDS)) - 1


def placing_move(seat: int, receiver: int) -> str:
    """The move by which a seat sends the card that its Idéfix found to `receiver`."""
    return KEEP if receiver == seat else GIVES[receiver]


def receiver_of(move: str, seat: int) -> int:
    """Who gets the card that Idéfix found, when `seat` plays this move."""
    return seat if move == KEEP else GIVES.index(move)


@cache
def cards_in(hand: int) -> tuple[int, ...]:
    return tuple(card for card in range(len(BIDS)) if hand >> card & 1)


@cache
def bids_from(hand: int) -> tuple[str, ...]:
    return tuple(BIDS[card] for card in cards_in(hand))


def hand_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)
