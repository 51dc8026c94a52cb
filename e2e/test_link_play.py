"""Matches between two browsers that share nothing but links."""

from itertools import count

import pytest

from e2e.visit import LIT
from engine.rng import Rng
from tests.helpers import near_the_end

_HELD_UP = f"""() => document.documentElement.dataset.state === "over"
    || document.querySelector('#send, #continue, .frame[data-token] {LIT}')"""
# Anything that is lit, but Confirm and a Rescue first, so that the match gets on.
_PRESS = f"""(luck) => {{
    const lit = document.querySelectorAll('{LIT}');
    const control = document.querySelector('#confirm, #action-rescue{LIT}')
        ?? lit[Math.floor(luck * lit.length)];
    control?.dispatchEvent(new KeyboardEvent("keydown", {{ key: "Enter", bubbles: true }}));
    return Boolean(control);
}}"""


def play_a_turn(tab, rng):
    """Gives the link that is then copied, or None once there is nothing to send."""
    page = tab.page
    while page.wait_for_function(_HELD_UP) and page.evaluate(_PRESS, rng.fraction()):
        pass
    if not tab.has("#send"):
        return None
    tab.tap("#send")
    page.wait_for_selector("text=The link is copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.input_value("#made-link")
    assert len(link) <= 2000
    return link


def last_turns_of_cleocatra():
    endings = (near_the_end("cleocatra", ["human", "remote"], left) for left in count(10))
    match = next(match for match in endings if match.waiting_for() == [0])
    match.meta["id"] = "kept"  # as `visit` stores it, so that the answers find it
    return match


@pytest.mark.parametrize("game", ["parlett", "cleocatra"])
@pytest.mark.shares_a_tab
def test_a_match_is_played_to_its_end_by_links(visit, game):
    if game == "parlett":
        first = visit("?game=parlett&rounds=1&seats=human,remote&seed=4&pace=0")
    else:
        first = visit("?pace=0", match=last_turns_of_cleocatra())
    here = first
    there = second = visit("?pace=0")
    for tab in first, second:
        tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    rng = Rng(game)
    while link := play_a_turn(here, rng):
        there.page.goto(link)
        there.page.wait_for_url("**#match=*")
        if there.has("#take-seat-1"):
            there.tap("#take-seat-1")
            there.tap("#confirm-seats")
        here, there = there, here
    assert (first.state, second.state) == ("over", "over")
    assert first.saved().moves == second.saved().moves
    assert second.saved().meta["seats"] == ["remote", "human"]
