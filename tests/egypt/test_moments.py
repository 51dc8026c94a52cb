"""The race, the moments, the log's headlines and the finale."""

import pytest

from engine.games.egypt.events import PalaceReached, WallPlaced
from engine.games.egypt.scoring import race_of
from tests.egypt.positions import match_after
from tests.egypt.test_table import opened, pick, placing, table
from tests.helpers import finished
from tests.page.stage import Stage
from ui.tables.egypt.finale import FINALE
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.table import TABLE


def paced(match):
    match.meta["seats"] = ["human"] * 2
    return Stage("?pace=1", match=match).settle().tap("lift-curtain").settle()


def flights(stage):
    return {
        tuple(e.attributes["data-moment"].split("|")[3:]): e.text for e in stage.select(".flier")
    }


def test_a_wall_is_brought_by_its_ship_and_its_steps_fly_to_its_victim():
    stage = placing(paced(match_after("ship go g2")), "ship", "h2v").tap("confirm")
    victim = 1 - stage.scene.beat.seat
    assert stage.select('.escort [href="#egypt-ship"]')
    assert flights(stage)["wall-h2v", f"steps-{victim}"] == "+2"
    assert [badge.text for badge in stage.select(".egypt-racer .egypt-change")] == ["+2"]
    assert stage.select(f'#seat-{victim} [href="#cast-mouth-startled"]')
    assert not stage.settle().select(".flier, .escort, .egypt-change")


def test_a_lifted_wall_flies_to_its_lifter_with_the_steps_that_it_saves():
    stage = paced(match_after("ship go g2", "ship wall h2v", holding=["potion5"]))
    pick(stage, "potion5").tap("use-lift").settle().tap("confirm")
    seat = stage.scene.beat.seat
    assert flights(stage)["wall-h2v", f"steps-{seat}"] == "−2"
    assert ("wall-h2v", f"seat-{seat}") in flights(stage)


def test_the_status_says_what_a_wall_does_and_the_log_where_it_lies():
    stage = placing(paced(match_after("ship go g2")), "ship", "h2v").tap("confirm")
    scene = stage.scene
    placer, victim = (scene.players[seat].name for seat in (scene.beat.seat, 1 - scene.beat.seat))
    assert stage.status == f"{placer} blocks {victim}: 2 more steps!"
    assert "between" in TABLE.tell(scene.beat, scene.view, scene.players)


def test_the_status_says_what_lifting_a_wall_saves():
    stage = paced(match_after("ship go g2", "ship wall h2v", holding=["potion5"]))
    pick(stage, "potion5").tap("use-lift").settle().tap("confirm")
    assert stage.status.endswith("clears the way, and saves 2 steps!")


def test_a_runner_goes_on_with_its_pawn_and_back_with_a_wall():
    def furthest(*moves):
        return max(racer.done for racer in Layout(table(*moves).scene).racers)

    assert furthest() == 0
    assert furthest("ship go g2") == pytest.approx(4 / 52, abs=0.001)
    assert furthest("ship go g2", "ship wall h2v") == pytest.approx(2 / 52, abs=0.001)


def test_the_log_has_one_short_entry_for_each_turn():
    stage = table("ship go g2", "ship wall h2v")
    entries = [entry.text for entry in stage.select(".margin .log-words")]
    assert [entry.split(" ", 1)[1] for entry in entries[:2]] == ["places a sabre", "moves 4 steps"]


def test_a_feat_says_what_the_wall_cost():
    match = match_after("ship go g2", "ship wall h2v")
    scene, placer = opened(match, ["human"] * 2).scene, match.moves[1][0]
    (feat,) = FINALE.feats(scene, placer)
    assert feat.words == f"Your wall cost {scene.players[1 - placer].name} 2 steps."
    assert isinstance(scene.log[feat.line], WallPlaced)
    assert FINALE.feats(scene, 1 - placer) == []


@pytest.mark.parametrize("players", [2, 5])
def test_the_finale_follows_the_race_to_where_it_ended(players):
    match = finished("egypt", players)
    scene = opened(match, ["human"] + ["easy"] * (players - 1)).scene
    *_earlier, last = FINALE.tallies(scene)
    trips = race_of(scene.view).trips
    assert [-score for score in last.scores] == [
        1000 if t.steps is None else t.steps for t in trips
    ]
    first = next(event.seat for event in scene.log if isinstance(event, PalaceReached))
    for seat in range(players):
        told = [feat.words for feat in FINALE.feats(scene, seat)]
        assert ("You were first at the Palace." in told) == (seat == first)
