"""Hints, looking back and the review, tried on `parlett`; and the settings."""

import pickle

import pytest

from engine.bots.coach.verdicts import chances
from sesterce import Match
from tests.helpers import finished, wander
from tests.page.stage import Stage
from tests.page.test_frame import table
from tests.test_saves import SAVES
from ui import i18n, worker_tasks
from ui.host import Tap
from ui.tables import TABLES
from ui.tables.parlett.guide import GUIDE
from ui.tables.scene import Scene


def test_a_hint_knows_only_the_players_view():
    def hinted(rivals_bid):
        match = Match("parlett", 2, 1)
        match.meta["seats"] = ["human", "easy"]
        match.play(1, rivals_bid)
        stage = Stage("?pace=0", match=match).settle().tap("tool-hint")
        return stage.questions[0][0], stage.settle().status

    assert hinted("bid 2") == hinted("bid 10")


def test_a_hint_that_comes_after_the_move_is_dropped():
    stage = table(pace=0).tap("tool-hint").tap("hand-10").settle()
    assert (stage.beacon(), "hinted" in stage.saved()) == (None, False)


def test_no_hint_is_given_in_front_of_a_curtain():
    stage = table("human,human").tap("tool-hint")
    assert (stage.questions, stage.status) == ([], "Wait for your turn to ask for a hint.")


def test_what_a_bid_is_said_to_be_sure_of_comes_true():
    i18n.use_language("en")
    sure = 0
    for seed in range(6):
        match, claims = Match("parlett", 3, seed, {"rounds": 1}), {}
        for seat, move in wander(match, seed):
            view = match.view(seat)
            if move.startswith("bid"):
                effect = GUIDE.meaning(Scene(view, [], [], [], actor=seat), move).effect
                claims[len(view.tricks), seat] = effect
        for (trick, seat), effect in claims.items():
            won = match.view(None).tricks[trick].winner == seat
            if effect.startswith(("nothing can beat", "you keep it", "it is sure to be beaten")):
                sure += 1
                assert won != effect.startswith("it is sure"), effect
    assert sure > 10


def test_a_line_of_the_log_shows_the_table_as_it_was_and_leaves_the_match_alone():
    stage = table(pace=0).tap("hand-10").settle()
    saved, status = stage.saved(), stage.status
    entries = stage.tap("tool-log").select("dialog .log-entry")
    lines = (e for entry in entries for e in stage.send(entry.tap).select(".log-lines button"))
    line = next(e for e in lines if "Bids:" in e.text)
    stage.send(line.tap)
    assert stage.status == line.text
    assert "2" in stage.find("open-bid-1").text
    assert "takes" in stage.tap("tool-next").status
    assert "looking at an earlier move" in stage.send(Tap("play", "bid 1")).status
    stage.tap("tool-close").settle()
    assert (stage.saved(), stage.status) == (saved, status)


def test_among_humans_the_past_is_a_spectators():
    stage = table("human,human").tap("lift-curtain").settle().tap("hand-3").settle()
    stage.tap("lift-curtain").settle().send(Tap("look_back", "line=1&seat=0"))
    assert (stage.find("hand"), stage.tap("tool-next").find("open-bid-0")) == (None, None)


def reviewed(seats=None, **more):
    match = finished("parlett", level="random", **more)
    match.meta |= seats or {"seats": ["human", "easy"]}
    return match, Stage(match=match).settle().tap("review").tap("tool-chart")


def test_a_review_shows_progress_can_be_stopped_and_goes_on():
    _match, stage = reviewed(options={"rounds": 1})
    stage.step()
    progress = next(e for e in stage.elements if e.tag == "progress")
    assert 0 < float(progress.attributes["value"]) < 1
    assert not stage.tap("analyse-sheet").questions
    assert stage.tap("analyse-sheet").questions
    assert not stage.send(Tap("go", "")).questions


def test_a_review_opens_on_the_table_and_says_nothing_twice():
    stage = Stage(match=finished("parlett", options={"rounds": 1})).settle().tap("review")
    assert (stage.select("dialog"), len(stage.select(".coach"))) == ([], 1)
    assert len(stage.tap("tool-chart").select(".coach")) == 1
    assert stage.find("seek-bar").attributes["value"] == "0"
    stage.choose("seek-sheet", stage.find("seek-bar").attributes["max"])
    assert "Go back to an earlier move" in stage.tap("play-on-sheet").status


@pytest.mark.slow
def test_the_coach_leaves_a_player_where_they_have_gone():
    _match, stage = reviewed(options={"rounds": 1})
    stage.choose("seek-sheet", "1").settle()
    assert stage.select(".mistake")
    assert not stage.select(".mistake[aria-current]")
    assert stage.find("seek-bar").attributes["value"] == "1"


def test_the_log_has_one_entry_a_turn_and_opens_one_at_a_time():
    stage = table(pace=0).tap("hand-10").settle().tap("hand-9").settle().tap("tool-log")
    entries, told = stage.select("dialog .log-entry"), []
    assert not stage.select(".log-lines")
    for entry in entries:
        assert len(stage.send(entry.tap).select(".log-lines")) == 1
        told += [line.text for line in stage.select(".log-lines button")]
    assert len(told) > len(entries)
    before_the_first_move = [line.text for line in stage.select(".log-lines button")][:2]
    assert [line for line in told if line not in " ".join(stage.spoken)] == before_the_first_move


def test_a_long_log_goes_back_to_its_first_turn():
    stage = Stage(match=finished("parlett")).settle().tap("tool-log")
    assert not stage.find("sheet-entry-0")
    while stage.find("earlier-turns"):
        stage.tap("earlier-turns")
    assert stage.find("sheet-entry-0")


def first_question(stage):
    task, (positions,) = pickle.loads(stage.questions[0][0])
    assert task is worker_tasks.appraise
    return positions


def test_a_review_sends_the_coach_what_the_player_knew_and_judges_no_bot():
    match, stage = reviewed(options={"rounds": 1})
    for ply, (view, decision) in enumerate(first_question(stage)):
        assert view == match.at(ply).view(0)
        assert bool(decision) == (match.moves[ply][0] == 0)


def test_someone_who_was_only_sent_the_result_plays_on_in_a_seat_of_their_own():
    _match, stage = reviewed(
        {"seats": ["remote", "remote"], "invited": [1], "over": True}, options={"rounds": 1}
    )
    stage.send(Tap("seen_by", value="1")).send(Tap("seek", value="0")).send(Tap("play_on"))
    assert Match.from_json(stage.saved()).meta["seats"] == ["normal", "human"]


def test_a_stand_ins_moves_are_not_judged_as_the_players():
    stage = Stage("?game=parlett&seats=human,easy&seed=1&rounds=1&pace=0").settle()
    stage.tap("hand-10").settle().tap("tool-menu").choose("lend-0", "easy").tap("close").settle()
    moves, positions = Match.from_json(stage.saved()).moves, first_question(stage.tap("review"))
    stage.step()
    while pickle.loads(stage.questions[0][0])[0] is not worker_tasks.appraise:
        stage.step()  # a closer look at the first mistake
    positions += first_question(stage)
    own = [
        bool(asked) for (_view, asked), move in zip(positions, moves, strict=False) if not move[0]
    ]
    assert own[:2] == [True, False]


@pytest.mark.slow
def test_a_save_that_does_not_say_which_moves_were_a_stand_ins_blames_nobody():
    _match, stage = reviewed({"seats": ["human", "easy"], "stood_in": True}, options={"rounds": 1})
    assert "Asterix, or a bot standing in, chose" in stage.settle().find("sheet-coach").text


@pytest.mark.slow
def test_the_chances_on_show_are_the_coachs_own_estimates_next_to_a_mistake_too():
    match = Match.from_json((SAVES / "cleocatra-basic.json").read_bytes())
    match.meta["seats"] = ["human"] + ["easy"] * (len(match.scores()) - 1)
    stage = Stage("?pace=0", match=match).settle().tap("review").settle()
    marks = [mark.tap for mark in stage.select(".coach-margin .mistake")]
    assert marks
    for mark in marks:
        shown = [share.text for share in stage.send(mark).select(".coach-margin .legend b")]
        estimates = chances(match.at(int(mark.arg)).view(0), 0)
        assert shown == [f"{round(100 * share)}%" for share in estimates]


@pytest.mark.slow
def test_a_review_marks_the_three_costliest_decisions_and_plays_on_from_one():
    match, stage = reviewed(options={"rounds": 2})
    slips = [
        e for e in stage.settle().elements if e.attributes.get("class") == "mistake" and not e.inert
    ]
    plies = [int(slip.tap.arg) for slip in slips]
    assert (len(plies), plies) == (3, sorted(plies))
    assert [slip.attributes.get("aria-current") for slip in slips] == ["true", None, None]
    stage.send(slips[0].tap).settle()
    assert stage.select(".mistake[aria-current] b")[0].text in stage.status
    assert 'data-beacon="look"' in stage.markup
    copy = Match.from_json(stage.tap("play-on-foot").saved())
    assert (copy.moves, copy.meta["taken_back"]) == (match.moves[: int(slips[0].tap.arg)], True)
    assert Match.from_json(stage.device["match:kept"]).moves == match.moves


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_a_review_steps_through_any_game_from_any_seat(game):
    match = finished(game, 3)
    stage = Stage("?pace=0", "fr", match).settle().tap("review").tap("analyse-margin")
    for place in range(0, int(stage.settle().find("seek-bar").attributes["max"]), 7):
        stage.choose("seen-by-margin", ("", "0", "2")[place % 3]).choose("seek-bar", str(place))
        assert stage.settle().status.split() == stage.spoken[-1].split() != []


def test_the_pace_is_kept_on_the_device_and_scales_the_pauses():
    def length(stage):
        start = stage.settle().clock
        return stage.tap("hand-10").settle().clock - start

    usual, slow = table(), table().tap("tool-menu").choose("speed-slow").tap("close")
    assert length(slow) == pytest.approx(1.7 * length(usual))
    assert "checked" in Stage("#settings", device=slow.device).find("speed-slow").attributes
