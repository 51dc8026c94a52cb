"""What the bots know of `parlett`."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import sqrt

from engine.games.parlett import rules
from engine.games.parlett.bot.appraisal import MIXING, Appraisal, Guess
from engine.games.parlett.bot.features import seat_features
from engine.games.parlett.bot.playouts import play_quickly
from engine.games.parlett.bot.rival_bids import guess_bids
from engine.games.parlett.bot.weights import PLAYERS, WEIGHTS
from engine.games.parlett.game import GAME
from engine.games.parlett.moves import CARD_OF_BID, GIVES, KEEP
from engine.games.parlett.state import ParlettState
from engine.games.parlett.view import ParlettView
from engine.rng import Rng
from engine.tactics import Features, SearchStart, Tactics, by_players, softmax

EASY_SEES_SETS = 0.2  # of the times that a prize would add to one
SHORT_HAND = 3  # cards; from there on, who runs out first matters more than any standing
WORK_OF_JUDGING = 6  # a seat's standing takes as long as this many quick moves
_STRIDES = (sqrt(2), sqrt(3), sqrt(7), sqrt(13))  # irrational, and unrelated


def _imagined_states(
    view: ParlettView, guesses: dict[int, Guess], rng: Rng
) -> Iterator[ParlettState]:
    """States with the rivals' bids sealed. The bids are spread evenly, which beats drawing lots."""
    marks = {rival: rng.fraction() for rival in guesses}
    while True:
        imagined = GAME.imagine(view, rng)
        for (rival, guess), stride in zip(guesses.items(), _STRIDES, strict=False):
            marks[rival] = (marks[rival] + stride) % 1
            card = list(guess)[bisect(list(accumulate(guess.values()))[:-1], marks[rival])]
            rules.bid(imagined, rival, card, None)
        yield imagined


class ParlettTactics(Tactics[ParlettState, ParlettView]):
    game = GAME
    weights = by_players(PLAYERS, WEIGHTS)
    search_work = 36_000
    margin = 8.0
    trust_in_ratings = 0.1
    mixing = 0.015

    def ratings(self, view: ParlettView, moves: Sequence[str]) -> list[float]:
        assert view.seat is not None
        if view.peeked is None:
            return Appraisal(view).bids(view.seat, [CARD_OF_BID[move] for move in moves])
        placings = Appraisal(view).placings(view.seat, view.peeked)
        return [placings[view.seat if move == KEEP else GIVES.index(move)] for move in moves]

    def easy(self, view: ParlettView, moves: Sequence[str], rng: Rng) -> str:
        """Bids by face value, and notices a set only now and then."""
        assert view.seat is not None
        box = view.setup.edition
        if view.peeked is not None:
            return KEEP if view.peeked in box.values else rng.choice(moves[1:])
        wanted = 1.0
        if view.prize is not None and view.prize in box.values:
            wanted = box.values[view.prize] * 0.8
            if view.prize in view.captured[view.seat] and rng.fraction() < EASY_SEES_SETS:
                wanted += 6
        wanted += rng.fraction() * 5 - 2.5
        return min(moves, key=lambda move: abs(CARD_OF_BID[move] - wanted))

    def normal(self, view: ParlettView, moves: Sequence[str], rng: Rng) -> str:
        return rng.weighted(moves, softmax(self.ratings(view, moves), MIXING))

    def start_search(self, view: ParlettView, moves: Sequence[str], rng: Rng) -> SearchStart:
        """Rate and imagine on the guess that rivals will bid as they have so far."""
        if view.peeked is not None:
            return super().start_search(view, moves, rng)
        assert view.seat is not None
        guesses = guess_bids(view)
        ratings = Appraisal(view).bids(view.seat, [CARD_OF_BID[move] for move in moves], guesses)
        return SearchStart(ratings, _imagined_states(view, guesses, rng))

    def canonical_view(self, view: ParlettView) -> ParlettView:
        """The view as if nobody had bid yet, since a sealed bid tells nothing."""
        if view.bids_shown:
            return view
        bidders = tuple(seat for seat, hand in enumerate(view.hands) if hand)
        return replace(view, waiting=bidders, sealed=(False,) * len(view.sealed))

    def playout(self, state: ParlettState, seat: int, move: str, rng: Rng) -> int:
        """Play one trick or, once hands are short, the rest of the round."""
        finished, horizon = len(state.sheets), state.turns + 1
        to_the_end = min(filter(None, map(int.bit_count, state.hands)), default=0) <= SHORT_HAND
        self.game.apply(state, seat, move, None)
        work = WORK_OF_JUDGING * state.setup.players
        while len(state.sheets) == finished and (to_the_end or state.turns < horizon):
            play_quickly(state, rng)
            work += 1
        return work

    def features(self, state: ParlettState) -> Sequence[Features]:
        return seat_features(state)


TACTICS = ParlettTactics()
