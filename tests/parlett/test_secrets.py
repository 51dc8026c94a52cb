"""Each secret is swapped by hand, and nothing that reaches the other seats may change."""

import pytest

from engine.games.parlett.game import GAME
from engine.rng import Rng
from tests.helpers import knowledge
from tests.parlett.positions import Position

HAND = "2 5 9 D"


def known(table, seat):
    return knowledge(GAME, table.state, seat, table.events)


@pytest.mark.parametrize("other_bid", ["bid 9", "bid idefix"])
def test_a_sealed_bid(other_bid):
    one = Position(HAND, HAND, HAND, up="7").play(0, "bid 2").play(1, "bid 5")
    other = Position(HAND, HAND, HAND, up="7").play(0, other_bid).play(1, "bid 5")
    assert all(known(one, seat) == known(other, seat) for seat in (1, 2, None))
    assert known(one, 0) != known(other, 0)


@pytest.mark.parametrize("other_pile", ["4 12 general", "general 4 12"])
def test_the_card_that_idefix_looks_at(other_pile):
    one = Position(HAND, HAND, HAND, up="7", pile="12 4 general").bids("D 2 5")
    other = Position(HAND, HAND, HAND, up="7", pile=other_pile).bids("D 2 5")
    assert all(known(one, seat) == known(other, seat) for seat in (1, 2, None))
    assert known(one, 0) != known(other, 0)


def test_the_order_of_the_pile_and_the_shuffles_to_come():
    one = Position(HAND, HAND, up="7", pile="3 12 4 general").bids("2 5")
    other = Position(HAND, HAND, up="7", pile="3 general 4 12").bids("2 5")
    other.state.rng = Rng(99)
    assert all(known(one, seat) == known(other, seat) for seat in (0, 1, None))


def test_an_imagined_sealed_bid_can_be_any_playable_card():
    view = Position(HAND, HAND, up="7").play(0, "bid 2").view(1)
    assert {GAME.imagine(view, Rng(n)).bids[0] for n in range(60)} == {0, 2, 5, 9}
