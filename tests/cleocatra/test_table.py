"""Composing moves at the table."""

import re

import pytest

from engine.games.cleocatra.events import TilePlaced
from engine.games.cleocatra.moves import read
from sesterce import Match
from tests.cleocatra.taps import taps_for
from tests.helpers import finished, until, wander
from tests.page.stage import Stage
from ui.tables.cleocatra.pieces.geometry import orientation
from ui.tables.cleocatra.pieces.places import place_name


def seated(match):
    return Stage("?pace=0", match=match).settle()


def two_tiles(**options):
    match = Match("cleocatra", 2, seed=1, options=options, first=0)
    match.play(0, "place 0,0")
    match.play(1, "place 1,0")
    return match


@pytest.mark.slow
@pytest.mark.parametrize(("advanced", "seed"), [(False, 1), (True, 2), (True, 3)])
def test_every_move_of_a_match_can_be_made_by_taps(advanced, seed):
    match = Match("cleocatra", 3, seed, {"advanced": advanced})
    stage, draft = seated(match), []
    for seat, move in wander(match, seed, wildness=0.5):
        if not draft and len(match.moves) < stage.moves:  # it was forced, and is played already
            continue
        for control in taps_for(move, match.view(seat), match.legal_moves(seat)):
            assert "aria-disabled" not in stage.find(control).attributes
            stage.tap(control).settle()
        draft = [] if move == "draw" else [*draft, move]
        if stage.find("confirm"):
            stage.tap("confirm").settle()
            draft = []
    assert stage.state == "over"
    assert Match.from_json(stage.saved()).moves == match.moves


def test_a_rescue_is_previewed_with_its_sum_and_plays_nothing_until_confirmed():
    stage = seated(two_tiles()).tap("tile-1").settle().tap("tile-1").settle()
    first, second = (tile.colour for _cell, tile in two_tiles().view(0).tiles)
    assert first != second
    assert stage.status == "2 different cats + 1 assistant = 3 points. Confirm?"
    assert stage.find("turn").text == "1Team up 2Rescue"
    assert stage.markup.count("cleo-bubble scored") == 2
    assert stage.moves == 2
    assert stage.tap("cancel").settle().find("turn").text == "1Team up 2Second action"


def test_after_a_reload_undo_still_takes_back_the_whole_turn():
    match = two_tiles()
    match.play(0, "team 1,0")
    match.play(0, "rescue 1,0")
    assert seated(match).tap("tool-undo").moves == 2


def test_a_rescuer_with_nowhere_to_go_is_told_so():
    stage = seated(two_tiles(advanced=True)).tap("action-team").settle().tap("action-herd")
    assert stage.tap("tile-0").status == "No tile beside that rescuer has room for it."


def test_the_reason_for_a_refused_tile_is_in_words():
    stage = seated(two_tiles()).tap("action-search").settle()
    assert stage.tap("tile-0").status == "That tile is occupied, so it cannot be moved."


@pytest.mark.slow
@pytest.mark.parametrize("advanced", [False, True])
def test_whatever_is_not_lit_names_the_rule(advanced):
    match = Match("cleocatra", 3, 5, {"advanced": advanced})
    for number, _decision in enumerate(wander(match, 5)):
        if number % 16 or number < 3:
            continue
        stage = seated(match.at(number))
        picks = [e.tap for e in stage.elements if e.attributes.get("id", "").startswith("action-")]
        picks += [e.tap for e in stage.lit() if '"tile"' in e.tap.arg][:1]
        legal = [move for seat in range(3) for move in match.legal_moves(seat)]
        for pick in [None, *(tap for tap in picks if tap.act == "pick")]:
            if pick:
                stage.send(pick)
            unlit = [e for e in stage.elements if "aria-disabled" in e.attributes]
            assert not {e.attributes.get("data-arg") for e in unlit} & set(legal)
            for element in [e for e in unlit if e.tag == "g" and e.tap.act != "cancel"][:4]:
                assert "remark" in stage.send(element.tap).find("status").attributes["class"]
                assert stage.status != "That cannot be played now.", read(element.tap.arg)
        assert not stage.faults


def test_under_the_advanced_rules_a_tile_explains_its_ability():
    stage = seated(two_tiles(advanced=True)).tap("tile-1").settle()
    view = two_tiles().view(0)
    ability = view.setup.edition.abilities[view.tiles[1][1].colour]
    assert stage.find("note").text.startswith(ability.capitalize() + ":")


def test_the_last_round_is_announced():
    match = until(Match("cleocatra", 4, 1), lambda m: m.view(0).last_round)
    stage = seated(match)
    assert "Last round" in stage.text
    assert stage.select("#track.last-round")
    assert "this round is the last!" in stage.text


def test_the_results_show_the_final_board_with_nothing_to_tap():
    match = finished("cleocatra")
    stage = seated(match).tap("ledger")
    label = stage.find("final-board").attributes["aria-label"]
    assert all(f"{place_name(cell)}, {t.colour} tile" in label for cell, t in match.view(0).tiles)
    assert stage.lit() == []


def test_every_sum_of_the_results_adds_up():
    stage = seated(finished("cleocatra", 4, 2, {"advanced": True})).tap("ledger")
    assert "1 for Cleocatra" in stage.text
    for section in stage.select(".sheet-line"):
        sums = [[*map(int, re.findall(r"\d+", line.text()))] for line in section.node.css("li")]
        assert all(sum(terms) == points for *terms, points in sums)
        assert sum(figures[-1] for figures in sums) == int(section.node.css_first("strong").text())


def test_the_view_keeps_its_turn_until_the_layout_is_clearly_longer_the_other_way():
    cells = [(x, 0) for x in range(7)] + [(x, y) for y in range(1, 6) for x in (0, 1)]
    log = [TilePlaced(0, cell, "blue", "first") for cell in cells]
    assert [orientation(log[:laid]) for laid in (3, 7, 15, 17)] == ["", "wide", "wide", "tall"]
