import pytest

from e2e.access import focus_fault, violations
from e2e.visit import PHONE
from engine.match import Match
from sesterce import make_bot
from tests.cleocatra.taps import taps_for
from tests.helpers import near_the_end

pytestmark = pytest.mark.shares_a_tab

OUT_OF_VIEW = """() => {
    return [...document.querySelectorAll("#pyramids :is(.cleo-tile, .cleo-ghost)")].filter(spot => {
        const frame = spot.closest("#pyramids").getBoundingClientRect();
        const box = spot.getBoundingClientRect();
        const inside = [box.left - frame.left, box.top - frame.top,
                        frame.right - box.right, frame.bottom - box.bottom];
        return Math.min(...inside) < -1;
    }).map(spot => spot.id);
}"""


TABS_TO = """id => {
    const stops = [...document.querySelectorAll("button, [tabindex]")];
    const [from, to] = [document.activeElement, document.getElementById(id)].map(
        stop => stops.indexOf(stop));
    const passed = from < to ? stops.slice(from + 1, to + 1) : stops.slice(to, from);
    return Math.sign(to - from) * passed.filter(stop => stop.tabIndex >= 0).length;
}"""


def play_through(tab, seat, work):
    """`work` is given the id of each control in turn."""
    bot = make_bot("cleocatra", "normal", 1)
    while tab.at_rest():
        match = tab.saved()
        while not tab.has("#confirm") and len(match.moves) >= tab.moves:
            view, legal = match.view(seat), match.legal_moves(seat)
            move = bot.choose(view, legal)
            for control in taps_for(move, view, legal):
                work(control)
            match.play(seat, move)
        work("confirm")
        assert tab.saved().moves[: len(match.moves)] == match.moves
    assert (tab.state, tab.saved().ended_by) == ("over", "rules")
    assert max(map(int, tab.page.locator(".podium strong").all_inner_texts())) >= 23


def test_a_whole_match_by_taps(visit):
    tab = visit("?game=cleocatra&seats=easy,human,normal&advanced=True&seed=4&pace=0")

    def tap(control):
        tab.tap(f"#{control}")
        faults = tab.misfits() + tab.page.evaluate(OUT_OF_VIEW)
        # Asked last, since the finale may take the board's place at any moment.
        assert not faults or not tab.has("#pyramids")

    play_through(tab, 1, tap)


def test_the_end_of_a_match_from_the_keyboard_alone(visit):
    tab = visit("?pace=0", match=near_the_end("cleocatra", ["human", "normal"], 16, seed=4))
    keys = tab.page.keyboard

    def reach_and_press(control):
        tabs = tab.page.evaluate(TABS_TO, control)
        for _tab in range(abs(tabs)):
            keys.press("Tab" if tabs > 0 else "Shift+Tab")
        assert tab.has(f"#{control}:focus")
        assert not focus_fault(tab)
        keys.press("Enter")
        assert not focus_fault(tab)

    tab.at_rest()
    keys.press("Shift")
    play_through(tab, 0, reach_and_press)


def a_long_row():
    """Six tiles from M5 to R5, the last one free, with the first seat to play."""
    match = Match("cleocatra", 2, seed=1, first=0)
    match.play(0, "place 0,0")
    match.play(1, "place 1,0")
    for x, second in ((2, "dispatch 2,0"), (3, "dispatch 3,0"), (4, "team 1,0"), (5, "team 2,0")):
        for move in ("draw", f"place {x},0", second):
            match.play(x % 2, move)
    match.meta["seats"] = ["human", "easy"]
    return match


def test_a_long_layout_turns_to_fit_the_screen_and_is_played_so(visit):
    tab = visit("?pace=0", match=a_long_row(), size=(844, 390))

    def runs_across():
        first, last = (tab.page.locator(f"#tile-{n}").bounding_box() for n in (0, 4))
        assert tab.page.evaluate(OUT_OF_VIEW) == []
        return abs(last["x"] - first["x"]) > abs(last["y"] - first["y"])

    assert tab.at_rest()
    assert runs_across()
    tab.page.set_viewport_size({"width": 390, "height": 844})
    assert not runs_across()
    tab.tap("#action-search")
    tab.tap("#tile-5")
    found = violations(tab)
    tab.tap("#place-0_1")
    tab.tap("#action-rescue")
    tab.tap("#tile-0")
    tab.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert not found + violations(tab)
    tab.tap("#confirm")
    assert (0, "search 5,0 to 0,1") in tab.saved().moves


def test_from_the_keyboard_an_action_leads_on_to_what_must_be_chosen_next(visit):
    tab = visit("?pace=0", match=a_long_row())

    def press(control):
        """Give the id of what then has the focus, which must be something lit."""
        tab.page.focus(f"#{control}")
        tab.page.keyboard.press("Enter")
        assert tab.has(":focus:not([aria-disabled])")
        return tab.page.locator(":focus").get_attribute("id")

    assert tab.at_rest()
    assert press("action-search") == "tile-5"
    assert press("tile-5").startswith("place-")
    assert press("place-0_1").startswith("action-")
    assert press("action-rescue") == "tile-0"
    assert press("cancel").startswith("action-")
    assert press("action-rescue") == "tile-0"
    assert press("tile-0") == "confirm"
