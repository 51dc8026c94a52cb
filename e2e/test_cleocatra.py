import pytest

from e2e.visit import LAPTOP, PHONE
from engine.live import LiveMatch
from sesterce import make_bot
from tests.cleocatra.taps import taps_for
from tests.helpers import until

OUT_OF_VIEW = """() => {
    const frame = document.querySelector("#pyramids").getBoundingClientRect();
    return [...document.querySelectorAll(".cleo-tile, .cleo-ghost")].filter(spot => {
        const box = spot.getBoundingClientRect();
        const inside = [box.left - frame.left, box.top - frame.top,
                        frame.right - box.right, frame.bottom - box.bottom];
        return Math.min(...inside) < -1;
    }).map(spot => spot.id);
}"""


@pytest.mark.parametrize(
    ("advanced", "seats"), [(False, "human,normal"), (True, "easy,human,hard")]
)
def test_a_whole_match_by_taps(visit, advanced, seats):
    tab = visit(f"?game=cleocatra&seats={seats}&advanced={advanced}&seed=4&pace=0")
    seat, bot = seats.split(",").index("human"), make_bot("cleocatra", "normal", 1)
    while tab.at_rest():
        match = tab.saved()
        while not tab.has("#confirm") and len(match.moves) >= tab.moves:
            view, legal = match.view(seat), match.legal_moves(seat)
            move = bot.choose(view, legal)
            for control in taps_for(move, view, legal):
                tab.tap(f"#{control}")
                assert tab.misfits() + tab.page.evaluate(OUT_OF_VIEW) == []
            match.play(seat, move)
        tab.tap("#confirm")
        assert tab.saved().moves[: len(match.moves)] == match.moves
    assert (tab.state, tab.saved().ended_by) == ("over", "rules")
    assert max(map(int, tab.page.locator(".podium strong").all_inner_texts())) >= 23


def mid_match(players, **options):
    def my_turn(match):
        view = match.view(0)
        return (
            view.turns > 4 * players
            and view.waiting == (0,)
            and view.stage == "first"
            and not (view.drawn or view.counting or view.inspection)
        )

    match = until(LiveMatch("cleocatra", players, 2, options), my_turn)
    match.meta["seats"] = ["human"] + ["easy"] * (players - 1)
    return match


def test_turns_from_the_keyboard_alone(visit):
    match = mid_match(2)
    tab = visit("?pace=0", match=match)
    for _key in range(16):
        assert tab.at_rest()
        assert tab.has(":focus[data-act]:not([aria-disabled])")
        tab.page.keyboard.press("Enter")
    assert tab.saved().view(0).turns >= match.view(0).turns + 4


def test_four_seats_with_long_names_fit_every_screen(visit):
    match = mid_match(4, advanced=True)
    match.meta["names"] = [f"Marie-Antoinette {n}" for n in range(4)]
    tab = visit("?pace=0", match=match, locale="fr-FR")
    for width, height in (PHONE, (640, 360), (768, 1024), LAPTOP):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.misfits() + tab.page.evaluate(OUT_OF_VIEW) == [], (width, height)
