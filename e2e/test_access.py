"""Every screen under axe-core, and every lesson by keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.access import focus_fault, violations
from e2e.visit import LAPTOP, PHONE
from engine.match import history_of
from sesterce import GAMES
from tests.helpers import finished, rule_sets
from tests.page.test_review import wasted_ten
from ui.store.lessons import load_lesson
from ui.tables import TABLES

pytestmark = pytest.mark.shares_a_tab

SIZES = [PHONE, (640, 360)]
_GO = """fragment => new Promise((done) => {
    if (location.hash.slice(1) === fragment) return done();
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = fragment;
})"""


def mid_match(game, players):
    """Half-way through, with the first seat to choose."""
    options = list(rule_sets(game))[-1] if game == "cleocatra" else {}
    whole = finished(game, players, options=options, level="normal")
    kept = next(
        kept
        for kept in range(len(whole.moves) // 2, len(whole.moves))
        if whole.moves[kept][0] == 0 and len(history_of(whole).choices_after(kept)) > 1
    )
    match = whole.at(kept)
    match.meta["names"] = [f"Marie-Antoinette de Habsbourg {n}" for n in range(players)]
    match.meta["seats"] = ["human"] + ["easy"] * (players - 1)
    return match


def at_a_decision(tab):
    while tab.at_rest() and tab.has("#continue"):
        tab.tap("#continue")
    return tab


def resize(tab, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})


def go(tab, fragment, until):
    """The page hears of the address first, or `until` could be found on the screen before."""
    tab.page.evaluate(_GO, fragment)
    tab.page.wait_for_selector(until)


def test_axe_finds_nothing_on_the_pages(visit):
    tab = visit("?pace=0", match=mid_match("parlett", 2))
    go(tab, "players", "#new-name")
    tab.page.fill("#new-name", "Zoé")
    tab.tap("#add")
    found = violations(tab)
    pages = {"saves": "#saves", "": ".boxes", "settings": "#settings", "credits": "#credits-page"}
    pages |= {
        "setup=parlett": "#setup",
        "journey=parlett": ".journey",
        "who": "#who",
        "embed": ".snippet",
        "daily=parlett": ".daily",
        "box=parlett": "input[type=file]",
        "match=none": ".notice",
    }
    for fragment, until in pages.items():
        go(tab, fragment, until)
        found += [f"#{fragment} {fault}" for fault in violations(tab)]
    assert not found, "\n".join(found)


def test_a_face_and_a_rival_are_chosen_from_the_keyboard_and_axe_finds_nothing(visit):
    tab = visit("?pace=0#setup=parlett")
    found = []
    for seat, control in ((0, "#next-hat"), (1, "#pick-colour-3")):
        button = tab.page.locator(f"#face-{seat}")
        before = button.evaluate("button => button.outerHTML")
        button.press("Enter")
        tab.page.press(control, "Enter")
        expect(tab.page.locator(control)).to_be_focused()
        found += violations(tab)
        tab.page.keyboard.press("Escape")
        expect(button).to_be_focused()
        assert button.evaluate("button => button.outerHTML") != before
    tab.page.press("#played-by-1", "Enter")
    expect(tab.page.locator("#choose-rival-2")).to_be_focused()
    found += violations(tab)
    tab.page.keyboard.press("ArrowRight")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("#played-by-1:focus")).to_contain_text("Level 3")
    assert not found, "\n".join(found)


def test_axe_finds_nothing_on_the_frames_sheets(visit):
    tab = at_a_decision(visit("?pace=0", match=mid_match("parlett", 3), size=LAPTOP))
    found = []
    for keys, sheet in (("l", "log"), ("p", "position"), ("m", "moves"), ("u", "take-back")):
        tab.page.keyboard.press(keys)
        tab.page.wait_for_selector(f"#sheet-{sheet}")
        found += violations(tab)
        tab.page.keyboard.press("Escape")
        tab.page.wait_for_url("**#match=kept")
    tab.tap("#tool-menu")
    found += violations(tab)
    assert not found, "\n".join(found)


def test_a_tip_is_followed_and_tried_again_by_keyboard_and_axe_finds_nothing(visit):
    tab = visit("?pace=0", match=wasted_ten("bid 2"))
    tab.tap("#review")
    status, keys = tab.page.locator("#status"), tab.page.keyboard
    tab.page.locator("#follow").press("Enter")
    expect(status).to_contain_text("Just imagine… Bids")
    keys.press("Enter")
    expect(tab.page.locator("#line-count")).to_contain_text("Step 2 of")
    found = violations(tab)
    keys.press("Escape")
    expect(status).to_contain_text("costs you a Gaul of 10")
    found += violations(tab)
    tab.page.locator("#try-again").press("Enter")
    tab.page.locator("#hand-10").press("Enter")
    tab.page.wait_for_selector("#status:has-text('That is the same move as before.')")
    expect(tab.page.locator("#try-again")).to_be_focused()
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", TABLES)
def test_axe_finds_nothing_at_a_table(visit, game):
    tab = at_a_decision(visit("?pace=0", match=mid_match(game, GAMES[game].players[-1])))
    found = violations(tab)
    tab.tap("#tool-hint")
    tab.page.wait_for_selector("[data-beacon]")
    found += violations(tab)
    sheets = tab.page.locator(".stage [data-act=show]:not(.in-words *)").evaluate_all(
        "controls => controls.map((control) => control.dataset.arg)"
    )
    for sheet in ("rules", *{name.partition("-")[0]: name for name in sheets}.values()):
        go(tab, f"match=kept&show={sheet}", ".sheet")
        found += [f"{sheet} {fault}" for fault in violations(tab)]
    whole = finished(game)
    whole.meta["seats"] = ["human", "easy"]
    tab.page.evaluate(
        "([key, save]) => { localStorage[key] = save }", [tab.key("over"), whole.to_json()]
    )
    go(tab, "match=over", "#results")
    found += violations(tab)
    tab.tap("#review")
    tab.page.wait_for_selector(".chances polygon", state="attached")
    tab.tap("#tool-chart")
    tab.page.wait_for_selector("dialog")
    tab.page.evaluate("document.getElementById('analyse-sheet')?.click()")  # unless it is done
    found += violations(tab)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", TABLES)
def test_a_lesson_is_followed_by_keyboard(visit, game):
    """Enter alone follows the lesson, and then a hint. Each game's own tests play to the end."""
    tab = visit(f"?pace=0&lang=fr#learn={game}")
    keys = tab.page.keyboard
    for number, step in enumerate(load_lesson(game).steps):
        while tab.page.wait_for_selector("#continue, .coaching") and tab.has("#continue"):
            keys.press("Enter")
        expect(tab.page.locator(".status-words")).to_have_text(step.text.fr)
        resize(tab, SIZES[number % 2])
        assert (tab.misfits(), step.text.en) == ([], step.text.en)
        assert not number or not focus_fault(tab), step.text.en
        keys.press("Enter")
    resize(tab, PHONE)
    while tab.at_rest() and tab.has("#continue"):
        keys.press("Enter")
    assert not focus_fault(tab)
    keys.press("h")
    tab.page.wait_for_selector("[data-beacon]:focus")
    keys.press("Enter")
    tab.at_rest()
    assert not focus_fault(tab)
