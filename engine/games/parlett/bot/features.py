"""The features from which each seat's chance of winning is worked out.

The face-up card is counted with the pile, so that the luck of turning it does not blur a search.
"""

from math import sqrt
from typing import NamedTuple

from engine.games.parlett.moves import BIDS, IDEFIX_BIT, cards_in
from engine.games.parlett.scoring import score
from engine.games.parlett.state import ParlettState


class SeatFeatures(NamedTuple):
    lead: int  # over the best rival, this round's points included
    gauls: int
    more_gauls: int  # than the rival with most
    strength: int  # the sum of their values
    highest: int
    second_highest: int
    third_highest: int
    lowest: int
    unbeaten: int  # its Gauls that are higher than every rival's
    highest_gap: int  # from the rivals' highest
    idefix: int
    pair_hopes: int  # copies to come of the Romans that it holds once
    triple_hopes: int
    full_set_hopes: int
    set_hopes: int  # the bonuses that those would add, as far as they will be turned up
    strong_hopes: int  # the same, with the cards to win them
    contested: int  # copies to come that a rival is collecting too
    pirates: int
    dearest_loss: int  # what losing one Roman could cost it
    pirates_to_come: int
    tricks_left: int
    pile_worth: int  # ten times the mean value of the cards to come


def _tricks_left(state: ParlettState) -> int:
    return min(sum(map(int.bit_count, state.hands)), len(state.pile) + 1)


def seat_features(state: ParlettState) -> list[SeatFeatures]:
    box = state.setup.edition
    values, bonus = box.values, box.set_bonus
    to_come = state.pile + [card for card in (state.prize, state.peeked) if card]
    worths = [values.get(card, 0) for card in to_come]
    tricks_left = _tricks_left(state)
    table = worths.count(0), tricks_left, 10 * sum(worths) // max(len(worths), 1)
    hands = [cards_in(hand & ~IDEFIX_BIT) for hand in state.hands]
    points = [
        sum([sheets[seat].total for sheets in state.sheets]) + score(box, held)
        for seat, held in enumerate(state.captured)
    ]
    found = []
    for seat, (gauls, held) in enumerate(zip(hands, state.captured, strict=True)):
        others = hands[:seat] + hands[seat + 1 :]
        theirs = sum(state.captured[:seat] + state.captured[seat + 1 :], ())
        copies_by_size, hopes, contested, pirates, dearest = [0, 0, 0], 0, 0, 0, 0
        for card in dict.fromkeys(held):
            if card not in values:
                pirates += 1
                continue
            size, copies = held.count(card), to_come.count(card)
            dearest = max(dearest, values[card] + bonus[size] - bonus[size - 1])
            if copies:
                copies_by_size[min(size, 3) - 1] += copies
                hopes += copies * (bonus[size + 1] - bonus[size])
                contested += copies * (card in theirs)
        hopes = hopes * tricks_left * len(gauls) // (max(len(to_come), 1) * (len(gauls) + 2))
        top, rivals_top = (0, 0, 0, *gauls), max([hand[-1] if hand else 0 for hand in others])
        found.append(
            SeatFeatures._make(
                (
                    points[seat] - max(points[:seat] + points[seat + 1 :]),
                    len(gauls),
                    len(gauls) - max(map(len, others)),
                    sum(gauls),
                    top[-1],
                    top[-2],
                    top[-3],
                    gauls[0] if gauls else 0,
                    (state.hands[seat] >> rivals_top + 1).bit_count(),
                    top[-1] - rivals_top,
                    state.hands[seat] & IDEFIX_BIT,
                    *copies_by_size,
                    hopes,
                    hopes * top[-1] // max(top[-1], rivals_top, 1),
                    contested,
                    pirates,
                    dearest,
                    *table,
                )
            )
        )
    return found


def certainty(state: ParlettState) -> float:
    setup = state.setup
    round_left = _tricks_left(state) / min(len(BIDS) * setup.players, len(setup.edition.deck))
    return 1.3 / sqrt(setup.option("rounds") - state.round + round_left + 0.05)
