"""What the table plays out, and what the results say, is what happened."""

import re
from dataclasses import replace

import pytest

from engine.games.parlett import events
from sesterce import Match
from tests.helpers import finished, until
from tests.page.stage import Stage
from tests.parlett.positions import BOX
from tests.parlett.test_table import assert_sums_add_up, numbers
from ui.tables.parlett.finale import FINALE
from ui.tables.parlett.pieces.faces import faces


def at_beat(stage, kind):
    while not isinstance(stage.scene.beat, kind):
        assert stage.step()
    return stage


def bid_against(rival, own):
    match = Match("parlett", 2, 1)
    match.meta["seats"] = ["human", "easy"]
    match.play(1, f"bid {rival}")
    return Stage(match=match).settle().tap(f"hand-{own}")


@pytest.mark.parametrize(
    ("rival", "own", "shown", "winner"),
    [(4, 9, "9 > 4", 0), (7, 7, "7 = 7 4 > 3", 0), (1, 1, "1 = 1 5 > 1", 1), ("idefix", 2, "2", 0)],
)
def test_the_table_shows_why_the_winner_won(rival, own, shown, winner):
    stage = at_beat(bid_against(rival, own), events.BidsShown)
    assert stage.find("duel").text == shown
    assert stage.select(".won") == [stage.find(f"bid-{winner}")]


def test_the_winner_hauls_the_roman_in_and_his_points_follow():
    stage = at_beat(bid_against(4, 9), events.CardWon)
    value = BOX.values[stage.scene.beat.card]
    assert numbers(stage.find("hauled-0").text) == [value]
    assert [points.text for points in stage.select(".parlett-points")] == [f"+{value}"]
    assert not stage.settle().select(".parlett-hauled, .parlett-points")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_rounds_sum_adds_up_on_the_table_and_its_sheet_is_one_tap_away(language):
    match = until(Match("parlett", 4, 3), lambda m: m.view(0).round == 2)
    match.meta["seats"] = ["human", "easy", "easy", "easy"]
    stage = Stage("?pace=0", language, match).settle()
    assert not stage.select("dialog")
    for seat, sheet in enumerate(match.view(0).sheets[0]):

        def figures(selector, seat=seat):
            return [numbers(part.text) for part in stage.select(f"#tally-{seat} {selector}")]

        values = [value * (copies or [1])[0] for value, *copies in figures(".parlett-value")]
        tags = [tag for (tag,) in figures(":is(.parlett-tag, .parlett-boat b)")]
        assert sum(values + tags) == sum(figures(".parlett-adding")[0]) == sheet.total
        assert figures("strong") == [[sheet.total]]
    assert assert_sums_add_up(stage.tap("round-sheet"))
    assert stage.tap("close").settle().tap("continue").settle().find("hand")


@pytest.mark.slow
def test_the_last_rounds_sum_plays_out_too_and_gives_way_to_the_results():
    stage = Stage("?game=parlett&seats=human,easy&seed=2&rounds=1")
    while not stage.find("tally"):
        if not stage.step():
            stage.send((stage.find("confirm") or stage.lit()[-1]).tap)
    assert stage.settle().find("results")


def test_the_log_has_one_short_entry_for_each_card():
    match = until(Match("parlett", 3, 5), lambda m: m.view(0).turns == 9)
    match.meta["seats"] = ["human", "easy", "easy"]
    stage = Stage("?pace=0", match=match).settle().tap("tool-log")
    entries = [entry.text for entry in stage.select("dialog .log-words")]
    assert len(entries) == len(BOX.deck) - match.view(0).pile_size
    assert max(map(len, entries[1:])) < 50


def test_frames_follow_the_values_of_any_box():
    def frames(box):
        return [faces(box)[roman.id].frame for roman in box.romans]

    assert frames(BOX) == ["wood"] * 4 + ["bronze"] * 4 + ["silver"] * 2 + ["gold"] * 4
    romans = tuple(roman._replace(value=roman.value * 6) for roman in BOX.romans)
    dearer = replace(BOX, romans=romans, values={roman.id: roman.value for roman in romans})
    assert frames(dearer) == frames(BOX)


def test_a_feat_names_the_largest_set_that_the_player_made():
    match = finished("parlett", 3, 2, level="random")
    scene = Stage("?pace=0", match=match).settle().scene
    for seat in range(3):
        caught = [
            [group.roman for group in sheets[seat].groups for _copy in range(group.copies)]
            + [escape.roman for escape in sheets[seat].escapes if escape.roman]
            for sheets in scene.view.sheets
        ]
        largest = max(romans.count(roman) for romans in caught for roman in romans)
        sets = re.findall(r"a set of (\d)", str(FINALE.feats(scene, seat)))
        assert int(sets[0]) == largest


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_turning_point_names_its_round_and_its_catch(seed):
    match = finished("parlett", 3, seed, level="random")
    scene = Stage("?pace=0", match=match).settle().scene
    words, line = FINALE.turning_point(scene, [match.scores().index(max(match.scores()))])
    started = [e for e in scene.log[:line] if isinstance(e, events.RoundStarted)]
    assert f"round {started[-1].round}" in words
    if isinstance(event := scene.log[line], events.CardWon):
        card = faces(BOX)[event.card]
        assert ("a Pirate" if card.is_pirate else card.called) in words
