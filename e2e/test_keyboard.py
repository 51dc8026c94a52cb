"""Keys on any layout, in fields, and in a review."""

import pytest
from playwright.sync_api import expect

from e2e.visit import LAPTOP, PHONE
from engine.formats.links import pack
from tests.helpers import finished


def type_key(tab, key, code):
    tab.page.dispatch_event(":focus", "keydown", {"key": key, "code": code})


@pytest.mark.shares_a_tab
def test_shortcuts_work_on_other_layouts_and_a_key_without_a_name_is_ignored(visit):
    tab = visit("?game=parlett&seats=human,human&seed=7&pace=0")
    tab.page.evaluate("document.activeElement.dispatchEvent(new Event('keydown', {bubbles: true}))")
    tab.page.keyboard.press("Enter")
    type_key(tab, "é", "Digit2")
    assert tab.saved().moves == [(0, "bid 2")]
    type_key(tab, "\u0434", "KeyL")
    assert tab.has("#sheet-log")


@pytest.mark.shares_a_tab
def test_enter_goes_through_the_names_to_the_match_and_opens_a_pasted_link(visit):
    tab = visit("?pace=0#setup=parlett")
    keys = tab.page.keyboard
    tab.page.check("#players-2")
    tab.give_seat(1, "human")
    tab.page.focus("#name-0")
    keys.type("Ada\nBo\n")
    assert tab.saved().meta["names"][:2] == ["Ada", "Bo"]
    tab.page.goto(f"{tab.site}#saves")
    tab.page.fill("#paste", f"{tab.site}#link={pack(finished('parlett').to_json())}")
    keys.press("Enter")
    tab.page.wait_for_selector("#results")


@pytest.mark.shares_a_tab
def test_the_arrows_go_on_through_a_review_after_a_mistake_is_chosen(visit):
    match = finished("cleocatra", level="random")
    match.meta["seats"] = ["human", "human"]
    tab = visit("?pace=0", match=match)
    tab.tap("#review")
    place = tab.page.locator("#seek-bar")
    for size, tip in ((PHONE, "#other-move"), (LAPTOP, ".coach-margin .mistake")):
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        tab.page.locator(tip).first.press("Enter")
        chosen = int(place.input_value())
        for key, step in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
            tab.page.keyboard.press(key)
            expect(place).to_have_value(str(chosen + step))
