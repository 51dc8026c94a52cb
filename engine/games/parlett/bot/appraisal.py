"""What a bid, or a card that Idéfix found, is worth to a seat, in points.

Each card in hand will be exchanged for about one Roman, so a bid is judged by what the prize
adds to the captures less what the card would have fetched later.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, prod

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS
from engine.games.parlett.scoring import score, worth_of_copy
from engine.games.parlett.view import ParlettView

# In points, tuned with `sesterce arena`.
CARD_WORTH = 9.0  # what any card in hand will fetch...
CARD_WORTH_PER_VALUE = 1.2  # ...and more for a higher one
IDEFIX_WORTH = 16.0
SET_HOPE = 0.3  # the part of the next set bonus that each unseen copy is worth, at a full hand
PIRATE_THREAT = 6.0  # what a Pirate may yet cost, beyond what he would take now
MIXING = 0.7  # bids this close to the best are played about a third as often

RIVAL_SPREAD = 2.5  # how far from its natural card a rival's bid strays
RIVAL_RANDOMNESS = 0.15

Guess = dict[int, float]  # the chance of each card being bid


def _card_worth(card: int) -> float:
    return IDEFIX_WORTH if card == IDEFIX else CARD_WORTH + CARD_WORTH_PER_VALUE * card


class Appraisal:
    """Rates moves in points. Hands are public, so it serves for any seat."""

    def __init__(self, view: ParlettView) -> None:
        self.view, self._box = view, view.setup.edition
        self._seats = range(view.setup.players)
        self._unseen = Counter(view.unseen())
        self._rival_share = 1 / (view.setup.players - 1)
        self._scores = [score(self._box, cards) for cards in view.captured]
        self._has_pirate = [not all(map(self._box.values.get, held)) for held in view.captured]
        # Cards are worth less when the pile will run out before the hands do.
        self._scarcity = min(1.0, 1.3 * view.pile_size / max(sum(map(len, view.hands)), 1))
        self._costs = [_card_worth(card) * self._scarcity for card in range(len(BIDS))]
        self._known_gains: dict[str, list[float]] = {}
        self._natural_bids: dict[int, Guess] = {}

    def gains(self, card: str) -> list[float]:
        """What capturing the card is worth to each seat, sets to come included."""
        if card not in self._known_gains:
            self._known_gains[card] = [self._gain(seat, card) for seat in self._seats]
        return self._known_gains[card]

    def _gain(self, seat: int, card: str) -> float:
        box, captured = self._box, self.view.captured[seat]
        future, size = len(self.view.hands[seat]) / len(BIDS), captured.count(card) + 1
        if card in box.values and not self._has_pirate[seat]:
            now = worth_of_copy(box, card, size)
        else:
            now = score(box, (*captured, card)) - self._scores[seat]
        if card not in box.values:
            return now - PIRATE_THREAT * future
        if size + 1 >= len(box.set_bonus):
            return now
        next_bonus = box.set_bonus[size + 1] - box.set_bonus[size]
        return now + SET_HOPE * future * next_bonus * min(self._unseen[card], 2)

    def placings(self, seat: int, card: str) -> list[float]:
        """What Idéfix's owner gains by leaving the card with each seat."""
        gains, is_roman, dog = self.gains(card), card in self._box.values, self._costs[IDEFIX]
        placings = [-self._rival_share * gain - dog * (not is_roman) for gain in gains]
        placings[seat] = gains[seat] - dog * is_roman
        return placings

    def natural_bid(self, seat: int) -> Guess:
        """Guess a seat's bid: near the card that the prize is worth."""
        if seat not in self._natural_bids:
            prize, gauls = self.view.prize or "", [c for c in self.view.hands[seat] if c]
            natural: float = gauls[0]
            if prize in self._box.values:
                worth = self.gains(prize)[seat] / max(self._scarcity, 0.1)
                natural = min(max((worth - CARD_WORTH) / CARD_WORTH_PER_VALUE, natural), gauls[-1])
            odds = [RIVAL_RANDOMNESS + exp(-(((c - natural) / RIVAL_SPREAD) ** 2)) for c in gauls]
            total = sum(odds)
            self._natural_bids[seat] = {c: odd / total for c, odd in zip(gauls, odds, strict=True)}
        return self._natural_bids[seat]

    def bids(
        self, seat: int, cards: Sequence[int], guesses: dict[int, Guess] | None = None
    ) -> list[float]:
        """The expected lead that each bid brings, against a guess at each rival's."""
        view, costs, gauls = self.view, self._costs, self._box.gauls
        rivals = [other for other in self._seats if view.hands[other] and other != seat]
        guesses = guesses or {rival: self.natural_bid(rival) for rival in rivals}
        gains = self.gains(view.prize or "")
        # Taking a Pirate saves the card that losing him costs, so the cost changes sign.
        sign = 1 if view.prize in self._box.values else -1
        bids = [(c, gauls[rival].potions[c], rival) for rival in rivals for c in guesses[rival]]
        bids += [(card, gauls[seat].potions[card], seat) for card in cards]
        # From the weakest up: each rival's chance of a weaker bid, and what the weaker ones win.
        weaker, forestalled, outcomes = dict.fromkeys(rivals, 0.0), 0.0, {}
        for card, _potions, bidder in sorted(bids):
            prize = gains[bidder] - sign * costs[card]
            if bidder != seat:
                chance, below = guesses[bidder][card], weaker.pop(bidder)
                if card != IDEFIX:
                    forestalled += self._rival_share * chance * prod(weaker.values()) * prize
                weaker[bidder] = below + chance
            elif card == IDEFIX:
                outcomes[card] = self._look(seat)
            else:
                won = prod(weaker.values()) * prize
                outcomes[card] = forestalled + won - costs[card] * (sign < 0)
        return [outcomes[card] - forestalled for card in cards]

    def _look(self, seat: int) -> float:
        """What Idéfix will find, on average."""
        found = [copies * max(self.placings(seat, card)) for card, copies in self._unseen.items()]
        return sum(found) / max(self._unseen.total(), 1)
