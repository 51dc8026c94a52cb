import pytest

from engine.bots.coach.verdicts import Choice, judge
from engine.games.egypt.bot.distances import trips_on
from engine.games.egypt.game import GAME
from engine.match import Match
from sesterce import make_bot
from tests.egypt.positions import play, position
from tests.helpers import wander

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choice(state, level="normal"):
    seat = state.waiting[0]
    return make_bot("egypt", level, 1).choose(GAME.view(state, seat), GAME.legal_moves(state, seat))


def at(state, *places):
    state.pawns = [state.setup.edition.board.places[place] for place in places]
    return state


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setattr("engine.games.egypt.bot.tactics.EgyptTactics.search_work", 300)


@LEVELS
def test_a_win_is_taken(level):
    state = at(position(homeward=[0, 1]), "h2", "e2")
    assert choice(state, level).endswith("go village")


def test_a_papyrus_and_a_card_together_win():
    state = at(position(homeward=[0, 1], papyri=["wind"]), "k2", "e2")
    while state.waiting == (0,):
        play(state, choice(state))
    assert (state.waiting, GAME.leaders(state)) == ((), [0])


def test_the_leader_is_hindered_rather_than_the_next_player():
    state = at(position(players=3, homeward=[2]), "village", "r8", "g2")
    before = GAME.view(state, None).trips()
    play(state, choice(state))
    assert GAME.view(state, None).trips()[2].steps > before[2].steps


@LEVELS
def test_a_shut_in_pawn_lifts_its_way_out_through_two_walls(level):
    drawing = """
        v ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ p

        ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

        # # # # ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

        ~ ~|~|~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

        0 ~|~|~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

        ~ ~|~|~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    """
    state = position(drawing, hand=["potion5", "potion5", "patrol", "patrol"])
    state.reserve = ()
    for _turn in range(2):
        play(state, choice(state, level))
        state.waiting = (0,)
    assert GAME.view(state, None).trips()[0].steps is not None


def test_remembered_floods_give_the_same_trips():
    match = Match("egypt", 3, seed=2)
    for _decision in wander(match, 2):
        view = match.view(None)
        assert trips_on(view.maze().roads, view.places(), view.homeward) == view.trips()
    assert view.walls


def test_the_coach_marks_a_win_that_was_passed_over():
    state = at(position(homeward=[0, 1]), "h2", "e2")
    view, moves = GAME.view(state, 0), GAME.legal_moves(state, 0)
    stroll = next(move for move in moves if " go " in move and "village" not in move)
    better, _worse, cost = judge(Choice(view, moves, stroll), 1)
    assert (better.endswith("go village"), cost > 0.5) == (True, True)
    praise = judge(Choice(view, moves, better), 1)
    assert praise is None or praise.better == better


@pytest.mark.slow
def test_every_papyrus_is_used():
    used = set()
    for seed in range(4):
        state = position(players=3)
        for seat in range(3):
            state.papyri[seat] = tuple(sorted(state.papyrus_pile[seat::3]))
        state.papyrus_pile = []
        bot = make_bot("egypt", "normal", seed)
        while state.waiting:
            seat = state.waiting[0]
            move = bot.choose(GAME.view(state, seat), GAME.legal_moves(state, seat))
            used.add(move.split()[0])
            play(state, move)
    assert used >= set(state.setup.edition.papyri)
