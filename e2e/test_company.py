import pytest
from playwright.sync_api import expect

from e2e.access import focus_fault, violations
from e2e.visit import LAPTOP, PHONE
from engine.match import Match
from engine.rng import Rng
from tests.company.taps import play_turn
from tests.helpers import near_the_end, until

pytestmark = pytest.mark.shares_a_tab

_CUT_TEXTS = """() => [...document.querySelectorAll(".co-face, .co-gist, .co-text, .co-book")]
    .filter(e => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 1)
    .map(e => e.textContent.trim().split(/\\s+/).join(" "))"""
_LEAST_PICTURE = """() => Math.min(...[...document.querySelectorAll(".co-art")]
    .map(e => e.getBoundingClientRect().height))"""
_IN_A_HAND = """(cards, [width, height]) => cards.forEach(card => {
    card.style = `width: ${width}px; height: ${height}px`;
    card.parentElement.className = "co-hand";
})"""
_TABS_TO = """id => {
    const stops = [...document.querySelectorAll("button, [tabindex]")];
    return stops.indexOf(document.getElementById(id)) - stops.indexOf(document.activeElement);
}"""
_OVERLAPS = """() => {
    const boxes = [...document.querySelectorAll(".company button")]
        .map(e => [e.id, e.getBoundingClientRect()]);
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    return boxes.flatMap(([id, a], n) => boxes.slice(0, n)
        .filter(([, b]) => shared(a, b, "left", "right") && shared(a, b, "top", "bottom"))
        .map(([other]) => `${id} covers ${other}`));
}"""


def crowded(seed):
    """Weak cards and knock-outs, until the human has seven on a side of one of their albums."""
    match, rng = Match("company", 4, seed), Rng(seed)
    match.meta["seats"] = ["human", "easy", "easy", "easy"]
    while waiting := match.waiting_for():
        view, moves = match.view(0), match.legal_moves(waiting[0])
        if "refresh" in match.legal_moves(0) and max(map(len, view.rows[:2] + view.rows[6:])) > 6:
            return match
        cards = view.setup.edition.characters
        weak = [m for m in moves if m.startswith("play") and cards[m.split()[1]].force < 5]
        blows = [m for m in moves if m.startswith(("target", "fish"))]
        match.play(waiting[0], rng.choice(weak + blows or moves))
    return None


def tap_to_the_end(tab):
    """Gives the number of curtains that were lifted."""
    curtains = 0

    def tap(control):
        assert tab.misfits() == []
        tab.tap(f"#{control}:not([aria-disabled])")

    while tab.at_rest():
        if tab.has("#curtain"):
            curtains += 1
            assert not tab.has("#hand, [data-piece^=held]")
            tap("lift-curtain")
        else:
            match = tab.saved()
            (seat,) = match.waiting_for()
            entered = play_turn(match, seat, tap, lambda control: tab.has(f"#{control}"))
            played = tab.saved().moves[len(match.moves) :]
            assert played[: len(entered)] == [(seat, move) for move in entered]
    match = tab.saved()
    assert (tab.state, match.ended_by) == ("over", "rules")
    podium = tab.page.locator(".podium strong").all_inner_texts()
    assert list(map(int, podium)) == sorted(match.scores(), reverse=True)
    return curtains


def test_a_whole_match_by_taps(visit):
    assert tap_to_the_end(visit("index.html?game=company&seats=human,easy&seed=7&pace=0")) == 0


def test_two_humans_end_a_match_with_a_curtain_between_their_turns(visit):
    match = near_the_end("company", ["human", "human"], 20, seed=7)
    assert tap_to_the_end(visit("?pace=0", match=match)) > 2


def test_the_end_of_a_match_from_the_keyboard_alone_never_loses_focus(visit):
    match = near_the_end("company", ["human", "normal", "normal", "normal"], 40, seed=7)
    tab = visit("?pace=0", match=match)
    keys = tab.page.keyboard
    keys.press("Shift")  # focus shows once a key has been pressed

    def press(control):
        assert (focus_fault(tab), tab.misfits()) == ("", [])
        while stops := tab.page.evaluate(_TABS_TO, control):
            keys.press("Tab" if stops > 0 else "Shift+Tab")
        assert not focus_fault(tab)
        keys.press("Enter")

    while tab.at_rest():
        expect(tab.page.locator("#announcer")).to_contain_text(tab.status)
        assert tab.has(":focus:not([aria-disabled])")
        play_turn(tab.saved(), 0, press, lambda control: tab.has(f"#{control}"))
    assert (tab.saved().ended_by, focus_fault(tab)) == ("rules", "")


def test_axe_finds_nothing_in_the_midst_of_a_move(visit):
    """A card is picked, and later a bonus, whose targets are lit."""
    match = until(Match("company", 3, 5), lambda m: "bonus" in m.legal_moves(0))
    match.meta["seats"] = ["human", "easy", "easy"]
    tab = visit("?pace=0", match=match)
    tab.tap("#hand .lit >> nth=0")
    found = violations(tab)
    for control in ("#cancel", "#bonus", "#confirm"):
        tab.tap(control)
    found += violations(tab)
    assert not found, "\n".join(found)


def test_four_seats_with_long_names_and_a_crowded_album_fit_every_screen(visit):
    match = next(filter(None, map(crowded, range(500))))
    match.meta["names"] = [f"Marie-Antoinette {n}" for n in range(4)]
    tab = visit("?pace=0", match=match, locale="fr-FR")
    for width, height in (PHONE, (640, 360), (768, 1024), LAPTOP):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.misfits() + tab.page.evaluate(_OVERLAPS) == [], (width, height)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_every_card_keeps_its_picture_and_its_words_at_every_size(visit, locale):
    tab = visit("#rules=company", locale=locale)
    tab.tap("#all-cards summary")
    tab.tap("#all-albums summary")
    assert tab.page.locator("#all-cards .co-card").count() == 50
    assert tab.page.evaluate(_CUT_TEXTS) == []
    # In a phone's hands of nine and of five, and the least sizes that show more words.
    for size in ((67, 56), (67, 114), (72, 156), (94, 128), (110, 110), (118, 200)):
        tab.page.eval_on_selector_all(".co-card", _IN_A_HAND, size)
        assert tab.page.evaluate(_CUT_TEXTS) == [], size
        assert tab.page.evaluate(_LEAST_PICTURE) >= 26, size
