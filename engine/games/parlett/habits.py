"""What each rival will bid, judged from the bids that it has shown.

Several theories each guess a bid. They are blended by how well they would have guessed the
rival's latest ones, so a player with a habit is soon read, and one without is taken as sound.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import groupby, product
from operator import mul
from typing import NamedTuple

from engine.bots.tactics import softmax
from engine.games.parlett.appraisal import MIXING, Appraisal, Guess
from engine.games.parlett.components import GAUL_VALUES, IDEFIX
from engine.games.parlett.state import ParlettView

REMEMBERED = 40  # tricks
RECENT = 12  # the bids on which the theories are tested
PRECEDENTS = 3  # the likest prizes, whose bids are expected again
PIRATE = -20  # his place on the scale of values: like no Roman
SET_WEIGHT = 4  # how unlike a prize is made by adding to a set
# Bid so much of the Roman's value, and so much more, and more again if he adds to a set.
RULES_OF_THUMB = tuple(product((0, 0.5, 0.75, 1, 1.5), (-3, -1, 0, 1, 3, 6, 10), (0, 4, 10)))
MEMORY = 0.95  # what is left of a rule's misses, a bid later
CREDIT = (0.7, 0.7, 0.1, 0.1, 0.2)  # by theory, the bids that it is taken to have guessed at first
ROUNDS_OF_BLENDING = 6


class _Lot(NamedTuple):
    """A prize, as one bidder met it."""

    value: int
    held: int  # its copies among the bidder's captures
    cards: tuple[int, ...]  # that could be bid

    @property
    def gauls(self) -> tuple[int, ...]:
        return self.cards[self.cards[0] == IDEFIX :]

    def gap(self, other: "_Lot") -> int:
        return abs(self.value - other.value) + SET_WEIGHT * abs(self.held - other.held)


def _lot(view: ParlettView, seat: int) -> _Lot:
    value = view.setup.edition.values.get(view.prize or "", PIRATE)
    barred = view.idefix_barred or value == PIRATE
    cards = tuple(card for card in view.hands[seat] if card != IDEFIX or not barred)
    return _Lot(value, view.captured[seat].count(view.prize), cards)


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
def _wishes(value: int, adds_to_a_set: bool) -> list[int]:
    """The Gaul that each rule of thumb would like to bid."""
    wishes = [slope * value + base + more * adds_to_a_set for slope, base, more in RULES_OF_THUMB]
    return [_nearest(GAUL_VALUES, wish) for wish in wishes]


@lru_cache(1024)
def _stand_ins(gauls: tuple[int, ...]) -> dict[int, int]:
    return {wish: _nearest(gauls, wish) for wish in GAUL_VALUES}


class _Reader:
    """Follows one rival's bids."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._shown: list[tuple[_Lot, int]] = []
        self._misses = [0.0] * len(RULES_OF_THUMB)

    def note(self, lot: _Lot, bid: int) -> None:
        self._shown.append((lot, bid))
        if bid != IDEFIX and lot.value != PIRATE:
            picks = zip(self._misses, self._picks(lot), strict=True)
            self._misses = [MEMORY * missed + abs(pick - bid) for missed, pick in picks]

    def _picks(self, lot: _Lot) -> Iterator[int]:
        return map(_stand_ins(lot.gauls).__getitem__, _wishes(lot.value, lot.held > 0))

    def theories(self, appraisal: Appraisal, lot: _Lot) -> list[Guess]:
        """Sound play; the prize's worth; a rule of thumb; as for like prizes; at random."""
        cards = lot.cards
        sound = dict(zip(cards, softmax(appraisal.bids(self._seat, cards), MIXING), strict=True))
        by_rule = dict.fromkeys(cards, 0.0)
        beliefs = softmax([-missed for missed in self._misses])
        for pick, belief in zip(self._picks(lot), beliefs, strict=True):
            by_rule[pick] += belief
        by_precedent = dict.fromkeys(cards, 0.0)
        likest = nsmallest(PRECEDENTS, reversed(self._shown), key=lambda past: lot.gap(past[0]))
        for _then, bid in likest:
            by_precedent[_nearest(cards, bid)] += 1 / len(likest)
        at_random = dict.fromkeys(cards, 1 / len(cards))
        natural = appraisal.natural_bid(self._seat)
        return [sound, natural, by_rule, by_precedent if likest else at_random, at_random]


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


def guess_bids(view: ParlettView) -> dict[int, Guess]:
    """For each rival who is still bidding."""
    views, guesses = [*_earlier_views(view), view], {}
    tricks = view.tricks[-REMEMBERED:]
    appraise = cache(lambda number: Appraisal(views[number]))
    for seat in view.waiting:
        if seat == view.seat:
            continue
        bids = [(n, bid) for n, t in enumerate(tricks) if (bid := t.bids[seat]) is not None]
        reader, fits = _Reader(seat), []
        for count, (number, bid) in enumerate(bids):
            lot = _lot(views[number], seat)
            if count >= len(bids) - RECENT:
                fits.append([t.get(bid, 0.0) for t in reader.theories(appraise(number), lot)])
            reader.note(lot, bid)
        blend, lot = _blend(fits), _lot(view, seat)
        theories = reader.theories(appraise(-1), lot)
        guesses[seat] = {
            card: sum(map(mul, blend, [theory.get(card, 0.0) for theory in theories]))
            for card in lot.cards
        }
    return guesses
