"""The journey in a real browser: its picture arrives, pans by itself, and leads to a match."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.shares_a_tab


def test_the_road_follows_the_picked_rival_and_starts_a_match_by_keyboard(visit):
    tab = visit("?pace=0#journey=parlett")
    page = tab.page
    expect(page.locator("#road-oak")).to_be_attached()
    expect(page.locator("#rival-1")).to_be_in_viewport(ratio=1)
    expect(page.locator("#rival-7")).not_to_be_in_viewport()
    for _step in range(6):
        page.press("#stronger-rival", "Enter")
    expect(page.locator("#rival-7")).to_be_in_viewport(ratio=1)
    page.press("#challenge", "Enter")
    expect(page.locator("#board-room")).to_contain_text("Algebra")
