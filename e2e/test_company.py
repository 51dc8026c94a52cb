import pytest

from e2e.visit import LAPTOP, PHONE
from engine.live import LiveMatch
from tests.company.taps import play_turn
from tests.helpers import wander

_CUT_TEXTS = """() => [...document.querySelectorAll(".co-face, .co-name, .co-book")]
    .filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map(e => e.textContent.trim().split(/\\s+/).join(" "))"""


def seated(players, seed):
    match = LiveMatch("company", players, seed)
    match.meta["seats"] = ["human"] + ["easy"] * (players - 1)
    return match


@pytest.mark.parametrize("seats", ["human,human", "human,easy,normal,easy"])
def test_a_whole_match_by_taps(visit, seats):
    tab = visit(f"index.html?game=company&seats={seats}&seed=7&pace=0")
    resolutions = curtains = 0

    def tap(control):
        assert tab.misfits() == []
        tab.tap(f"#{control}:not([aria-disabled])")

    while tab.at_rest():
        if tab.has("#continue"):
            resolutions += 1
            tap("continue")
        elif tab.has("#curtain"):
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
    assert resolutions == sum(map(len, match.view(None).won))
    assert (curtains > 20) if seats == "human,human" else (curtains == 0)
    podium = tab.page.locator(".podium strong").all_inner_texts()
    assert list(map(int, podium)) == sorted(match.scores(), reverse=True)


def test_turns_from_the_keyboard_alone_never_lose_focus(visit):
    tab = visit("?game=company&seats=human,hard&seed=3&pace=0")
    keys = tab.page.keyboard
    while tab.at_rest() and tab.moves < 12:
        assert tab.status in tab.page.text_content("#announcer")
        assert tab.has(":focus:not([aria-disabled])")
        keys.press("Enter")
    assert tab.moves >= 12


def test_four_seats_with_long_names_and_a_crowded_album_fit_every_screen(visit):
    def crowded(match):
        view = match.view(0)
        rows = [row for row, owner in zip(view.rows, view.owners, strict=True) if owner == 0]
        return "refresh" in match.legal_moves(0)[1:] and max(map(len, rows)) > 4

    matches = (seated(4, seed) for seed in range(50))
    match = next(match for match in matches for _move in wander(match, 1) if crowded(match))
    match.meta["names"] = [f"Marie-Antoinette {n}" for n in range(4)]
    tab = visit("?pace=0", match=match, locale="fr-FR")
    for width, height in (PHONE, (640, 360), (768, 1024), LAPTOP):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.misfits() == [], (width, height)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_every_cards_words_fit_it_at_the_size_of_a_hand_on_a_phone(visit, locale):
    tab = visit("#rules=company", locale=locale)
    tab.tap("#all-cards summary")
    tab.tap("#all-albums summary")
    assert tab.page.locator("#all-cards .co-card").count() == 50
    assert tab.page.evaluate(_CUT_TEXTS) == []
    tab.page.eval_on_selector_all(
        ".co-card", "cards => cards.forEach(card => card.style = 'width: 65px; height: 114px')"
    )
    assert tab.page.evaluate(_CUT_TEXTS) == []
