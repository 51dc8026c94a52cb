"""What the bots know of `parlett`."""

from bisect import bisect
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import sqrt

from engine.games.parlett import rules
from engine.games.parlett.bot.appraisal import MIXING, Appraisal, Guess
from engine.games.parlett.bot.candidates import bid_candidates, placing_candidates
from engine.games.parlett.bot.features import certainty, seat_features
from engine.games.parlett.bot.rival_bids import guess_bids
from engine.games.parlett.bot.tastes import to_taste
from engine.games.parlett.bot.weights import WEIGHTS
from engine.games.parlett.game import GAME
from engine.games.parlett.legal import playable
from engine.games.parlett.moves import CARD_OF_BID, GIVES, KEEP, cards_in
from engine.games.parlett.state import ParlettState
from engine.games.parlett.view import ParlettView
from engine.rng import Rng
from engine.tactics import Candidates, Features, Tactics, Taste, softmax

EASY_SEES_SETS = 0.2  # of the times that a prize would add to one
SOLVED_CARDS = 4  # in all hands
_STRIDES = (sqrt(2), sqrt(3), sqrt(7), sqrt(13))  # irrational, and unrelated


def _with_sealed_bids(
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
    search_work = 8000
    brief_work = 0  # the priors alone, since reading the rivals takes too long
    work_of_a_seat = 5
    exploration = 1.0
    visits_to_grow = 30
    trust_in_priors = 3.0
    least_prior = 0.0  # against a rival with a habit, an unlikely bid may be the best
    temperature = 0.005
    mixing = 0.006
    small_loss = 1.2
    obvious_loss = 50.0  # a beginner misses a pair, and often a third like Roman
    skills = (0.42, 1.1, 0.82, 1.42, 1.75, 2.3, 2.7, 3.0, 3.41)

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
            gifts = [move for move in moves if move != KEEP]
            keeps = KEEP in moves and (view.peeked in box.values or not gifts)
            return KEEP if keeps else rng.choice(gifts)
        wanted = 1.0
        if view.prize is not None and view.prize in box.values:
            wanted = box.values[view.prize] * 0.8
            if view.prize in view.captured[view.seat] and rng.fraction() < EASY_SEES_SETS:
                wanted += 6
        wanted += rng.fraction() * 5 - 2.5
        return min(moves, key=lambda move: abs(CARD_OF_BID[move] - wanted))

    def by_ratings(
        self, view: ParlettView, moves: Sequence[str], ratings: Sequence[float], rng: Rng
    ) -> str:
        return rng.weighted(moves, softmax(ratings, MIXING))

    def is_plain_to_all(self, view: ParlettView) -> bool:
        """Anyone keeps a Roman that Idéfix found, and gives a Pirate away."""
        return view.peeked is not None

    def imagined_states(self, view: ParlettView, rng: Rng) -> Iterator[ParlettState]:
        """States in which the rivals bid as their habits and sound play suggest."""
        if view.peeked is not None:
            yield from super().imagined_states(view, rng)
        else:
            yield from _with_sealed_bids(view, guess_bids(view, self.likely_bids), rng)

    def likely_bids(self, appraisal: Appraisal, seat: int, cards: Sequence[int]) -> Guess:
        """The priors of a seat's bids."""
        priors = self.ranked(bid_candidates(appraisal, seat, cards), appraisal.view.setup.players)
        return {CARD_OF_BID[m]: p for m, p in zip(priors.moves, priors.chances, strict=True)}

    def canonical_view(self, view: ParlettView) -> ParlettView:
        """The view as if nobody had bid yet, since a sealed bid tells nothing."""
        if view.bids_shown:
            return view
        bidders = tuple(seat for seat, hand in enumerate(view.hands) if hand)
        return replace(view, waiting=bidders, sealed=(False,) * len(view.sealed))

    def to_taste(self, view: ParlettView, moves: Sequence[str], taste: Taste) -> list[str]:
        return to_taste(view, moves, taste)

    def features(self, state: ParlettState) -> Sequence[Features]:
        return seat_features(state)

    def certainty(self, state: ParlettState) -> float:
        return certainty(state)

    def candidates(self, state: ParlettState, seat: int) -> Candidates:
        view = GAME.view(state, seat)
        if view.peeked is not None:
            return placing_candidates(Appraisal(view), seat, view.peeked)
        return bid_candidates(Appraisal(view), seat, cards_in(playable(state, seat)))

    def is_settled(self, state: ParlettState) -> bool:
        """Between two tricks."""
        return state.bids.count(None) == len(state.bids) and not state.idefix_barred

    def knowledge(self, state: ParlettState, seat: int) -> Hashable:
        return state.prize, state.peeked, *state.hands, *state.captured, state.idefix_barred

    def last_turn_to_solve(self, state: ParlettState, seat: int) -> int | None:
        cards = sum(map(int.bit_count, state.hands))
        is_last_round = state.round == state.setup.option("rounds")
        return state.turns + cards if is_last_round and cards <= SOLVED_CARDS else None

    def only_secret_pile(self, state: ParlettState) -> list[str]:
        return state.pile


TACTICS = ParlettTactics(WEIGHTS)
