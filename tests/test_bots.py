from importlib import import_module
from itertools import islice
from statistics import mean

import pytest

from engine.bots.arena import confidence_interval, play_numbered_match
from engine.bots.levels import BUILT_IN, LEVELS
from engine.games import load_game, load_tactics
from engine.match import history_of
from engine.rng import Rng
from sesterce import GAMES, Match, make_bot
from sesterce.ladder.matches import play_match
from sesterce.ladder.pairings import NOVICE, Pairing
from tests.helpers import finished, rule_sets, until, wander


def open_choice(game, players, options=None):
    """A position some way into a match, and a seat with several moves."""
    match = until(
        Match(game, players, 3, options),
        lambda m: len(m.moves) > 12 and len(m.legal_moves(m.waiting_for()[0])) > 2,
    )
    return match, match.waiting_for()[0]


@pytest.fixture
def brief_search(monkeypatch, game):
    tactics = type(load_tactics(game))
    monkeypatch.setattr(tactics, "search_work", tactics.search_work // 50)


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
@pytest.mark.parametrize("level", BUILT_IN)
@pytest.mark.parametrize("game", GAMES)
def test_a_choice_is_legal_and_repeats(game, level):
    match, seat = open_choice(game, GAMES[game].players[-1])
    view, moves = match.view(seat), match.legal_moves(seat)
    bot = make_bot(game, level, seed=5)
    choice = bot.choose(view, moves)
    assert choice in moves
    assert bot.choose(view, moves) == choice


def with_other_secrets(game, real, seat):
    other = load_game(game).copy(real)
    rivals = [rival for rival in range(real.setup.players) if rival != seat]
    import_module(f"tests.{game}.hidden").change_secrets(other, rivals)
    has_changed, other.rng = other != real, Rng("other luck")
    return other if has_changed else None


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
@pytest.mark.parametrize("level", [*LEVELS, "rival:1", "rival:7"])
@pytest.mark.parametrize("game", GAMES)
def test_other_hidden_cards_give_the_same_move(game, level):
    """A bot's chance is seeded from its whole view, so any secret that got in would show."""
    match, rules, compared = Match(game, 3, seed=6), load_game(game), 0

    def choice(state, seat):
        bot = make_bot(game, level, seed=5)
        return bot.choose(rules.view(state, seat), rules.legal_moves(state, seat))

    for seat, _move in islice(wander(match, 6), 0, 40, 2):
        real = history_of(match).state
        other = with_other_secrets(game, real, seat)
        if other and len(match.legal_moves(seat)) > 1:
            assert choice(other, seat) == choice(real, seat)
            compared += 1
    assert compared >= 8


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", NOVICE, "normal"])
@pytest.mark.parametrize("game", GAMES)
def test_a_bot_with_a_purpose_beats_random_play(game, level):
    """A rough check that a bot is not broken. `make ladder` holds the levels to their aims."""
    pairing = Pairing(game, (level, "random"), matches=6, aim=0.6)
    assert mean(play_match(pairing, 1, n).share for n in range(pairing.matches)) >= pairing.aim


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_the_strong_levels_play_whole_matches(game, level):
    for options in rule_sets(game):
        assert finished(game, 3, options=options, level=level).ended_by == "rules"


@pytest.mark.parametrize("game", GAMES)
def test_hard_answers_as_soon_as_the_clock_says_so(game, monkeypatch):
    match, seat = open_choice(game, 2)
    monkeypatch.delattr("engine.bots.tree.Tree.simulate")  # any search would now fail
    bot = make_bot(game, "hard", 1, should_stop=lambda: True)
    assert bot.choose(match.view(seat), match.legal_moves(seat)) in match.legal_moves(seat)


def test_bad_arguments_are_named_with_the_choices():
    with pytest.raises(ValueError, match=r"unknown level.*'expert'.*'random', 'easy', 'normal'"):
        make_bot("parlett", "expert")
    with pytest.raises(ValueError, match=r"unknown game.*'go'.*'parlett'"):
        make_bot("go", "easy")
    with pytest.raises(ValueError, match="no move to choose"):
        make_bot("parlett", "easy").choose(Match("parlett").view(None), ["bid 1"])


def test_each_seat_has_its_own_bot_seed():
    match = Match("parlett", 3, seed=7)
    assert len({7, *map(history_of(match).bot_seed, range(3))}) == 4


def test_the_arena_follows_a_level_from_seat_to_seat():
    levels = ["random", "random", "normal"]
    outcomes = [play_numbered_match("parlett", levels, {}, 1, number) for number in range(3)]
    assert [outcome.shares for outcome in outcomes] == [[0, 0, 1]] * 3


def test_wilsons_interval():
    assert confidence_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert confidence_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
