"""A puzzle in the real page: fetched when asked for, and solved from the keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.access import focus_fault, violations

pytestmark = pytest.mark.shares_a_tab


def test_a_puzzle_is_solved_by_keyboard_and_axe_finds_nothing(visit):
    tab = visit("?game=cleocatra&puzzle=1&pace=0")
    page, keys = tab.page, tab.page.keyboard
    page.wait_for_selector("#sheet-goal")
    found = violations(tab)
    keys.press("Escape")
    while not tab.has("#sheet-ending"):
        assert not focus_fault(tab)
        keys.press("h")
        page.locator("[data-beacon], .remark ~ .board #confirm").press("Enter")
        page.wait_for_selector("#sheet-ending, .frame[data-token]")
    expect(page.locator("#next-puzzle")).to_be_focused()
    found += violations(tab)
    page.press("#all-puzzles", "Enter")
    expect(page.locator("#puzzle-1")).to_have_accessible_name("Puzzle 1, solved with help")
    page.press("#puzzle-1", "ArrowRight")
    expect(page.locator("#puzzle-2")).to_be_focused()
    found += violations(tab)
    assert not found, "\n".join(found)
