"""Pairs of matches that a spectator cannot tell apart, though their secrets differ."""

from collections import defaultdict
from contextlib import contextmanager
from itertools import islice, product
from typing import NamedTuple
from unittest.mock import patch

from engine.games import load_game
from engine.match import history_of
from engine.rng import Rng
from sesterce import IllegalMove, Match
from tests.helpers import wander

MOVES = 60  # into a match, at most


class Deal(NamedTuple):
    """A seed's deal, with two cards swapped in one of its shuffles."""

    game: str
    shuffle: int = 0
    depths: tuple[int, int] = (1, 1)  # from the top

    @contextmanager
    def in_force(self):
        """Meanwhile, every match of the game is dealt in this way."""
        rules = type(load_game(self.game))
        deal, shuffle, piles = rules.deal, Rng.shuffle, []

        def shuffle_and_swap(rng, cards):
            shuffle(rng, cards)
            if len(piles) == self.shuffle and len(cards) >= max(self.depths):
                one, other = self.depths
                cards[-one], cards[-other] = cards[-other], cards[-one]
            piles.append(cards)

        def swapped_deal(*arguments):
            piles.clear()
            with patch.object(Rng, "shuffle", shuffle_and_swap):
                deal(*arguments)

        with patch.object(rules, "deal", swapped_deal):
            yield


class Twin(NamedTuple):
    deal: Deal
    moves: list


def known_to(match, seat):
    """All that the rules have told a seat, or the spectator."""
    moves = [] if seat is None else match.legal_moves(seat)
    return match.view(seat), moves, match.events(seat)


def who_can_tell(one, other):
    """The seats that know of a difference between two matches; with None, everyone does."""
    seats = [None, *range(len(one.scores()))]
    return {seat for seat in seats if known_to(one, seat) != known_to(other, seat)}


def played(twin, players, seed):
    with twin.deal.in_force():
        match = Match(twin.deal.game, players, seed)
        for seat, move in twin.moves:
            match.play(seat, move)
        return match


def _secret_differences(game, players, seed):
    """Yield a match and its twin at each point where only a secret parts them, with its holders."""
    whole, rng = Match(game, players, seed), Rng("twins", seed)
    moves, usual = list(islice(wander(whole, seed), MOVES)), Deal(game)
    for shuffle, depth in product(range(3), range(1, 25)):
        deal = Deal(game, shuffle, (depth, depth + 1 + rng.below(12)))
        one = Match(game, players, seed)
        with deal.in_force():
            other = Match(game, players, seed)
            other.events(None)  # which deals again
        if history_of(one).state == history_of(other).state:
            continue
        for ply, (seat, move) in enumerate(moves, 1):
            try:
                one.play(seat, move)
                other.play(seat, move)
            except IllegalMove:
                break
            if one.view(None) != other.view(None):
                break
            knowing = [s for s in range(players) if one.view(s) != other.view(s)]
            yield one, knowing, (Twin(usual, moves[:ply]), Twin(deal, moves[:ply]))
    for ply, (seat, move) in enumerate(moves[:20]):  # another sealed choice
        one, other = whole.at(ply), whole.at(ply)
        instead = rng.choice(one.legal_moves(seat))
        one.play(seat, move)
        other.play(seat, instead)
        if instead != move and one.view(None) == other.view(None):
            yield one, [seat], (Twin(usual, one.moves), Twin(usual, other.moves))


def twins_by_situation(game, players, seed):
    """Twins, grouped by who is to decide what, so that a rare situation is tried as any other."""
    found = defaultdict(list)
    for match, knowing, twins in _secret_differences(game, players, seed):
        if match.waiting_for() and len(knowing) < players:
            seat = match.waiting_for()[0]
            is_private = load_game(game).is_private(history_of(match).state, seat)
            just_moved = match.moves[-1][0] in knowing
            found[bool(knowing), seat in knowing, just_moved, is_private].append(twins)
    return found
