"""Which controls take no tap yet, after one has appeared where the last tap fell."""

import pytest

from ui.browser.tap_guard import Spot, TapGuard, Target

CURTAIN = Target("lift-curtain", "curtain", words="I am Ada")
CARD, NEIGHBOUR = Target("hand-4", "play", "bid 4"), Target("hand-5", "play", "bid 5")


def on(control, *around):
    return Spot(control, frozenset([control, *around]))


def after_a_tap(spot):
    guard = TapGuard()
    guard.tapped(spot)
    return guard


@pytest.mark.parametrize("appears", [0, 5000])
def test_what_appears_at_the_last_tap_waits_from_the_moment_it_appears(appears):
    guard = after_a_tap(on(CURTAIN))
    guard.redrawn(Spot(), 0)
    guard.redrawn(on(CARD, NEIGHBOUR), appears)
    assert guard.waiting(appears + 599).keys() == {CARD, NEIGHBOUR}
    assert not guard.waiting(appears + 600)


def test_an_unchanged_control_never_waits_even_if_it_shifts_a_little():
    guard = after_a_tap(on(CARD, NEIGHBOUR))
    guard.redrawn(on(CARD), 0)
    assert not guard.waiting(0)


@pytest.mark.parametrize(
    "change",
    [{"act": "forget"}, {"arg": "Bo"}, {"words": "I am Bo"}, {"enabled": False}, {"sheet": "Log"}],
)
def test_an_id_that_is_reused_is_another_control(change):
    other = CURTAIN._replace(**change)
    guard = after_a_tap(on(other))
    guard.redrawn(on(CURTAIN), 0)
    assert guard.waiting(0).keys() == {CURTAIN}


def test_a_neighbour_that_moves_under_the_finger_waits():
    guard = after_a_tap(on(CARD, NEIGHBOUR))
    guard.redrawn(on(NEIGHBOUR), 0)
    assert guard.waiting(0).keys() == {NEIGHBOUR}


def test_more_taps_and_redraws_neither_end_the_wait_nor_lengthen_it():
    guard = after_a_tap(on(CURTAIN))
    guard.redrawn(on(CARD), 0)
    guard.tapped(on(CARD))
    guard.redrawn(on(CARD), 300)
    assert guard.waiting(450) == {CARD: 600}


def test_a_card_that_comes_back_unchanged_takes_no_bounce_but_a_quick_second_tap():
    card, tool = Target("hand-1", "play", "bid 1"), Target("tool-next", "step", "1")
    guard = after_a_tap(on(card))
    guard.used(card, 0)
    guard.used(tool, 0)
    guard.redrawn(on(card), 10)
    assert (guard.waiting(200).keys(), guard.waiting(400)) == ({card}, {})


def test_a_control_that_left_and_came_back_away_from_the_finger_does_not_wait():
    guard = after_a_tap(on(CURTAIN))
    guard.redrawn(on(CARD), 0)
    guard.tapped(on(NEIGHBOUR))
    guard.gone(CARD)
    guard.redrawn(on(NEIGHBOUR), 300)
    assert not guard.waiting(450)
