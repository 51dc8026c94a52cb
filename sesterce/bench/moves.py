"""Random play through `Match`, beside a peer written in Python too."""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import NamedTuple

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (registers the peer)

from engine.game import OptionValue
from sesterce import Match

PEER = "python_block_dominoes"
_SLICES = 9
_SLICE_SECONDS = 0.25

# Plays one match at random, and gives the number of players' decisions in it.
Workload = Callable[[random.Random], int]


class Speed(NamedTuple):
    moves_a_second: float
    peer_moves_a_second: float
    ratio: float


def whole_match(game: str, players: int, options: dict[str, OptionValue]) -> Workload:
    return partial(_play, game, players, options)


def _play(game: str, players: int, options: dict[str, OptionValue], rng: random.Random) -> int:
    match = Match(game, players, rng.getrandbits(50), options)
    decisions = 0
    while waiting := match.waiting_for():
        seat = waiting[0]
        match.play(seat, rng.choice(match.legal_moves(seat)))
        decisions += 1
    return decisions


def while_there_are_walls(players: int) -> Workload:
    """`egypt` until its reserve is empty: after that, random play has far fewer moves to list."""
    walls = sum(Match("egypt").view(None).setup.edition.walls.values())

    def play(rng: random.Random) -> int:
        match = Match("egypt", players, rng.getrandbits(50))
        decisions = placed = 0
        # A kept wall put back counts too, so this stops early rather than late.
        while placed < walls and (waiting := match.waiting_for()):
            move = rng.choice(match.legal_moves(waiting[0]))
            match.play(waiting[0], move)
            decisions += 1
            placed += " wall " in move
        return decisions

    return play


def _peer() -> Workload:
    game = pyspiel.load_game(PEER)

    def play(rng: random.Random) -> int:
        state = game.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            if state.is_chance_node():  # the deal, which is uniform
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return play


def _rate(workload: Workload, rng: random.Random) -> float:
    decisions, start = 0, process_time()
    while (elapsed := process_time() - start) < _SLICE_SECONDS:
        decisions += workload(rng)
    return decisions / elapsed


def measure(workload: Workload) -> Speed:
    """Time ours and the peer in alternating slices, so that a drift in speed hits both alike."""
    rng, peer = random.Random(1), _peer()
    workload(rng)
    pairs = [(_rate(workload, rng), _rate(peer, rng)) for _ in range(_SLICES)]
    ours, theirs = zip(*pairs, strict=True)
    return Speed(median(ours), median(theirs), median(a / b for a, b in pairs))
