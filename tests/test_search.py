"""`hard`'s tree, its endgames, and the bound on its work."""

import sys
from itertools import count

import pytest

from engine.bots.endgame import Endgame
from engine.bots.levels import Bot
from engine.bots.tree import Tree
from engine.games import load_tactics
from engine.match import Match, history_of
from engine.rng import Rng
from sesterce import GAMES
from tests.cleocatra.positions import Position
from tests.company.positions import Table
from tests.helpers import every_table, until, wander
from tests.parlett.positions import Position as Bidding


def solved(game, state, work=50_000):
    tactics, seat = load_tactics(game), state.waiting[0]
    endgame = Endgame(tactics, seat, work, lambda: False)
    return endgame.solve(state, tactics.game.legal_moves(state, seat))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "options"), list(every_table()))
def test_candidates_are_legal_and_the_same_whatever_is_hidden(game, players, options):
    tactics, match = load_tactics(game), Match(game, players, 2, options)
    for number, (seat, _move) in zip(range(60), wander(match, 2), strict=False):
        if number % 4 == 0:
            real = tactics.priors(tactics.game.copy(history_of(match).state), seat)
            assert real == tactics.priors(tactics.game.imagine(match.view(seat), Rng(1)), seat)
            assert set(real.moves) <= set(match.legal_moves(seat))
            assert sum(real.chances) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_tree_grows_past_the_turn_and_plays_only_legal_moves(game, monkeypatch):
    tactics, rng = load_tactics(game), Rng(1)
    match = until(Match(game, 2, 3), lambda m: len(m.moves) > 12)
    seat, apply, turns = match.waiting_for()[0], tactics.game.apply, set()

    def checked(state, mover, move, emit):
        assert move in tactics.game.legal_moves(state, mover)
        apply(state, mover, move, emit)
        turns.add(state.turns)

    monkeypatch.setattr(tactics.game, "apply", checked)
    view, tree = match.view(seat), Tree(tactics)
    for _ in range(120):
        state = tactics.game.imagine(view, rng)
        assert 0 <= tree.simulate(state, seat, match.legal_moves(seat)[0], rng, 10**9) <= 1
    assert max(turns) >= view.turns + 2


def test_a_sure_win_of_two_actions_is_found():
    table = Position("^B0 vO ^G1", points=[20, 22], turns=1, first=1)
    assert (table.seat, table.points) == (0, [20, 22])
    while table.seat == 0:
        table.play(solved("cleocatra", table.state))
    assert table.points[0] > table.points[1]


def test_the_best_odds_are_played_when_nothing_is_sure():
    """Only a new colour beside the rescuer ties the match, and the pile may hold one."""
    table = Position("^B0 vO1", pile="GB", points=[20, 23], turns=1, first=1)
    table.state.rescuers[0] = ((0, 0),)
    assert solved("cleocatra", table.state) == "draw"


def test_no_win_is_claimed_that_a_rivals_last_turn_could_overtake():
    table = Position("^B0 vO ^G1 vP", points=[21, 22])
    assert solved("cleocatra", table.state) is None
    table.state.points[1] = 5
    assert solved("cleocatra", table.state) is not None


def test_a_win_that_needs_a_bonus_is_sure_whatever_card_is_drawn():
    table = Table("", "cornedurus", a_gaul="obelix").holding(0, albums=3)
    assert solved("company", table.state) == "bonus"
    assert solved("company", table.state, work=3) is None
    assert solved("company", table.holding(0, potion=0).state) is None


def test_the_last_tricks_are_solved_against_every_bid():
    table = Bidding("2 9", "5", up="10", pile="1 1")
    assert solved("parlett", table.state) == "bid 9"


def calls_to_choose(state):
    """How many Python functions `hard` calls for one decision."""
    tactics, calls = load_tactics("company"), count()
    view, moves = tactics.game.view(state, 0), tactics.game.legal_moves(state, 0)
    bot = Bot("company", "hard", 1, effort=0.25)
    sys.setprofile(lambda *_call: next(calls))
    try:
        assert bot.choose(view, moves) in moves
    finally:
        sys.setprofile(None)
    return next(calls)


@pytest.mark.slow
@pytest.mark.parametrize("first", [(), ("refresh",)])
def test_a_huge_hand_costs_little_more_than_an_ordinary_one(first):
    ordinary = Table("pepe brutus baba asterix idefix", "cornedurus cesar").state
    huge = Table("", "cornedurus cesar")
    huge.state.hands[0], huge.state.pile = sorted(huge.state.pile[5:]), huge.state.pile[:5]
    assert len(huge.state.hands[0]) > 70
    assert calls_to_choose(huge.play(*first).state) < 2 * calls_to_choose(ordinary)
