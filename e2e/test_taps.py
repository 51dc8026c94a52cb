"""Hasty taps, and sheets."""

import pytest
from playwright.sync_api import expect

from e2e.visit import LAPTOP
from sesterce import Match
from tests.helpers import finished

# The page's clock stands still until a test moves it, so a slow machine changes nothing.
_STOP_THE_CLOCK = """() => {
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    window.clock = Math.ceil(performance.now());
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    window.restartTheClock = () => {
        delete performance.now;
        Object.defineProperty(Event.prototype, "timeStamp", stamp);
    };
}"""


@pytest.fixture
def stop_the_clock(visit):
    """It runs again after the test, before `visit` passes the tab on."""
    stopped = []

    def stop(tab):
        tab.ready()
        tab.page.evaluate(_STOP_THE_CLOCK)
        stopped.append(tab)

    yield stop
    for tab in stopped:
        tab.page.evaluate("window.restartTheClock?.()")


def wait(tab, milliseconds):
    tab.page.evaluate("time => { clock += time }", milliseconds)


def middle(tab, selector):
    tab.page.locator(selector).scroll_into_view_if_needed()
    box = tab.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.shares_a_tab
def test_a_second_tap_on_the_curtain_bids_nothing_until_the_card_is_ready(visit, stop_the_clock):
    tab = visit("?game=parlett&seats=human,human&seed=7&pace=0")
    stop_the_clock(tab)
    finger, (x, y) = tab.page.touchscreen, middle(tab, "#lift-curtain")
    finger.tap(x, y)
    wait(tab, 450)
    finger.tap(x + 5, y - 4)
    assert tab.moves == 0
    card = tab.page.locator("#hand [data-unready]").first
    expect(card).to_have_css("opacity", "0.55")
    x, y = middle(tab, f"#{card.get_attribute('id')}")
    wait(tab, 150)
    tab.touch(x, y)
    assert tab.moves == 1
    tab.page.keyboard.press("Enter")  # the next curtain, at once
    assert tab.has("#hand")


@pytest.mark.shares_a_tab
def test_a_tap_that_skips_a_bots_turn_is_not_followed_by_a_draw(visit, stop_the_clock):
    whole = finished("cleocatra")
    match = whole.at(whole.moves.index((0, "draw")))
    match.meta["seats"] = ["easy", "human"]
    tab = visit("?pace=2", match=match)
    tab.page.wait_for_selector("[data-beat]")
    box = tab.page.locator("#actions").bounding_box()
    first_button = box["x"] + box["width"] / 10, box["y"] + box["height"] / 2
    stop_the_clock(tab)
    tab.page.touchscreen.tap(*first_button)
    tab.page.wait_for_selector("#action-draw.lit[data-unready]")
    moves = tab.moves
    wait(tab, 300)
    tab.page.touchscreen.tap(*first_button)
    assert (tab.moves, tab.has("#action-draw.lit")) == (moves, True)


def test_a_double_tap_forgets_one_player(visit, stop_the_clock):
    tab = visit("#players")
    for name in ("Ada", "Bo", "Cy"):
        tab.page.fill("#new-name", name)
        tab.page.keyboard.press("Enter")
        expect(tab.page.locator("#new-name:focus")).to_have_value("")
    tab.tap("#unfold-0")
    stop_the_clock(tab)
    tab.page.mouse.dblclick(*middle(tab, "#forget"))
    tab.reload()
    assert tab.page.locator("[data-act=unfold]").count() == 2


@pytest.mark.shares_a_tab
def test_a_link_that_appears_under_the_pointer_waits(visit, stop_the_clock):
    tab = visit(size=LAPTOP)
    play = middle(tab, "a.primary[href='#setup=parlett']")
    tab.page.evaluate("location.hash = 'match=none'")
    tab.page.wait_for_selector("#notice")
    stop_the_clock(tab)
    tab.page.mouse.click(*play)
    tab.page.go_back()
    tab.page.wait_for_selector(".boxes")
    tab.page.mouse.click(*play)
    assert tab.page.evaluate("location.hash") == ""
    wait(tab, 600)
    tab.page.click("a.primary[href='#setup=parlett']")
    tab.page.wait_for_selector("#start")


@pytest.mark.shares_a_tab
def test_a_board_that_appears_under_the_finger_waits_and_an_unchanged_button_does_not(
    visit, stop_the_clock
):
    match = next(
        m for s in range(99) if "ship" in (m := Match("egypt", 2, s, first=0)).view(0).hand
    )
    match.meta["seats"] = ["human", "easy"]
    tab = visit("?pace=0", match=match)
    stop_the_clock(tab)
    x, y = middle(tab, "#map")
    tab.page.mouse.click(x - 60, y - 60, button="middle")  # a press there that does nothing
    for control in ('#hand [data-card="ship"]', "#use-wall"):
        tab.page.dispatch_event(control, "click")
    aimed = lambda: tab.page.get_attribute("#confirm", "data-arg")  # noqa: E731
    first = aimed()
    tab.page.touchscreen.tap(x - 60, y - 60)
    assert aimed() == first
    wait(tab, 600)
    tab.touch(x - 60, y - 60)
    assert aimed() != first
    ways = ""
    for _ in range(3):
        tab.page.touchscreen.tap(*middle(tab, "#turn"))
        ways += aimed()[-1]
    assert ways in ("hvh", "vhv")


@pytest.mark.shares_a_tab
def test_a_sheet_stays_modal_and_heard_through_redraws_and_gives_the_focus_back(
    visit, stop_the_clock
):
    tab = visit("?game=parlett&seats=easy,easy&seed=1&pace=0.3", size=LAPTOP)
    page = tab.page
    page.focus("#tool-menu")
    page.keyboard.press("Enter")
    page.locator("#menu-log").press("Enter")
    moves = tab.moves
    page.wait_for_function(f"document.documentElement.dataset.moves > {moves + 2}")
    expect(page.locator("#sheet-log:modal:focus-within [aria-live]")).not_to_be_empty()
    page.keyboard.press("Escape")
    expect(page.locator("#tool-menu")).to_be_focused()
    page.wait_for_function("!location.hash.includes('show')")

    stop_the_clock(tab)
    page.mouse.dblclick(*middle(tab, "#tool-help"))
    assert tab.has("#sheet-rules")
    wait(tab, 600)
    page.wait_for_timeout(700)  # the page looks at its clock again
    page.mouse.click(*middle(tab, "#sheet-heading"))
    assert tab.has("#sheet-rules")
    page.mouse.click(5, 400)
    assert not tab.has("dialog")
