"""Trying a box between bots, from the shell and in the page."""

import pickle
import tomllib

import pytest
from typer.testing import CliRunner

from engine.bots.trial import MOST_MOVES, MOST_TURNS, Result, Trial
from sesterce import load_edition
from sesterce.cli import app
from tests.boxes import edited_file, file_of
from tests.page.stage import Stage
from ui.i18n import use_language
from ui.screens.trial.findings import findings

SHORT = edited_file("cleocatra", ("goal = 23", "goal = 1"))


def company_with(change):
    box = tomllib.loads(edited_file("company").decode())
    return file_of(box | {"characters": [card | change(card) for card in box["characters"]]})


def check(file, tmp_path):
    use_language("en")
    (path := tmp_path / "mine.toml").write_bytes(file)
    return CliRunner().invoke(app, ["check", str(path)])


@pytest.mark.slow
def test_a_deck_whose_cards_all_cost_a_helmet_that_nobody_can_gain_gets_advice(tmp_path):
    file = company_with(lambda _card: {"condition": {"verb": "discard", "what": "centurion"}})
    result = check(file, tmp_path)
    assert result.exit_code == 0
    for players in (2, 4):
        assert f"With {players} players, a match was still not over after" in result.stdout
    assert "Advice: A match with this box may never end." in result.stdout
    assert "Nobody won an album." in result.stdout


@pytest.mark.slow
def test_a_deck_that_favours_the_gauls_gets_advice(tmp_path):
    file = company_with(lambda card: {"force": 8 if card["camp"] == "gaul" else 2})
    told = check(file, tmp_path).stdout
    assert "All 8 matches came to an end." in told
    gauls, _, romans = told.partition("Albums won: ")[2].partition(" by the Gauls, ")
    assert int(gauls) > 3 * int(romans.split()[0])
    assert "Advice: One camp seems much stronger" in told


@pytest.mark.slow
def test_pauses_do_not_change_a_trial_and_the_standard_box_gets_no_advice():
    whole, paused = (Trial(load_edition(edited_file("cleocatra"))) for _ in range(2))
    whole.advance()
    while len(paused.results) < 1:
        paused.advance(lambda: True)
        paused = pickle.loads(pickle.dumps(paused))
    assert paused.results == whole.results[:1]
    assert all(3 * r.turns < MOST_TURNS and 3 * r.moves < MOST_MOVES for r in whole.results)
    assert [advice for _words, advice in findings("cleocatra", whole.results) if advice] == []


def test_long_matches_and_a_first_player_who_always_wins_get_advice():
    use_language("en")
    results = [Result(players, False, 90, 90, [0]) for players in (2, 5)]
    results += [Result(players, True, turns, 9, [1]) for players, turns in ((2, 40), (5, 80))]
    assert [advice for _words, advice in findings("egypt", results)] == [
        "",
        "That is much longer than usual.",
        "",
        "Playing first seems to be a big help.",
    ]


def trying():
    return Stage("#box=cleocatra").tap("load", file=SHORT).tap("try")


@pytest.mark.slow
def test_the_page_shows_progress_then_findings_for_that_box_alone():
    stage, seen = trying(), []
    while bar := stage.find("trial-progress"):
        seen.append(float(bar.attributes["value"]))
        assert stage.step()
    assert seen == sorted(seen)
    assert len(set(seen)) == 16
    assert "All 8 matches came to an end." in stage.find("trial-findings").text
    assert "much shorter than usual" in stage.find("trial-findings").text
    assert stage.choose("box-standard").find("trial-findings").text == ""


def test_a_trial_that_is_stopped_or_left_asks_the_worker_nothing_more():
    for leave in ("try", "home", "play"):
        stage = trying().tap(leave)
        stage.step()
        assert not stage.questions
        assert not stage.find("trial-progress")


def test_a_worker_that_stays_silent_is_told_of_and_the_box_still_plays():
    stage = trying()
    _question, reply = stage.questions.pop()
    reply(None)
    assert "could not finish" in stage.find("trial-findings").text
    assert stage.tap("play").find("start")
