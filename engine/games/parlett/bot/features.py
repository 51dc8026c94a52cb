"""The features from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.parlett.moves import BIDS, IDEFIX_BIT, cards_in
from engine.games.parlett.scoring import score
from engine.games.parlett.state import ParlettState


class SeatFeatures(NamedTuple):
    """One seat's features. Each weighs more as the match nears its end."""

    points: float  # this round's included
    gauls: float
    gauls_squared: float  # a large hand makes sets of its own
    strength: float  # the sum of their values
    highest: float
    idefix: float
    set_hopes: float  # the bonuses that the Romans to come would add
    strong_hopes: float  # the same, with the cards to win them
    pirates: float  # who may yet free better Romans than they would now


def seat_features(state: ParlettState) -> list[SeatFeatures]:
    box, setup, pile = state.setup.edition, state.setup, state.pile
    in_hands = sum(map(int.bit_count, state.hands))
    to_come = min(in_hands, len(pile))
    rounds_left = setup.option("rounds") - state.round
    round_left = to_come / min(len(BIDS) * setup.players, len(box.deck))
    certainty = 0.1 / sqrt(rounds_left + round_left + 0.05)
    usable, will_show = to_come / max(in_hands, 1), to_come / max(len(pile), 1)
    found = []
    for seat, (hand, held) in enumerate(zip(state.hands, state.captured, strict=True)):
        gauls, hopes, pirates = cards_in(hand & ~IDEFIX_BIT), 0.0, 0
        for card in dict.fromkeys(held):
            size = held.count(card)
            if card not in box.values:
                pirates += 1
            elif size + 1 < len(box.set_bonus):
                copies = pile.count(card) * will_show + (card in (state.prize, state.peeked))
                hopes += copies * (box.set_bonus[size + 1] - box.set_bonus[size])
        count, highest = len(gauls), gauls[-1] if gauls else 0
        hopes *= count / (count + 2)
        features = (
            sum([sheets[seat].total for sheets in state.sheets]) + score(box, held),
            usable * count * 10,
            usable * count * count,
            usable * sum(gauls),
            highest,
            usable * (hand & IDEFIX_BIT) * 10,
            hopes,
            hopes * highest / 10,
            pirates * count,
        )
        found.append(SeatFeatures._make([certainty * feature for feature in features]))
    return found
