"""What the table shows of a match as it unfolds: Rescues, gathered cats, the log and the finale."""

from collections import Counter

import pytest

from engine.games.cleocatra import events
from sesterce import Match
from tests.cleocatra.test_table import seated, two_tiles
from tests.helpers import finished, until
from tests.page.stage import Stage
from ui.play.log import Log
from ui.tables.cleocatra.finale import FINALE
from ui.tables.cleocatra.table import TABLE


def figures(stage):
    """The first seat's score and its boat's place, then the rescuers and inspectors on tiles."""
    boat = stage.find("marker-0").attributes["style"].split(";")[0]
    on_tiles = [len(stage.select(f"#{kind} > [data-piece]")) for kind in ("rescuers", "inspectors")]
    return stage.select("#seat-0 strong")[0].text, boat, *on_tiles


def test_a_rescue_waits_in_the_draft_and_plays_out_once_confirmed():
    stage = Stage("?pace=1", match=two_tiles()).settle().tap("tile-1").settle().tap("tile-1")
    assert figures(stage) == ("0", "--at: 0", 3, 0)
    assert stage.select("#seat-0 em")[0].text == "+3"
    assert not stage.select(".cleo-leap")

    stage.tap("confirm")
    assert figures(stage) == ("3", "--at: 3", 3, 0)
    assert len(stage.select(".cleo-leap")) == len(stage.select("#seat-0 .cleo-arriving")) == 2

    stage.wait(TABLE.pause(stage.scene.beat, stage.scene.players))
    assert stage.select(".cleo-stamping")
    assert figures(stage.settle()) == ("3", "--at: 3", 1, 1)
    assert not stage.select(".cleo-leap, .cleo-arriving, .cleo-stamping, .flier")


def test_each_seat_gathers_the_very_cats_that_it_has_rescued():
    match = until(Match("cleocatra", 3, 1), lambda m: m.view(0).last_round)
    stage, abilities = seated(match), match.view(0).setup.edition.abilities
    rescues = [event for event in stage.scene.log if isinstance(event, events.CatsRescued)]
    for seat in range(3):
        cats = [abilities[colour] for e in rescues if e.seat == seat for colour in e.colours]
        drawn = [
            cat.attributes["href"] for cat in stage.select(f"#seat-{seat} .cleo-gathering use")
        ]
        assert Counter(drawn) == Counter(f"#cleo-sitting-{cat}" for cat in cats)


def test_a_banner_announces_the_last_round_and_then_goes():
    match = until(Match("cleocatra", 4, 1), lambda m: m.view(0).last_round)
    seat, move = match.moves[-1]
    stage = Stage("?pace=1", match=match.at(len(match.moves) - 1)).settle()
    stage.send(stage.lit()[0].tap._replace(act="play", arg=move))
    stage.wait(TABLE.pause(stage.scene.beat, stage.scene.players))
    assert (stage.scene.beat.seat, stage.find("banner").text) == (seat, "Last round")
    assert not stage.settle().find("banner")


def test_a_seat_shows_a_face_and_marks_a_bot():
    match = two_tiles()
    match.meta["seats"] = ["human", "easy"]
    stage = seated(match)
    assert len(stage.select("#seats .medal-face")) == 2
    assert [bool(stage.select(f"#seat-{n} [aria-label=Bot]")) for n in (0, 1)] == [False, True]


def test_a_lit_tiles_focus_ring_is_drawn_over_every_light():
    stage = seated(two_tiles())
    drawn = [
        shape.attributes["class"] for shape in stage.select("#tile-1 use[class][href='#triangle']")
    ]
    assert drawn[-3:] == ["cleo-light", "cleo-ring casing", "cleo-ring"]
    assert stage.select(".cleo-light") == stage.select(".cleo-tile .cleo-light")


@pytest.mark.parametrize("advanced", [False, True])
def test_the_log_has_one_entry_a_turn_and_its_points_add_up(advanced):
    match = finished("cleocatra", 3, 2, {"advanced": advanced})
    scene = seated(match).scene
    log = Log(TABLE).entries(scene, None)
    bonuses = sum(isinstance(e, events.BonusGranted) and e.usable for e in scene.log)
    assert len(log) == 3 + match.view(0).turns + bonuses
    for seat, score in enumerate(match.scores()):
        assert sum(entry.points for entry in log if entry.player.seat == seat) == score


def test_the_feats_count_what_the_seat_really_did():
    match = two_tiles()
    match.play(0, "team 1,0")
    match.play(0, "rescue 1,0")
    scene = seated(match).scene
    assert [feat.words for feat in FINALE.feats(scene, 0)] == ["You brought 2 cats to safety."]
    assert FINALE.feats(scene, 1) == []


def test_the_turning_point_is_the_rescue_that_took_the_lead_for_good():
    match = finished("cleocatra", 2, 1)
    scene, (winner,) = seated(match).scene, match.winners()
    point = FINALE.turning_point(scene, [winner])
    rescue = scene.log[point.line]
    assert rescue.seat == winner
    assert f"rescuing {len(rescue.colours)} cat" in point.words
    assert all(t.lead_of(winner) > 0 for t in FINALE.tallies(scene) if t.line >= point.line)
