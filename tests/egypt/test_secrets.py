"""Each secret is swapped for another, and nothing that reaches anyone else may change."""

import pytest

from engine.games.egypt.game import GAME
from engine.rng import Rng
from sesterce import make_bot
from tests.egypt.positions import play, position, verdict
from tests.helpers import knowledge

NEAR_A_PAPYRUS = """
    v ~ ~ ~ ~ ~

    ~ 0 * ~ ~ ~

    ~ ~ ~ ~ ~ p
"""


def who_can_tell(one, other, *moves):
    seen = []
    for state in (one, other):
        events = play(state, *moves)
        seen.append({seat: knowledge(GAME, state, seat, events) for seat in (None, 0, 1, 2)})
    return [seat for seat in seen[0] if seen[0][seat] != seen[1][seat]]


def twins(*arguments, **keywords):
    return [position(*arguments, players=3, **keywords) for _ in range(2)]


def swap_hand(state, seat):
    before = state.hands[seat]
    state.hands[seat], state.pile[:4] = tuple(sorted(state.pile[:4])), before
    assert state.hands[seat] != before


def test_a_hand():
    one, other = twins()
    swap_hand(other, 1)
    assert who_can_tell(one, other, "ship go g2") == [1]


def test_the_card_drawn():
    one, other = twins()
    one.pile.append("ship")
    other.pile.append("patrol")
    assert who_can_tell(one, other, "ship go g2") == [0]


def test_the_order_of_the_piles():
    one, other = twins()
    other.pile[:-1] = reversed(other.pile[:-1])
    other.papyrus_pile.reverse()
    assert who_can_tell(one, other, "ship go g2") == []


@pytest.mark.parametrize("left", [[], ["ship"]], ids=["turned over", "still face up"])
def test_e8_the_order_of_the_played_cards(left):
    one, other = twins()
    one.pile, one.played = [*left], ["ship", "patrol", "potion5", "ship"]
    other.pile, other.played = [*left], ["ship", "potion5", "patrol", "ship"]
    assert who_can_tell(one, other, "ship go g2") == []


def test_a_papyrus_drawn():
    one, other = twins(NEAR_A_PAPYRUS)
    one.papyrus_pile.append("wind")
    other.papyrus_pile.append("haulers")  # which cannot be used: there is no wall
    assert who_can_tell(one, other, "patrol go d1") == [0]


def test_a_spied_hand():
    one, other = twins(papyri=["sphinx"])
    swap_hand(other, 1)
    assert who_can_tell(one, other, "sphinx spy 1") == [0, 1]


def test_a_card_drawn_since_the_spying():
    one, other = twins(papyri=["sphinx"])
    for state, next_card in [(one, "ship"), (other, "patrol")]:
        state.hands[1] = ("patrol", "ship", "ship", "ship")
        play(state, "sphinx spy 1", "patrol go f2")
        state.pile.append(next_card)
    assert who_can_tell(one, other, "ship go g2") == [1]


def test_a_refusal_and_a_bot_know_nothing_of_another_hand():
    one, other = twins(hand=["ship"] * 4)
    swap_hand(other, 1)
    for move in ("patrol go f2", "wind go e2", "ship wall a1h"):
        assert verdict(one, move) == verdict(other, move)
    bot, moves = make_bot("egypt", "normal", 1), GAME.legal_moves(one, 0)
    assert bot.choose(GAME.view(one, 0), moves) == bot.choose(GAME.view(other, 0), moves)


def test_an_imagined_hand_holds_what_was_spied_and_the_box_stays_whole():
    state = position(players=3, papyri=["sphinx", "wind"])
    play(state, "sphinx spy 1", "ship go g2")
    world = GAME.imagine(GAME.view(state, 0), Rng(3))
    box = state.setup.edition
    assert world.hands[1] == state.hands[1]
    assert sorted([*world.pile, *world.played, *sum(world.hands, ())]) == sorted(box.deck)
    assert sorted([*world.papyrus_pile, *sum(world.papyri, ())]) == sorted(box.papyrus_deck)
