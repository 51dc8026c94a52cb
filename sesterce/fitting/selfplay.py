"""Positions from matches between `normal` bots, each with how its match ended."""

from typing import NamedTuple

from engine.bots.levels import make_bot
from engine.formats.setup import make_setup
from engine.games import load_tactics
from engine.history import stop_at_limit
from engine.rng import Rng, derive_seed
from engine.tactics import Features

POSITIONS_A_MATCH = 40  # at most, evenly spaced
EASY_MOVES = 0.1  # of the moves are `easy`'s, so that the positions are not only a good player's
OTHER_RULES = 0.25  # the chance that an option is drawn instead of left at its default


class Example(NamedTuple):
    features: list[Features]  # by seat
    shares: list[float]  # of the win


def examples(game: str, players: int, seed: int, number: int) -> list[Example]:
    tactics, seed = load_tactics(game), derive_seed("fitting", seed, players, number)
    rules, rng = tactics.game, Rng(seed, "sampling")
    options = {o.name: rng.choice(o.choices) for o in rules.options if rng.fraction() < OTHER_RULES}
    state = rules.start(make_setup(rules, players, seed, options, None, None), Rng(seed))
    rules.deal(state, None)
    easy, normal = make_bot(game, "easy", seed), make_bot(game, "normal", seed)
    positions = []
    while state.waiting:
        positions.append(rules.copy(state))
        seat, bot = state.waiting[0], easy if rng.fraction() < EASY_MOVES else normal
        move = bot.choose(rules.view(state, seat), rules.legal_moves(state, seat))
        rules.apply(state, seat, move, None)
        if state.turns >= rules.turn_limit:
            stop_at_limit(state, None)
    stride = -(-len(positions) // POSITIONS_A_MATCH)
    shares = tactics.chances(state)
    return [
        Example(list(tactics.features(p)), shares) for p in positions[rng.below(stride) :: stride]
    ]
