"""A seat's moves, with the features from which their priors are worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.parlett.bot.appraisal import Appraisal
from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS, KEEP, placing_move
from engine.tactics import Candidates

MOST_BEHIND = 30  # points of rating


class MoveFeatures(NamedTuple):
    rating: int  # in tenths of a point, against the best
    kind: int  # a bid for a Roman, one for a Pirate, Idéfix, keeping a card, or giving it away
    card: int
    lower_cards: int  # in its own hand
    higher_cards: int
    rivals_beaten: int  # the tenths of the rivals' Gauls that are lower
    above_rivals: int  # how far above their highest
    gain: int  # the points that the card at stake is worth to this seat
    rivals_gain: int  # and to the rival who wants it most
    stake: int  # both together
    gauls: int
    more_gauls: int  # than the rival with most
    idefix: int
    rivals_idefix: int


def bid_candidates(appraisal: Appraisal, seat: int, cards: Sequence[int]) -> Candidates:
    """Hands are public, so this serves for any seat."""
    view, ratings = appraisal.view, appraisal.bids(seat, cards)
    best, situation = max(ratings), _situation(appraisal, seat, view.prize or "")
    theirs = [c for rival, hand in enumerate(view.hands) if rival != seat for c in hand if c]
    top, is_pirate = max(theirs, default=0), view.prize not in view.setup.edition.values
    lowest = cards[0] == IDEFIX
    features = [
        MoveFeatures(
            round(10 * max(rating - best, -MOST_BEHIND)),
            2 if card == IDEFIX else int(is_pirate),
            card,
            place - lowest,
            len(cards) - 1 - place,
            10 * sum([other < card for other in theirs]) // max(len(theirs), 1),
            max(card - top, -3),
            *situation,
        )
        for place, (card, rating) in enumerate(zip(cards, ratings, strict=True))
    ]
    return Candidates([BIDS[card] for card in cards], features, 8 + len(cards) + len(theirs))


def placing_candidates(appraisal: Appraisal, seat: int, card: str) -> Candidates:
    """Who may get the card that the seat's Idéfix found."""
    ratings = appraisal.placings(seat, card)
    moves = [placing_move(seat, receiver) for receiver in range(len(ratings))]
    situation = _situation(appraisal, seat, card)
    features = [
        MoveFeatures(
            round(10 * max(rating - max(ratings), -MOST_BEHIND)),
            3 if move == KEEP else 4,
            *(0,) * 5,
            *situation,
        )
        for move, rating in zip(moves, ratings, strict=True)
    ]
    return Candidates(moves, features, 8)


def _situation(appraisal: Appraisal, seat: int, card: str) -> tuple[int, ...]:
    gains, hands = list(appraisal.gains(card)), list(appraisal.view.hands)
    gain, own = round(gains.pop(seat)), hands.pop(seat)
    gauls = len(own) - (IDEFIX in own)
    return (
        gain,
        round(max(gains)),
        gain + round(max(gains)),
        gauls,
        gauls - max([len(hand) - (IDEFIX in hand) for hand in hands]),
        IDEFIX in own,
        any(IDEFIX in hand for hand in hands),
    )
