"""The theme, motion, sound, and the screen that stays on."""

import pytest
from playwright.sync_api import expect

from engine.match import history_of
from tests.helpers import finished
from ui.store.lessons import load_lesson
from ui.tables import TABLES

SPIES = """window.locks = [];
navigator.wakeLock.request = async () => {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
};
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""
HELD = "locks.filter((lock) => !lock.released).length"


def test_the_theme_follows_the_device_until_chosen_and_is_there_before_python(visit):
    tab = visit("#settings", before=lambda page: page.emulate_media(color_scheme="dark"))
    html = tab.page.locator("html")
    expect(html).to_have_attribute("data-theme", "dark")
    tab.tap("#theme-light")
    expect(html).to_have_attribute("data-theme", "light")
    tab.page.route("**/pyodide.asm.wasm", lambda _route: None)
    tab.page.reload(wait_until="domcontentloaded")
    assert (tab.state, html.get_attribute("data-theme")) == ("loading", "light")


def test_a_match_sounds_and_keeps_the_screen_on_until_it_ends(visit):
    whole = finished("parlett", options={"rounds": 1})
    last = max(
        kept for kept in range(len(whole.moves)) if len(history_of(whole).choices_after(kept)) > 1
    )
    tab = visit("?pace=0", match=whole.at(last), before=lambda page: page.add_init_script(SPIES))
    tab.page.wait_for_function(f"{HELD} === 1")
    assert tab.page.evaluate("notes") == 0
    tab.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    tab.page.wait_for_function(f"{HELD} === 1")
    while tab.at_rest():
        tab.page.keyboard.press("Enter")
    assert tab.page.evaluate(f"[{HELD}, notes >= 4]") == [0, True]


def test_with_reduced_motion_nothing_moves_at_any_table(visit):
    watch = """window.moved = new Set();
    (function look() {
        for (const animation of document.getAnimations()) {
            if (animation.effect.getComputedTiming().activeDuration > 0)
                moved.add(animation.animationName ?? animation.transitionProperty ?? animation.id);
        }
        requestAnimationFrame(look);
    })()"""

    def calm(page):
        page.emulate_media(reduced_motion="reduce")
        page.add_init_script(watch)

    tab = visit("?pace=0.1", before=calm)
    for game in TABLES:
        tab.page.goto(f"{tab.site}#learn={game}")
        for step in load_lesson(game).steps[:6]:
            while tab.page.wait_for_selector("#continue, .coaching") and tab.has("#continue"):
                tab.page.keyboard.press("Enter")
            expect(tab.page.locator(".status-words")).to_have_text(step.text.en, timeout=60_000)
            tab.page.keyboard.press("Enter")
    assert tab.page.evaluate("[...moved]") == []


@pytest.mark.shares_a_tab
def test_one_key_shortcuts_can_be_turned_off(visit):
    tab = visit("?game=parlett&seats=human,human&seed=1&pace=0")
    tab.tap("#tool-menu")
    tab.tap("#shortcuts-off")
    tab.page.keyboard.press("Escape")
    tab.page.wait_for_selector("#sheet-menu", state="detached")
    tab.page.keyboard.press("l")
    assert not tab.has("#sheet-log")
