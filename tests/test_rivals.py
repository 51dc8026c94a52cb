"""How the ten rivals play. `make ladder` measures the steps between them."""

from itertools import pairwise

import pytest

from engine.bots.rival_play import TASTES
from engine.bots.rivals import QUICK_RIVALS, RIVALS, rating
from engine.games import load_tactics
from engine.games.egypt.game import GAME as EGYPT
from engine.tactics import Taste
from sesterce import GAMES, Match, make_bot
from tests.company.positions import Table
from tests.egypt.positions import position
from tests.helpers import wander


def decisions(game, most):
    found = []
    for seed in range(most):
        match = Match(game, 2, seed)
        for seat, _move in wander(match, seed, wildness=0.05):
            if len(moves := match.legal_moves(seat)) > 2:
                found.append((match.view(seat), moves))
            if len(found) == most:
                return found
    raise AssertionError("too few decisions")


@pytest.mark.parametrize("game", GAMES)
def test_ratings_rise_to_the_tenth_who_is_hard(game, monkeypatch):
    assert all(rating(game, a) < rating(game, b) for a, b in pairwise(RIVALS))
    assert rating(game, "random") < rating(game, "easy") < rating(game, "normal")
    assert rating(game, "rival:10") == rating(game, "hard")
    monkeypatch.setattr(type(load_tactics(game)), "search_work", 400)
    for decision in decisions(game, 8):
        tenth, hard = (make_bot(game, level, 1).choose(*decision) for level in ("rival:10", "hard"))
        assert tenth == hard


@pytest.mark.parametrize("game", GAMES)
def test_the_first_seven_search_briefly_at_most_and_never_ask_the_time(game):
    assert max(load_tactics(game).skills[: len(QUICK_RIVALS)]) <= 3
    for decision in decisions(game, 4):
        bot = make_bot(game, QUICK_RIVALS[-1], 1, should_stop=pytest.fail)
        assert bot.choose(*decision) in decision[1]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_taste_shows_in_play(game, monkeypatch):
    """At equal skill, each taste's rival plays far more of its moves than `normal` does."""
    tactics, sample = load_tactics(game), decisions(game, 150)
    monkeypatch.setattr(type(tactics), "skills", (2.0,) * len(TASTES))
    for taste in Taste:
        own, plain = (
            sum(bot.choose(*d) in tactics.to_taste(*d, taste) for d in sample)
            for bot in (
                make_bot(game, level, 1) for level in (RIVALS[TASTES.index(taste)], "normal")
            )
        )
        assert own >= 1.2 * plain + 2, taste


@pytest.mark.parametrize("level", RIVALS[:3])
def test_the_weakest_keep_a_roman_that_idefix_found_and_give_a_pirate_away(level):
    found = set()
    for seed in range(60):
        match = Match("parlett", 2, seed)
        if "bid idefix" not in match.legal_moves(0):
            continue
        match.play(0, "bid idefix")
        match.play(1, "bid 5")
        view = match.view(0)
        move = make_bot("parlett", level, seed).choose(view, match.legal_moves(0))
        found.add((view.peeked in view.setup.edition.values, move == "keep"))
    assert found == {(True, True), (False, False)}


@pytest.mark.parametrize("level", RIVALS[:-1])
def test_no_rival_passes_over_a_plain_win(level):
    race = position(homeward=[0, 1])
    race.pawns = [race.setup.edition.board.places[cell] for cell in ("h2", "e2")]
    table = Table("aplusbegalix brutus", "cornedurus", a_gaul="obelix pepe", a_roman="cesar baba")
    table.holding(0, albums=3, potion=0).holding(1, albums=3)
    company = load_tactics("company").game
    for seed in range(4):
        move = make_bot("egypt", level, seed).choose(
            EGYPT.view(race, 0), EGYPT.legal_moves(race, 0)
        )
        assert move.endswith("go village")
        move = make_bot("company", level, seed).choose(company.view(table.state, 0), table.moves)
        assert move == "play aplusbegalix a"
