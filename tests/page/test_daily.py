"""The daily deal: the same for all, its first try, the coach, the calendar and the clock."""

import json
from datetime import date
from functools import cache
from hashlib import sha256

import pytest

from engine.bots.arena import play_out
from engine.bots.rivals import QUICK_RIVALS
from sesterce import Match
from tests.page.stage import Memory, Stage
from ui.daily.days import DAY, current_run, longest_run
from ui.daily.deal import deal_of
from ui.host import Tap

TODAY = Stage.day


def opened(day=TODAY, game="parlett", **how):
    return Stage(f"?game={game}&daily={day}&pace=0", **how).settle()


def calendar(device, today=TODAY):
    stage = Stage(device=device)
    stage.day = today
    return stage.send(Tap("go", "daily=parlett")).settle()


@cache
def _after_playing(*days):
    device = Memory()
    for day in days:
        opened(day, device=device).play_on()
    return device


def after_playing(*days):
    return Memory(_after_playing(*days))


def days_of(device):
    return json.loads(device["player:"])["progress"]["parlett"]["days"]


def marks(stage):
    days = stage.select("button.daily-day:not(.open)")
    return {day.tap.arg: day.attributes["class"].split()[1] for day in days}


def digest_of_the_cards(save):
    """Play the first legal move each time, so that the piles show whatever the bots would do."""
    match = Match.from_json(save).at(0)
    while (waiting := match.waiting_for()) and len(match.moves) < 60:
        match.play(waiting[0], match.legal_moves(waiting[0])[0])
    return sha256(json.dumps([match.events(0), match.events(1)]).encode()).hexdigest()[:8]


PINNED = [
    ("parlett", "2027-01-05", 1991188661625115, 0, {"rounds": 1}, "Spaghettus", "8c546298"),
    ("cleocatra", "2026-01-01", 7770196236445864, 1, {"advanced": False}, "Tornada", "e755c44a"),
    (
        "egypt",
        "2027-01-05",
        2339643587571241,
        1,
        {"quick": True, "open_roads": False},
        "Spaghettus",
        "cc1cb393",
    ),
    (
        "egypt",
        "2028-02-29",
        1774396084810056,
        1,
        {"quick": True, "open_roads": False},
        "Spaghettus",
        "caddb20c",
    ),
    ("company", "2099-12-27", 8483398868773151, 1, {}, "Algebra", "59aabf29"),
]


@pytest.mark.parametrize(("game", "day", "seed", "first", "options", "rival", "cards"), PINNED)
def test_a_dates_deal_never_changes(game, day, seed, first, options, rival, cards):
    stage = opened(day, game)
    save = json.loads(stage.saved())
    assert (save["seed"], save["first"], save["options"]) == (seed, first, options)
    assert (save["players"], stage.scene.players[1].name) == (2, rival)
    assert digest_of_the_cards(stage.saved()) == cards


def test_no_opponent_looks_at_a_clock():
    week = [deal_of("egypt", date(2027, 1, 4) + n * DAY) for n in range(7)]
    assert {deal.opponent for deal in week} <= {*QUICK_RIVALS}
    assert len({deal.seed for deal in week}) == 7


@pytest.mark.parametrize(
    "day", ["2027-02-30", "2025-12-31", "2100-01-01", "20270105", "2027-W01-2", "٢٠٢٧-01-05", "<b>"]
)
def test_a_bad_date_gets_the_valid_range(day):
    for stage in (opened(day), Stage(f"#daily=parlett&day={day}")):
        assert f"no daily deal for “{day}”" in stage.text.replace("\u2068", "").replace(
            "\u2069", ""
        )
        assert "from 2026-01-01 to 2099-12-31" in stage.text
        assert not any(key.startswith("match:") for key in stage.device)


def test_the_page_says_whom_one_meets_and_for_how_long():
    stage = Stage("?pace=0#daily=egypt")
    assert "Against Spaghettus" in stage.text
    assert "About 10 minutes" in stage.text
    assert (
        stage.tap("play-today").settle().saved()
        == opened(game="egypt", device=stage.device).saved()
    )


def test_a_first_try_is_resumed_even_once_deleted():
    first = opened().tap("hand-4").settle()
    assert marks(calendar(first.device)) == {TODAY: "begun"}
    key = "match:" + json.loads(first.saved())["meta"]["id"]
    saves = Stage("#saves", device=first.device)
    saves.send(saves.select("[data-act=unfold]")[0].tap)
    saves.send(saves.select("[data-act=delete]")[0].tap)
    assert key not in first.device
    assert opened(device=first.device).moves == first.moves > 1


@pytest.mark.slow
def test_a_second_try_changes_nothing_even_with_the_clock_put_back():
    stage = opened()
    stage.clock = 10**9
    counted = days_of(stage.play_on().device)
    assert "You: " in stage.find("daily-note").text
    again = opened(device=stage.device)
    assert "Your first try" in again.find("result-today").text
    again.tap("play-today").play_on(seed=2)
    assert json.loads(again.saved())["moves"] != json.loads(stage.saved())["moves"]
    assert "Only the first try counts" in again.find("daily-note").text
    assert days_of(again.device) == counted


@pytest.mark.slow
def test_a_hint_is_warned_of_and_marks_the_first_try():
    stage = opened().tap("tool-hint")
    assert "It is marked “with help”" in stage.text
    assert ", with help" in stage.tap("take-hint").play_on().find("daily-note").text


@pytest.mark.slow
def test_the_coach_plays_the_same_deal_alike_on_every_device():
    ours, theirs = (
        json.loads(device["player:"])["progress"]["parlett"]["coach"][TODAY]
        for device in (after_playing(TODAY), after_playing("2027-01-04", TODAY))
    )
    assert ours == theirs
    lead = abs(ours[1][0] - ours[1][1])
    assert (
        f"The coach {'Won' if ours[0] else 'Lost'} by {lead} "
        in calendar(after_playing(TODAY)).text
    )


@pytest.mark.parametrize(
    ("coach", "verdict", "mark"),
    [
        ([True, [90, 80]], "You did better than the coach!", "starred"),
        ([False, [80, 90]], "You did better than the coach!", "starred"),
        ([True, [70, 50]], "You did as well as the coach!", "won"),
        ([True, [90, 60]], "The coach did better this time.", "won"),
    ],
)
def test_the_wider_win_is_the_better(coach, verdict, mark):
    device = after_playing(TODAY)
    player = json.loads(device["player:"])
    player["progress"]["parlett"] |= {
        "days": {TODAY: [1, "gone", True, True, 0, [100, 80]]},
        "coach": {TODAY: coach},
    }
    device["player:"] = json.dumps(player)
    stage = calendar(device)
    assert "Won by 20 points, with help" in stage.find("result-today").text
    assert (verdict in stage.text, marks(stage)) == (True, {TODAY: mark})


def test_a_coach_that_fails_says_so_and_plays_at_the_next_visit():
    device = after_playing(TODAY)
    player = json.loads(device["player:"])
    player["progress"]["parlett"]["coach"] = {}
    device["player:"] = json.dumps(player)
    stage = Stage("#daily=parlett", device=device)
    stage.questions.pop()[1](None)
    assert "Could not play this time" in stage.settle().text
    assert calendar(device).device["player:"] == after_playing(TODAY)["player:"]


def test_the_shared_line_holds_the_result_and_a_link_to_the_bare_deal():
    stage = calendar(after_playing("2027-01-04", TODAY)).tap("share-today")
    line, link = stage.shared.split("\n")
    assert line.startswith("Sesterce · Asterix: The Card Game · Jan 5, 2027 · ")
    assert line.endswith(" · 🔥 2 days in a row")
    assert line.split(" · ")[3][2:] in stage.find("result-today").text
    assert link == f"https://example.org/games/?game=parlett&daily={TODAY}"
    assert stage.find("share-today").text == "Copied"


def test_whoever_comes_by_a_link_sees_the_length_until_their_first_move():
    stage = opened()
    assert stage.find("daily-title").text == "Daily deal About 5 min"
    assert not stage.tap("hand-4").settle().find("daily-title")


def test_a_match_that_passes_midnight_counts_for_its_own_day():
    stage = Stage("?pace=0#daily=parlett&play").settle().tap("hand-4").settle()
    stage.day = "2027-01-06"
    stage.reload()
    stage.play_on().send(Tap("go", "daily=parlett"))
    assert [*marks(stage)] == [TODAY]
    assert stage.find("run").text == "1 day in a row"
    assert stage.find("play-today").tap.arg == "2027-01-06"


def test_a_page_left_open_overnight_shows_the_new_day():
    stage = calendar(Memory())
    stage.day = "2027-01-06"
    stage.app.came_back()
    assert stage.find("play-today").tap.arg == "2027-01-06"


@pytest.mark.parametrize("today", ["2027-01-04", "2027-01-06", "1970-01-01", "2150-06-01"])
def test_another_time_zone_or_a_wrong_clock_keeps_the_run(today):
    stage = calendar(after_playing("2027-01-04", TODAY), today)
    assert stage.find("run").text == "2 days in a row"
    assert [*marks(stage)] == ["2027-01-04", TODAY]
    assert bool(stage.find("wrong-clock")) == (not today.startswith("2027"))


def test_the_calendar_reaches_what_was_played_before_the_clock_went_back():
    stage = calendar(after_playing("2027-01-04", TODAY), "2026-12-01")
    assert "Your best: 2 days in a row" in stage.find("run").text
    assert len(marks(stage.tap("month-next").tap("month-next"))) == 2


@pytest.mark.parametrize(
    ("played", "current", "longest"),
    [([], 0, 0), ([1, 2, 3], 0, 3), ([1, 2, 4], 1, 2), ([2, 3, 4, 5, 6], 5, 5), ([3, 5], 1, 1)],
)
def test_a_run_lasts_until_a_whole_day_is_missed(played, current, longest):
    days = {date(2027, 1, day) for day in played}
    assert (current_run(days, date(2027, 1, 5)), longest_run(days)) == (current, longest)


def test_a_past_day_is_played_from_the_calendar_and_no_later_one_is_offered():
    stage = calendar(Memory())
    assert stage.select("button.daily-day")[-1].tap.arg == TODAY
    stage.tap("month-back").tap("day-2026-12-25").tap("close").settle()
    assert (stage.select("dialog"), stage.find("month").text) == ([], "December 2026")
    stage.tap("day-2026-12-25").tap("play-day").settle()
    assert json.loads(stage.saved())["seed"] == json.loads(opened("2026-12-25").saved())["seed"]


def test_each_member_of_a_family_has_a_first_try():
    device = after_playing(TODAY)
    Stage("#players", device=device).choose("new-name", "Zoé").tap("add")
    device["playing"] = "Zoé"
    stage = opened(device=device)
    assert (stage.state, stage.scene.players[0].name) == ("playing", "Zoé")


def test_a_save_marked_with_no_real_date_opens_as_any_match():
    match = Match("parlett", 2, 1, {"rounds": 1})
    match.meta.update(seats=["human", "easy"], daily="2027-13-45")
    play_out(match, ["easy", "easy"])
    stage = Stage("?pace=0", match=match).settle()
    assert stage.find("rematch")
    assert marks(calendar(stage.device)) == {}


def test_the_browser_is_asked_to_keep_the_run_of_days():
    assert opened().asked_to_keep


def test_the_two_ways_to_share_a_result_have_different_signs():
    stage = opened().play_on()
    picture, line = (stage.select(f"#{id} use")[0] for id in ("share-picture", "share-day"))
    assert picture != line
