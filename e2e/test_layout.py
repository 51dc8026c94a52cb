"""Every game and every screen, over sizes, both ways round, with large type and forced colours.

`layout_faults.js` and `colour_faults.js` say what is checked; `layout_cases.py`, what is looked at.
"""

from collections import defaultdict
from pathlib import Path

import pytest

from e2e.layout_cases import (
    Case,
    editor_cases,
    frame_cases,
    journey_cases,
    page_cases,
    puzzle_cases,
    table_cases,
)
from e2e.stills import stills
from tests.page.stage import Stage
from ui.i18n import LANGUAGES
from ui.tables import TABLES

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
FIND_COLOUR_FAULTS = Path(__file__).with_name("colour_faults.js").read_text("utf-8")
FITS_FROM = (360, 550)
# By the browser's font, in per cent.
SIZES = {
    100: [
        *[(360, 550), (375, 553), (320, 500), (390, 844), (768, 1024)],
        *[(500, 320), (667, 375), (1024, 600), (1280, 800), (1920, 1080)],
    ],
    150: [(375, 553), (1280, 800)],
    200: [(320, 500), (667, 375), (1280, 800)],
}


@pytest.fixture(scope="module")
def still(browser):
    with stills(browser) as still:
        yield still


def faults_in(still, cases, sizes=SIZES):
    """Each fault, with the cases in which it shows."""
    found = defaultdict(list)
    for font, (width, height) in [(each, size) for each in sizes for size in sizes[each]]:
        has_room = font == 100 and width >= FITS_FROM[0] and height >= FITS_FROM[1]
        page = still.show("", (width, height), font=font)
        how = {"withPictures": (width, height) == FITS_FROM}  # they take most of the time
        drawn = [c._asdict() | how | {"mustFit": has_room and c.is_a_decision} for c in cases]
        for fault, case in page.evaluate(FIND_FAULTS, drawn):
            found[fault].append(f"{width}×{height} at {font}%, {case}")
    return found


def colour_faults_in(still, cases):
    found = defaultdict(list)
    page = still.show("", FITS_FROM)
    page.emulate_media(forced_colors="active")
    for fault, case in page.evaluate(FIND_COLOUR_FAULTS, [case._asdict() for case in cases]):
        found[fault].append(f"forced colours, {case}")
    page.emulate_media(forced_colors="none")
    return found


def sweep(still, cases, sizes=SIZES):
    cases = [*cases]
    found = faults_in(still, cases, sizes) | colour_faults_in(still, cases)
    lines = [f"{fault}: {where[0]}; {len(where)} in all" for fault, where in found.items()]
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize("game", TABLES)
def test_a_table_is_whole_on_every_screen(still, game):
    sweep(still, table_cases(game))


def test_the_frames_sheets_and_the_review_are_whole_on_every_screen(still):
    sweep(still, frame_cases("parlett"))


def test_the_puzzles_are_whole_on_every_screen(still):
    """The tables themselves are swept above, so one size of each shape of bar is enough."""
    sizes = {100: [FITS_FROM, (667, 375), (1280, 800)], 150: [(375, 553)], 200: [(320, 500)]}
    sweep(still, [case for game in TABLES for case in puzzle_cases(game)], sizes)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_are_whole_on_every_screen(still, language):
    sweep(still, page_cases(language))


def test_the_editor_is_whole_on_every_screen(still):
    sweep(still, editor_cases())


def test_the_journey_is_whole_on_every_screen(still):
    sweep(still, journey_cases())


BUTTON = '<button id="{}" style="position: absolute; width: 50px; height: 50px; {}"></button>'
FAULTY = {
    "target under 44 px": BUTTON.format("a", "height: 40px"),
    "overlaps #b": BUTTON.format("a", "") + BUTTON.format("b", "left: 40px"),
    "covered by #b": BUTTON.format("a", "") + '<p id="b" style="position: fixed; inset: 0"></p>',
    "control cut by": f'<div class="frame">{BUTTON.format("a", "right: -20px")}</div>',
    "text under 12 px": '<svg viewBox="0 0 100 100" width="50"><text y="50">Ada</text></svg>',
    "text over that of": '<p>Ada</p><p style="margin-top: -1em">Bo</p>',
    ".wide: text over": '<svg width="300"><text class="wide" y="50" textLength="200" '
    'lengthAdjust="spacingAndGlyphs">Ada</text><text x="150" y="50">Bo</text></svg>',
    "text over a medal": '<span class="medal"></span><span style="margin-left: -1em">Ada</span>',
    "text cut by": '<p style="width: 1em; overflow: hidden">Bartholomew</p>',
    "piece drawn tiny": '<p data-least="40" style="height: 30px"></p>',
    "scrolls sideways": '<p style="width: 400px; height: 1px"></p>',
    "the table scrolls": '<p style="height: 600px"></p>',
}


@pytest.mark.parametrize("fault", FAULTY)
def test_the_sweep_finds_each_kind_of_fault(still, fault):
    found = faults_in(still, [Case("", FAULTY[fault], "en", True)], {100: [FITS_FROM]})
    assert [fault in each for each in found] == [True]


def test_the_sweep_enlarges_the_browsers_font(still):
    page = still.show("", FITS_FROM, font=200)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<i style="background: red"></i>', "goes blank"),
        ('<i style="color: #0000">7</i>', "hides its text"),
        ('<i class="lit" style="outline: none !important"></i>', "is lit"),
        ('<i class="spent" style="outline: none !important"></i>', "is forbidden or spent"),
    ],
)
def test_the_sweep_finds_what_forced_colours_take_away(still, markup, fault):
    case = Case("", f'<main class="stage">{markup}</main>', "en", False)
    assert [fault in each for each in colour_faults_in(still, [case])] == [True]


def test_the_chosen_option_shows_under_forced_colours(browser):
    with stills(browser, forced_colors="active") as still:
        page = still.show(Stage("#setup=parlett").markup, FITS_FROM)
        option = page.locator("label:has(#players-2)")
        page.check("#players-3")
        page.evaluate("document.activeElement.blur()")
        unchosen = option.screenshot()
        page.check("#players-2")
        page.evaluate("document.activeElement.blur()")
        assert option.screenshot() != unchosen
