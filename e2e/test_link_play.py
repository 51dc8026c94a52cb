"""Whole matches between two browsers that share nothing but links."""

import pytest

from e2e.visit import LIT
from engine.rng import Rng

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


@pytest.mark.parametrize("game", ["parlett&rounds=1", "cleocatra"])
def test_a_whole_match_by_links(visit, game):
    def clipboard(page):
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    here = first = visit(f"?game={game}&seats=human,remote&seed=4&pace=0", before=clipboard)
    there = second = visit("?pace=0", before=clipboard)
    rng = Rng(game)
    while link := play_a_turn(here, rng):
        there.page.goto(link)
        there.page.wait_for_url("**#match=*")
        if there.has("#seats"):
            there.tap("#take-seat-1")
            there.tap("#confirm-seats")
        here, there = there, here
    assert (first.state, second.state) == ("over", "over")
    assert first.saved().moves == second.saved().moves
    assert second.saved().meta["seats"] == ["remote", "human"]
