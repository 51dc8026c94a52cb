import pytest
from playwright.sync_api import expect

from engine.match import Match
from sesterce import make_bot

pytestmark = pytest.mark.shares_a_tab


def play_for(tab, seat):
    """One decision, chosen by a bot and entered by taps."""
    match = tab.saved()
    move = make_bot("parlett", "normal", 1).choose(match.view(seat), match.legal_moves(seat))
    tab.tap(f'[data-arg="{move}"]')
    if not move.startswith("bid"):
        tab.tap("#confirm")
    assert (seat, move) in tab.saved().moves[len(match.moves) :], tab.status


def seated(players, *humans, seed=1):
    match = Match("parlett", players, seed)
    match.meta["seats"] = ["human" if seat in humans else "easy" for seat in range(players)]
    return match


def test_a_whole_match_by_taps_against_bots(visit):
    tab = visit("?pace=0")
    tab.tap("a:text-is('Play')")
    tab.tap("#rounds-1")  # two: a third would repeat the second
    tab.page.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(7) }")
    tab.tap("#start")
    tab.page.wait_for_url("**#match=070707070707")  # so the deal is always the same too
    tab.page.evaluate("delete crypto.getRandomValues")
    sheets = 0
    while tab.at_rest():
        assert tab.misfits() == []
        assert not tab.has("#curtain")
        if tab.has("#continue"):
            sheets += 1
            tab.tap("#continue")
        else:
            play_for(tab, 0)
    match = tab.saved()
    assert (tab.state, match.ended_by, sheets, tab.moves) == ("over", "rules", 1, len(match.moves))
    podium = tab.page.locator(".podium strong").all_inner_texts()
    assert list(map(int, podium)) == sorted(match.scores(), reverse=True)
    tab.tap("#rematch")
    assert tab.page.get_attribute("#played-by-2", "value") == "rival:3"


def test_a_whole_match_between_two_humans_keeps_its_secrets(visit):
    tab = visit("index.html?game=parlett&seats=human,human&seed=7&rounds=1&pace=0")
    names, peeks, sealed = ["Asterix", "Obelix"], 0, 0
    while tab.at_rest():
        seat = names.index(tab.page.inner_text("#lift-curtain").removeprefix("I am "))
        match = tab.saved()
        view = match.view(seat)
        assert not tab.has("#hand, #placing")
        if view.peeked:
            peeks += 1
            assert tab.page.get_attribute("#prize [role=img]", "aria-label") == "A card face down"
            assert not tab.has("#prize [href^='#cast-head']")
        else:
            sealed += any(view.sealed)
            assert not tab.has(".parlett-open, [data-piece^=gaul]")
        tab.tap("#lift-curtain")
        assert tab.has("#prize [href^='#cast-head']")
        assert view.peeked or not tab.has(".parlett-open")
        play_for(tab, seat)
    assert tab.saved().ended_by == "rules"
    assert peeks > 0
    assert sealed > 5


def test_the_page_behind_the_curtain_is_the_same_whatever_was_bid(visit):
    tab = visit("?pace=0", match=seated(2, 0, 1))
    pages = []
    for card in (3, 9, 0):
        tab.tap("#lift-curtain")
        tab.page.click(f"#hand-{card}")
        tab.ready()  # a button that appears under the finger is dimmed for a moment
        token = tab.page.get_attribute("#frame", "data-token")
        pages.append(tab.page.content().replace(f'data-token="{token}"', ""))
        tab.tap("#tool-undo")
    assert pages[0] == pages[1] == pages[2]


@pytest.mark.parametrize(("pace", "pointer"), [(0, "mouse"), (0, "finger"), (1, "mouse")])
def test_a_double_tap_plays_one_move(visit, pace, pointer):
    match = seated(2, 0)
    match.play(1, "bid 9")
    tab = visit(f"?pace={pace}", match=match)
    if pointer == "mouse":
        tab.page.dblclick("#hand-1")
    else:
        box = tab.page.locator("#hand-1").bounding_box()
        for slip in (20, 24):
            tab.page.touchscreen.tap(box["x"] + slip, box["y"] + slip)
    tab.at_rest()
    assert [move for seat, move in tab.saved().moves if seat == 0] == ["bid 1"]


def test_pieces_glide_and_the_beats_can_be_skipped(visit):
    match = seated(2, 0)
    match.play(1, "bid 2")
    tab = visit("?pace=4", match=match)
    gliding = "document.getAnimations().filter(a => a.id == 'glide').map(a => a.effect.target.id)"
    assert "open-bid-0" in tab.tap_and_read("#hand-9", f"() => {gliding}")
    status = "document.querySelector('[data-beat=bids_shown] #status')?.innerText"
    assert tab.page.wait_for_function(status).json_value() == "Asterix is strongest, with the 9."
    tab.tap("#status")
    assert not tab.has("[data-beat]")


def test_a_round_from_the_keyboard_alone_never_loses_focus(visit):
    tab = visit("?game=parlett&seats=human,normal&seed=3&rounds=1&pace=0")
    keys = tab.page.keyboard
    focused = lambda: tab.page.evaluate("document.activeElement.id")  # noqa: E731
    assert focused() == "hand-1"
    for key, reached in [("ArrowRight", "hand-2"), ("?", "sheet-body"), ("Escape", "hand-2")]:
        keys.press(key)
        assert focused() == reached
    keys.press("7")
    assert (0, "bid 7") in tab.saved().moves
    while tab.at_rest():
        expect(tab.page.locator("#announcer")).to_contain_text(tab.status)
        assert tab.has(":focus:not([aria-disabled])")
        keys.press("Enter")
    assert focused() == "verdict"


def test_a_sealed_bid_lies_in_its_place_on_a_phone_on_its_side(visit):
    tab = visit("?game=parlett&seats=human,remote&seed=1&pace=0", size=(640, 360))
    tab.tap("#hand-4")
    own, rivals = (tab.page.locator(f"#bid-{seat}").bounding_box() for seat in (0, 1))
    assert (own["y"], own["width"]) == pytest.approx((rivals["y"], rivals["width"]), abs=1)
