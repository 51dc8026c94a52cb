"""What each rival will bid, judged from the bids that it has shown.

Several theories each guess a bid. They are blended by how well they would have guessed the
rival's latest ones, so a player with a habit is soon read, and one without is taken as sound.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import groupby, product
from operator import mul
from typing import NamedTuple

from engine.games.parlett.bot.appraisal import MIXING, Appraisal, Guess
from engine.games.parlett.components import GAUL_VALUES, IDEFIX
from engine.games.parlett.view import ParlettView
from engine.tactics import softmax

REMEMBERED = 40  # tricks
RECENT = 12  # the bids on which the theories are tested
PRECEDENTS = 3  # the likest prizes, whose bids are expected again
PIRATE = -20  # his place on the scale of values: like no Roman
SET_WEIGHT = 4  # how unlike a prize is made by adding to a set
# Bid so much of the Roman's value, and so much more, and more again if he adds to a set.
RULES_OF_THUMB = tuple(product((0, 0.5, 0.75, 1, 1.5), (-3, -1, 0, 1, 3, 6, 10), (0, 4, 10)))
MEMORY = 0.95  # what is left of a rule's misses, a bid later
# By theory, the bids that it is taken to have guessed at first.
CREDIT = (0.9, 0.3, 0.2, 0.1, 0.1, 0.2)
ROUNDS_OF_BLENDING = 6

# The learnt priors of a seat's bids, among these cards.
LikelyBids = Callable[[Appraisal, int, Sequence[int]], Guess]


class _BidContext(NamedTuple):
    """What one bidder faced: the prize, the copies of it held, and the cards in hand."""

    value: int
    held: int  # its copies among the bidder's captures
    cards: tuple[int, ...]  # that could be bid

    @property
    def gauls(self) -> tuple[int, ...]:
        return self.cards[self.cards[0] == IDEFIX :]

    def gap(self, other: "_BidContext") -> int:
        return abs(self.value - other.value) + SET_WEIGHT * abs(self.held - other.held)


def _context(view: ParlettView, seat: int) -> _BidContext:
    value = view.setup.edition.values.get(view.prize or "", PIRATE)
    barred = view.idefix_barred or value == PIRATE
    cards = tuple(card for card in view.hands[seat] if card != IDEFIX or not barred)
    return _BidContext(value, view.captured[seat].count(view.prize), cards)


def _earlier_views(view: ParlettView) -> list[ParlettView]:
    """The table before each trick remembered, but for what Idéfix found: tricks do not say."""
    box, seats, views = view.setup.edition, range(view.setup.players), []
    for round_number, of_round in groupby(view.tricks, key=lambda trick: trick.round):
        if round_number < view.tricks[-REMEMBERED:][0].round:
            continue
        tricks, barred = list(of_round), False
        hands, captured = [{IDEFIX, *GAUL_VALUES} for _ in seats], [tuple[str, ...]()] * len(seats)
        for number, (_, prize, bids, winner) in enumerate(tricks, 1):
            before = replace(
                view,
                prize=prize,
                pile_size=max(len(box.deck) - number, 0),
                hands=tuple(() if bids[s] is None else tuple(sorted(hands[s])) for s in seats),
                captured=tuple(captured),
                idefix_barred=barred,
            )
            views.append(before)
            barred = winner is None
            if winner is None:
                continue
            captured[winner] += (prize,)
            for seat, card in enumerate(bids):
                if card == IDEFIX:
                    if all(later.bids[seat] != IDEFIX for later in tricks[number:]):
                        hands[seat].remove(IDEFIX)
                elif card and (seat == winner) == (prize in box.values):
                    hands[seat].remove(card)
    return views[-REMEMBERED:]


def _nearest(cards: Sequence[int], wish: float) -> int:
    return min(cards, key=lambda card: abs(card - wish))


@cache
def _rule_bids(value: int, adds_to_a_set: bool) -> list[int]:
    """The Gaul that each rule of thumb would like to bid."""
    wishes = [slope * value + base + more * adds_to_a_set for slope, base, more in RULES_OF_THUMB]
    return [_nearest(GAUL_VALUES, wish) for wish in wishes]


@lru_cache(1024)
def _nearest_held(gauls: tuple[int, ...]) -> dict[int, int]:
    return {wish: _nearest(gauls, wish) for wish in GAUL_VALUES}


class _RivalModel:
    """Learns from one rival's bids, and guesses the next."""

    def __init__(self, seat: int, likely_bids: LikelyBids) -> None:
        self._seat, self._likely_bids = seat, likely_bids
        self._shown: list[tuple[_BidContext, int]] = []
        self._misses = [0.0] * len(RULES_OF_THUMB)

    def note(self, context: _BidContext, bid: int) -> None:
        self._shown.append((context, bid))
        if bid != IDEFIX and context.value != PIRATE:
            picks = zip(self._misses, self._picks(context), strict=True)
            self._misses = [MEMORY * missed + abs(pick - bid) for missed, pick in picks]

    def _picks(self, context: _BidContext) -> Iterator[int]:
        return map(
            _nearest_held(context.gauls).__getitem__, _rule_bids(context.value, context.held > 0)
        )

    def theories(self, appraisal: Appraisal, context: _BidContext) -> list[Guess]:
        """Six guesses: the priors, `normal`, the prize's worth, a rule, like prizes, chance."""
        cards = context.cards
        sound = dict(zip(cards, softmax(appraisal.bids(self._seat, cards), MIXING), strict=True))
        by_rule = dict.fromkeys(cards, 0.0)
        beliefs = softmax([-missed for missed in self._misses])
        for pick, belief in zip(self._picks(context), beliefs, strict=True):
            by_rule[pick] += belief
        by_precedent = dict.fromkeys(cards, 0.0)
        likest = nsmallest(PRECEDENTS, reversed(self._shown), key=lambda past: context.gap(past[0]))
        for _then, bid in likest:
            by_precedent[_nearest(cards, bid)] += 1 / len(likest)
        at_random = dict.fromkeys(cards, 1 / len(cards))
        natural = appraisal.natural_bid(self._seat)
        learnt = self._likely_bids(appraisal, self._seat, cards)
        return [learnt, sound, natural, by_rule, by_precedent if likest else at_random, at_random]


def _blend(fits: Sequence[Sequence[float]]) -> list[float]:
    """The mix of theories that best explains the bids, from the chance that each gave to each."""
    shares = list(CREDIT)
    for _ in range(ROUNDS_OF_BLENDING):
        earned = list(CREDIT)
        for fit in fits:
            total = sum(map(mul, shares, fit))
            earned = [e + s * f / total for e, s, f in zip(earned, shares, fit, strict=True)]
        shares = earned
    return [share / sum(shares) for share in shares]


def guess_bids(view: ParlettView, likely_bids: LikelyBids) -> dict[int, Guess]:
    """The chance of each bid, for each rival who is still bidding."""
    views, guesses = [*_earlier_views(view), view], {}
    tricks = view.tricks[-REMEMBERED:]
    appraise = cache(lambda number: Appraisal(views[number]))
    for seat in view.waiting:
        if seat == view.seat:
            continue
        bids = [(n, bid) for n, t in enumerate(tricks) if (bid := t.bids[seat]) is not None]
        model, fits = _RivalModel(seat, likely_bids), []
        for count, (number, bid) in enumerate(bids):
            context = _context(views[number], seat)
            if count >= len(bids) - RECENT:
                fits.append([t.get(bid, 0.0) for t in model.theories(appraise(number), context)])
            model.note(context, bid)
        blend, context = _blend(fits), _context(view, seat)
        theories = model.theories(appraise(-1), context)
        guesses[seat] = {
            card: sum(map(mul, blend, [theory.get(card, 0.0) for theory in theories]))
            for card in context.cards
        }
    return guesses
