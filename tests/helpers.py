"""What the tests of every game share."""

from itertools import product

import pytest

from engine.bots.arena import play_out
from engine.games import load_game
from engine.match import Match, history_of
from engine.rng import Rng
from sesterce import GAMES, make_bot


def rule_sets(game):
    """The defaults, then each option in turn at its furthest from them."""
    yield {}
    for option in load_game(game).options:
        yield {option.name: next(choice for choice in option.choices if choice != option.default)}


def every_table():
    """Each game at each number of players, under each rule set."""
    return [
        pytest.param(game, players, options, id="-".join([game, str(players), *options]))
        for game in GAMES
        for players, options in product(GAMES[game].players, rule_sets(game))
    ]


def finished(game, players=2, seed=1, options=None, level="easy", **more):
    match = Match(game, players, seed, options, **more)
    play_out(match, [level] * players)
    return match


def near_the_end(game, seats, moves_left, seed=1):
    """A match between `normal` bots, a few moves from its end, with these players seated."""
    whole = finished(game, len(seats), seed, level="normal")
    match = whole.at(len(whole.moves) - moves_left)
    match.meta["seats"] = seats
    return match


def wander(match, seed, wildness=0.3):
    """Yield each decision before it is played: `easy`'s, with random ones mixed in."""
    rng, bot = Rng("wander", seed), make_bot(history_of(match).game.id, "easy", seed)
    while waiting := match.waiting_for():
        seat = rng.choice(waiting)
        moves = match.legal_moves(seat)
        wild = rng.fraction() < wildness
        move = rng.choice(moves) if wild else bot.choose(match.view(seat), moves)
        yield seat, move
        match.play(seat, move)


def until(match, reached, seed=1):
    """Play on to the first position where `reached(match)` holds."""
    for _decision in wander(match, seed):
        if reached(match):
            return match
    raise AssertionError("the match ended first")


def fullest(match, measure, seed=1):
    """Play to the end, and give the first position at which `measure(view)` was greatest."""
    sizes = [measure(match.view(seat)) for seat, _move in wander(match, seed)]
    return match.at(sizes.index(max(sizes)))


def played(game, state, seat, *moves):
    """Play legal moves on a state, and give their events."""
    events = []
    for move in moves:
        assert seat in state.waiting
        assert move in game.legal_moves(state, seat)
        game.apply(state, seat, move, events.append)
    return events


def knowledge(game, state, seat, events=()):
    """All that reaches a seat. A test of a secret finds it unchanged when the secret is swapped."""
    moves = list(game.legal_moves(state, seat)) if seat in state.waiting else []
    curtains = [game.is_private(state, waited) for waited in state.waiting]
    seen = [event.seen_by(seat, 0) for event in events]
    return game.view(state, seat), moves, curtains, seen, game.scores(state)
