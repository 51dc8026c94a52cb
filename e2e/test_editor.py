"""The box editor in a browser, on a phone and in French."""

import json
import zlib
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from e2e.access import violations
from sesterce import Match
from sesterce.site.build import current_site
from tests.company.taps import controls_for
from tests.helpers import until

_STORE = "([key, save]) => { localStorage[key] = save; location.hash = 'match=kept' }"


def with_asterix_to_play(edition):
    for seed in count():
        match = Match("company", 2, seed, first=0, edition=edition)
        until(match, lambda m: m.waiting_for() == [0] and "play" in " ".join(m.legal_moves(0)))
        if plays := [move for move in match.legal_moves(0) if move.startswith("play asterix")]:
            match.meta["seats"] = ["human", "easy"]
            return match, plays[0]
    raise AssertionError


@pytest.mark.shares_a_tab
def test_a_cards_force_and_power_are_changed_and_it_plays_so(visit):
    tab = visit("?pace=0#setup=company", locale="fr-FR")
    page = tab.page
    for control in ("#own-box", "#edit", "#piece-characters-0", "#set-force-8"):
        tab.tap(control)
    page.select_option("#set-power-verb", label="prenez")
    page.select_option("#set-power-what", label="un casque de centurion")
    expect(page.locator("#preview .co-force")).to_have_text("8")
    expect(page.locator("#piece-words")).to_have_text("Prenez un casque de centurion.")
    assert violations(tab) == []
    tab.tap("#check")
    expect(page.locator("#tab-characters")).to_contain_text("1/50")
    expect(page.locator("#piece-characters-0")).to_be_focused()
    tab.tap("#play")
    tab.tap("#start")
    tab.at_rest()

    # The same box, in a deal that is sure to give the card.
    match, move = with_asterix_to_play(tab.saved().view(0).setup.edition)
    page.evaluate(_STORE, [tab.key("kept"), match.to_json()])
    expect(page.locator("html")).to_have_attribute("data-moves", str(len(match.moves)))
    for control in controls_for(match.view(0), [move]):
        tab.tap(f"#{control}")
    expect(page.locator("[id^=fighter-] .co-force")).to_have_text("8")
    tab.tap("#power")
    page.wait_for_function(f"document.documentElement.dataset.moves > {len(match.moves)}")
    tab.at_rest()
    played = tab.saved().at(len(match.moves) + 2)
    assert played.scores()[0] == match.scores()[0] + 3


def test_the_editor_and_its_library_are_a_part_of_their_own_in_the_offline_copy():
    site = current_site()

    def holds(archive):
        names = ZipFile(BytesIO(zlib.decompress(archive.read_bytes()))).namelist()
        return {name.rpartition("/")[0] for name in names} & {"tomlkit", "ui/editor"}

    archives = [site / "app.bin", site / "runtime/library.bin", *site.glob("parts/*.bin")]
    assert {a.name: holds(a) for a in archives if holds(a)} == {
        "editor.bin": {"tomlkit", "ui/editor"}
    }
    assert "parts/editor.bin" in json.loads((site / "release.json").read_bytes())["files"]
