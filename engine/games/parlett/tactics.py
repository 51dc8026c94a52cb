"""What the bots know of `parlett`.

Each card in hand will be exchanged for about one Roman, so a bid is judged by what the prize
adds to the captures less what the card would have fetched later.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import exp

from engine.bots.tactics import Tactics, Traits
from engine.games.parlett import rules
from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.game import GAME
from engine.games.parlett.moves import BIDS, CARD_OF_BID, GIVES, IDEFIX_BIT, KEEP, cards_in
from engine.games.parlett.scoring import score, worth_of_copy
from engine.games.parlett.state import ParlettState, ParlettView, playable
from engine.rng import Rng

# In points, tuned with `sesterce arena`.
CARD_WORTH = 9.0  # what any card in hand will fetch...
CARD_WORTH_PER_VALUE = 1.2  # ...and more for a higher one
IDEFIX_WORTH = 16.0
SET_HOPE = 0.3  # the part of the next set bonus that each unseen copy is worth, at a full hand
PIRATE_THREAT = 6.0  # what a Pirate may yet cost, beyond what he would take now
MIXING = 0.7  # bids this close to the best are played about a third as often

RIVAL_SPREAD = 2.5  # how far from its natural card a rival's bid strays
RIVAL_RANDOMNESS = 0.15
PLAYOUT_SLOPE = 0.055  # how much of the hand's height each point of a prize deserves


def _card_worth(card: int) -> float:
    return IDEFIX_WORTH if card == IDEFIX else CARD_WORTH + CARD_WORTH_PER_VALUE * card


def _plain_gain(box: Box, captured: Sequence[str], roman: str) -> int:
    return worth_of_copy(box, roman, captured.count(roman) + 1)


class _Appraisal:
    """A position in points, from one seat."""

    def __init__(self, view: ParlettView) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.box = view.setup.edition
        self.unseen = view.unseen()
        self.rival_share = 1 / (view.setup.players - 1)
        self.standing = [score(self.box, cards) for cards in view.captured]
        # Cards are worth less when the pile will run out before the hands do.
        self.scarcity = min(1.0, 1.3 * view.pile_size / sum(map(len, view.hands)))

    def cost(self, card: int) -> float:
        return _card_worth(card) * self.scarcity

    def gain(self, seat: int, card: str) -> float:
        """What capturing the card is worth to a seat, sets to come included."""
        box, captured = self.box, self.view.captured[seat]
        now = score(box, (*captured, card)) - self.standing[seat]
        future = len(self.view.hands[seat]) / len(BIDS)
        if card not in box.values:
            return now - PIRATE_THREAT * future
        size = captured.count(card) + 1
        if size + 1 >= len(box.set_bonus):
            return now
        next_bonus = box.set_bonus[size + 1] - box.set_bonus[size]
        return now + SET_HOPE * future * next_bonus * min(self.unseen.count(card), 2)

    def placing(self, card: str, receiver: int) -> float:
        """What Idéfix's owner gains by leaving the card with this seat."""
        keeps = receiver == self.seat
        spent = self.cost(IDEFIX) if keeps == (card in self.box.values) else 0.0
        return self.gain(receiver, card) * (1 if keeps else -self.rival_share) - spent

    def best_placing(self, card: str) -> float:
        return max(self.placing(card, seat) for seat in range(self.view.setup.players))

    def bids(self, cards: Sequence[int]) -> list[float]:
        """The expected lead that each bid brings."""
        view, prize = self.view, self.view.prize
        assert prize is not None
        gains = [self.gain(seat, prize) for seat in range(view.setup.players)]
        rivals = [seat for seat, hand in enumerate(view.hands) if hand and seat != self.seat]
        guesses = {seat: self._guess_bid(seat, gains[seat]) for seat in rivals}
        wins = {
            (seat, card): chance * self._chance_to_top(seat, card, guesses)
            for seat, guess in guesses.items()
            for card, chance in guess.items()
        }
        return [self._bid_outcome(card, gains, guesses, wins) for card in cards]

    def _guess_bid(self, seat: int, gain: float) -> dict[int, float]:
        gauls = [card for card in self.view.hands[seat] if card != IDEFIX]
        if self.view.prize in self.box.values:
            natural = (gain / max(self.scarcity, 0.1) - CARD_WORTH) / CARD_WORTH_PER_VALUE
        else:
            natural = gauls[0]
        natural = min(max(natural, gauls[0]), gauls[-1])
        weights = [RIVAL_RANDOMNESS + exp(-(((c - natural) / RIVAL_SPREAD) ** 2)) for c in gauls]
        total = sum(weights)
        return {card: weight / total for card, weight in zip(gauls, weights, strict=True)}

    def _strength(self, seat: int, card: int) -> tuple[int, int]:
        return card, self.box.gauls[seat].potions[card]

    def _chance_to_top(self, seat: int, card: int, guesses: dict[int, dict[int, float]]) -> float:
        strength = self._strength(seat, card)
        chance = 1.0
        for other, guess in guesses.items():
            if other != seat:
                chance *= sum(p for c, p in guess.items() if self._strength(other, c) < strength)
        return chance

    def _bid_outcome(
        self,
        card: int,
        gains: list[float],
        guesses: dict[int, dict[int, float]],
        wins: dict[tuple[int, int], float],
    ) -> float:
        # Taking a Pirate saves the card that losing him costs, so the cost changes sign.
        sign = 1 if self.view.prize in self.box.values else -1
        mine = self._strength(self.seat, card)
        outcome = -self.rival_share * sum(
            chance * (gains[seat] - sign * self.cost(theirs))
            for (seat, theirs), chance in wins.items()
            if self._strength(seat, theirs) > mine
        )
        if card == IDEFIX:
            looks = {other: self.best_placing(other) for other in dict.fromkeys(self.unseen)}
            return outcome + sum(looks[other] for other in self.unseen) / max(len(self.unseen), 1)
        to_win = self._chance_to_top(self.seat, card, guesses)
        outcome += to_win * (gains[self.seat] - sign * self.cost(card))
        return outcome if sign > 0 else outcome - self.cost(card)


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


class ParlettTactics(Tactics[ParlettState, ParlettView]):
    game = GAME
    search_work = 24_000
    trust_in_ratings = 0.002
    weights = dict.fromkeys(range(2, 6), (0.035,))

    def ratings(self, view: ParlettView, moves: Sequence[str]) -> list[float]:
        appraisal = _Appraisal(view)
        if view.peeked is None:
            return appraisal.bids([CARD_OF_BID[move] for move in moves])
        receivers = [appraisal.seat if move == KEEP else GIVES.index(move) for move in moves]
        return [appraisal.placing(view.peeked, receiver) for receiver in receivers]

    def easy(self, view: ParlettView, moves: Sequence[str], rng: Rng) -> str:
        """Bids by face value, and notices a set only half of the time."""
        assert view.seat is not None
        box = view.setup.edition
        if view.peeked is not None:
            return KEEP if view.peeked in box.values else rng.choice(moves[1:])
        wanted = 1.0
        if view.prize is not None and view.prize in box.values:
            wanted = box.values[view.prize] * 0.8
            if view.prize in view.captured[view.seat] and rng.below(2):
                wanted += 6
        wanted += rng.fraction() * 5 - 2.5
        return min(moves, key=lambda move: abs(CARD_OF_BID[move] - wanted))

    def normal(self, view: ParlettView, moves: Sequence[str], rng: Rng) -> str:
        ratings = self.ratings(view, moves)
        best = max(ratings)
        return rng.weighted(moves, [exp((rating - best) / MIXING) for rating in ratings])

    def essence(self, view: ParlettView) -> ParlettView:
        """As if nobody had bid yet: that a bid is sealed says nothing of it."""
        if view.bids_shown:
            return view
        bidders = tuple(seat for seat, hand in enumerate(view.hands) if hand)
        return replace(view, waiting=bidders, sealed=(False,) * len(view.sealed))

    def playout(self, state: ParlettState, seat: int, move: str, rng: Rng) -> int:
        """To the end of the round, since the next one starts afresh."""
        finished = len(state.sheets)
        self.game.apply(state, seat, move, None)
        work = 12  # the shuffles and the score sheet
        while len(state.sheets) == finished:
            mover = state.waiting[0]
            if state.peeked is None:
                rules.bid(state, mover, _quick_bid(state, mover, rng), None)
            else:
                rules.place_peeked(state, mover, _quick_receiver(state, mover, state.peeked), None)
            work += 1
        return work

    def traits(self, state: ParlettState) -> list[Traits]:
        box, rounds_left = state.setup.edition, state.setup.option("rounds") - state.round
        doubt = (rounds_left + sum(map(int.bit_count, state.hands)) / 11 / len(state.hands)) ** 0.5
        return [
            ((total + score(box, held) + sum(map(_card_worth, cards_in(hand)))) / (doubt + 0.1),)
            for total, held, hand in zip(
                GAME.scores(state), state.captured, state.hands, strict=True
            )
        ]


TACTICS = ParlettTactics()
