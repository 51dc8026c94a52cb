from itertools import count

import pytest
from playwright.sync_api import expect

from e2e.access import focus_fault, violations
from e2e.visit import LAPTOP, PHONE
from engine.bots.arena import play_out
from engine.match import Match, history_of
from sesterce import make_bot
from tests.egypt.positions import match_after
from tests.egypt.test_pointing import CROWDED, spot_on
from ui.tables.egypt.pieces.drawing import drawing_of

pytestmark = pytest.mark.shares_a_tab

SCREENS = (PHONE, (390, 844), (640, 360), (768, 1024), LAPTOP)
_ON_SCREEN = """([x, y]) => {
    const map = document.getElementById("walls").getScreenCTM();
    const spot = new DOMPoint(x, y).matrixTransform(map);
    return [spot.x, spot.y];
}"""
_HEAD_ON_SCREEN = """(seat) => {
    const pawn = document.querySelector(`#pawn-${seat} use`).getScreenCTM();
    const spot = new DOMPoint(0, -29).matrixTransform(pawn);
    return [spot.x, spot.y];
}"""


def on_screen(tab, name):
    """Where a cell or a wall's middle is drawn, by the browser's own reckoning."""
    drawing = drawing_of(tab.saved().view(None).setup.edition.board)
    return tab.page.evaluate(_ON_SCREEN, drawing.middles.get(name) or drawing.areas[name].centre)


def on_wall(tab, wall, along):
    return tab.page.evaluate(_ON_SCREEN, spot_on(wall, along))


def drag(tab, start, end):
    tab.ready()
    mouse = tab.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end)
    mouse.up()


def aimed(tab):
    return tab.page.get_attribute("#confirm", "data-arg")


def choose_use(tab, move):
    source, verb, *targets = move.split()
    held = f'#hand [data-card="{source}"], #papyrus-{source}'
    if not tab.has(held):
        tab.tap("#my-papyri")
    tab.tap(f"{held} >> nth=0")
    if tab.has("#confirm"):  # there is one rival
        return
    kind = {"push": "seat", "spy": "seat", "trade": "card"}.get(verb)
    tab.tap(f"#use-{kind}-{targets[0]}" if kind else f"#use-{verb}")


def enter(tab, move):
    if move == "done":
        tab.tap("#done")
        return
    aim(tab, move)
    tab.tap("#confirm")


def aim(tab, move):
    choose_use(tab, move)
    if " wall " in move and aimed(tab)[-1] != move[-1]:
        tab.tap("#turn")
    if aimed(tab) != move:
        *_source, before_last, last = move.split()
        if before_last == "wall":
            drag(tab, on_screen(tab, aimed(tab).split()[-1]), on_screen(tab, last))
        elif " slide " in move or " swing " in move:
            drag(tab, on_screen(tab, before_last), on_screen(tab, last))
        else:
            tab.touch(*on_screen(tab, last))
    assert aimed(tab) == move
    assert tab.misfits() == []


def rehearsed(seats, wanted):
    """A match between `normal` bots, the first of which `wanted` gives a position of."""
    for seed in count():
        whole = Match("egypt", len(seats), seed)
        play_out(whole, ["normal"] * len(seats))
        if (number := wanted(whole)) is not None:
            match = whole.at(number)
            match.meta["seats"] = seats
            return match, whole
    raise AssertionError


def before(seats, words, walls=0):
    """Seat 0 is about to play a move with these words in it, which comes with the match."""

    def find(whole):
        numbers = (n for n, (seat, move) in enumerate(whole.moves) if seat == 0 and words in move)
        return next((n for n in numbers if len(whole.at(n).view(0).walls) >= walls), None)

    match, whole = rehearsed(seats, find)
    return match, whole.moves[len(match.moves)][1]


def test_a_whole_match_by_taps_with_a_wall_a_lift_and_a_papyrus(visit):
    def has_everything(match):
        deeds = {e.code for e in match.events(0) if e.values.get("seat") == 0}
        return 0 if {"wall_placed", "wall_lifted", "papyrus_used"} <= deeds else None

    match, whole = rehearsed(["human", "normal"], has_everything)
    tab, bot = (
        visit("?pace=0", match=match),
        make_bot("egypt", "normal", history_of(match).bot_seed(0)),
    )
    while tab.at_rest():
        assert tab.misfits() == []
        match = tab.saved()
        enter(tab, bot.choose(match.view(0), match.legal_moves(0)))
    assert (tab.state, tab.saved().moves) == ("over", whole.moves)
    assert tab.page.inner_text(".podium strong >> nth=0") == "Home!"


def test_two_humans_never_see_each_others_cards(visit):
    tab = visit("?game=egypt&seats=human,human&seed=7&pace=0")
    for turn in range(4):
        tab.at_rest()
        assert not tab.has("#hand, #papyri, #dock .card")
        assert turn or not violations(tab)
        tab.tap("#lift-curtain")
        match = tab.saved()
        seat = match.waiting_for()[0]
        shown = tab.page.eval_on_selector_all("#hand button", "all => all.map(b => b.dataset.card)")
        assert tuple(sorted(shown)) == match.view(seat).hand
        enter(tab, match.legal_moves(seat)[0])
    assert tab.moves == 4


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_ghost_follows_a_drag_and_the_arrows_go_the_way_they_point(visit, size):
    match = next(m for s in count() if "ship" in (m := Match("egypt", 2, s, first=0)).view(0).hand)
    match.meta["seats"] = ["human", "easy"]
    tab = visit("?pace=0", match=match, size=size)
    choose_use(tab, "ship wall g3h")
    if aimed(tab).endswith("v"):
        tab.tap("#turn")
    tab.ready()
    mouse = tab.page.mouse
    mouse.move(*on_screen(tab, "b7h"))
    mouse.down()
    for wall in ("b9h", "c12h", "g3h"):
        mouse.move(*on_screen(tab, wall))
        assert aimed(tab) == f"ship wall {wall}"
    mouse.up()
    mouse.move(*on_screen(tab, "b7h"))
    assert aimed(tab) == "ship wall g3h"
    for key, (right, down) in [("Right", (1, 0)), ("Up", (0, -1)), ("Left", (-1, 0))]:
        x, y = on_screen(tab, aimed(tab).split()[-1])
        tab.page.keyboard.press(f"Arrow{key}")
        to_x, to_y = on_screen(tab, aimed(tab).split()[-1])
        cell = abs(to_x - x) + abs(to_y - y)
        assert (round((to_x - x) / cell), round((to_y - y) / cell)) == (right, down)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_wall_under_the_finger_is_the_wall_chosen(visit, size):
    tab = visit("?pace=0", match=CROWDED.at(len(CROWDED.moves)), size=size)
    for use, wall in (("potion5 lift", "g1v"), ("architect swing", "r8v")):
        choose_use(tab, use)
        for along in (15, 60, 105):
            tab.touch(*on_wall(tab, wall, along))
            assert aimed(tab).startswith(f"{use} {wall}")
        tab.tap("#cancel")
        tab.tap("#cancel")


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_new_wall_goes_where_the_finger_drags_it(visit, size):
    tab = visit("?pace=0", match=before(["human", "easy"], "patrol wall")[0], size=size)
    choose_use(tab, "patrol wall")
    tab.touch(*on_wall(tab, "l14h", 60))
    drag(tab, on_wall(tab, "l14h", 115), on_wall(tab, "p12h", 115))
    assert aimed(tab) == "patrol wall p12h"
    tab.touch(*on_wall(tab, "q12v", 20))
    assert aimed(tab) in ("patrol wall q11v", "patrol wall q12v")


def test_the_keyboard_alone_places_a_wall_with_axe_at_each_stage(visit):
    match = match_after()
    match.meta["seats"] = ["human", "easy"]
    tab, found = visit("?pace=0", match=match), []

    def press(*keys):
        for key in keys:
            tab.at_rest()
            assert not focus_fault(tab), key
            tab.page.keyboard.press(key)

    tab.page.keyboard.press(str(1 + match.view(0).hand.count("patrol")))  # the ship
    found += violations(tab)
    press("ArrowRight", "Enter", "r", "ArrowUp", "Shift+Tab", "Tab")
    found += violations(tab)
    press("Enter")
    tab.at_rest()
    assert (" wall " in tab.saved().moves[0][1], focus_fault(tab), found) == (True, "", [])


def test_the_keyboard_alone_plays_the_end_of_a_match(visit):
    match, _whole = rehearsed(["human", "normal"], lambda whole: len(whole.moves) - 6)
    tab = visit("?pace=0", match=match)
    while tab.at_rest():
        expect(tab.page.locator("#announcer")).to_contain_text(tab.status)
        assert not focus_fault(tab)
        tab.page.keyboard.press("4" if tab.has("#hand") else "Enter")
    assert (tab.state, focus_fault(tab)) == ("over", "")
    assert any(seat == 0 for seat, _move in tab.saved().moves[len(match.moves) :])


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_tap_on_the_head_of_a_pawn_chooses_whom_to_push(visit, size):
    tab = visit("?pace=0", match=CROWDED.at(len(CROWDED.moves)), size=size)
    choose_use(tab, "crocodile push 1")
    for seat in (3, 4):
        tab.touch(*tab.page.evaluate(_HEAD_ON_SCREEN, seat))
        assert aimed(tab).startswith(f"crocodile push {seat}")


def test_a_pawn_walks_its_route(visit):
    match, move = before(["human", "easy"], "go")
    tab = visit("?pace=4", match=match)
    tab.at_rest()
    aim(tab, move)
    ends_of_the_walk = """() => {
        const pawn = document.querySelector("#pawn-0 .walking"), walk = pawn.getAnimations()[0];
        return [0, walk.effect.getComputedTiming().duration - 1].map((time) => {
            walk.currentTime = time;
            const spot = new DOMPoint().matrixTransform(pawn.getScreenCTM());
            return [spot.x, spot.y];
        });
    }"""
    places = tab.tap_and_read("#confirm", ends_of_the_walk)
    assert places[0] == pytest.approx(on_screen(tab, "village"), abs=2)
    assert places[1] == pytest.approx(on_screen(tab, move.split()[-1]), abs=2)


@pytest.mark.parametrize("words", [" wall ", " push "])
def test_five_seats_with_long_names_fit_every_screen(visit, words):
    match, move = before(["human"] + ["easy"] * 4, words, walls=2)
    match.meta["names"] = [f"Marie-Antoinette {n}" for n in range(5)]
    tab = visit("?pace=0", match=match, locale="fr-FR")
    for step in (lambda: None, lambda: choose_use(tab, move), lambda: tab.tap("#cancel")):
        step()
        for width, height in SCREENS:
            tab.page.set_viewport_size({"width": width, "height": height})
            assert tab.misfits() == [], (width, height)
