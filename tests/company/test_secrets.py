"""A secret is swapped, and nothing that reaches another seat may change."""

import pytest

from engine.games.company.bot.tactics import TACTICS, Appraisal
from engine.games.company.game import GAME
from engine.match import Match, history_of
from engine.rng import Rng
from tests.company.positions import Table
from tests.helpers import knowledge, wander

OTHERS = [None, 1]


@pytest.mark.parametrize("seat", OTHERS)
def test_a_hand_shows_only_its_backs(seat):
    def seen(hand):
        table = Table(f"amerix {hand}", "baba")
        table.state.pile.sort(key=lambda card: card == "prolix")
        before = knowledge(GAME, table.state, seat)
        return before, knowledge(GAME, table.play("play amerix a").state, seat, table.events)

    assert seen("asterix cesar") == seen("numerobis amonbofis")
    assert seen("asterix cesar") != seen("asterix idefix")


@pytest.mark.parametrize("seat", OTHERS)
def test_a_drawn_card_shows_only_its_back(seat):
    def seen(top):
        table = Table(a_gaul="amerix")
        table.state.pile.sort(key=lambda card: {"prolix": 1, top: 2}.get(card, 0))
        return knowledge(GAME, table.play("bonus").state, seat, table.events)

    assert seen("pepe") == seen("goudurix")


@pytest.mark.parametrize("seat", [0, *OTHERS])
@pytest.mark.parametrize("stack", ["pile", "shelf"])
def test_the_order_of_the_pile_and_of_the_albums_is_hidden(stack, seat):
    table = Table("baba", "pepe")
    before = knowledge(GAME, table.state, seat)
    getattr(table.state, stack).sort(key=lambda card: (card == "baba", card == "prolix", card))
    assert knowledge(GAME, table.state, seat) == before


def test_a_card_that_went_back_in_plain_view_is_remembered_until_a_copy_is_shown():
    table = Table(a_gaul="obelix", a_roman="-brutus").play("bonus", "potion a-gaul-1")
    view = GAME.view(table.state, 0)
    assert all(GAME.imagine(view, Rng(n)).hands[1] == ["brutus"] for n in range(5))
    table.play("choose fish", "side roman", "play brutus a")
    assert GAME.view(table.state, 0).known[1] == ()


def test_a_bot_fears_a_card_that_it_remembers():
    def worth_of_the_fish(known):
        table = Table("", "cornedurus", a_roman="brutus baba").play("bonus")
        table.state.known[1] = known
        return TACTICS.ratings(GAME.view(table.state, 0), ["fish a-roman-1"])[0]

    assert worth_of_the_fish(("cornedurus",)) > worth_of_the_fish(())


def test_the_appraisal_is_the_same_in_every_world_that_fits_the_view():
    match = Match("company", 3, seed=2)
    for seat, _move in wander(match, 2):
        view, moves = match.view(seat), match.legal_moves(seat)
        real = list(map(Appraisal(GAME.copy(history_of(match).state), seat).move, moves))
        assert list(map(Appraisal(GAME.imagine(view, Rng(0)), seat).move, moves)) == real
        assert TACTICS.ratings(view, moves) == real
