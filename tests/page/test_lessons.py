"""Each game's guided first match."""

import re
from unittest.mock import patch

import pytest

from engine.rng import Rng
from sesterce import make_bot
from tests.page.stage import Stage
from ui.host import Tap
from ui.store.lessons import Lesson, load_lesson
from ui.tables import TABLES


def begin(game, language="en", query=""):
    """A stage at the start of a lesson, and the match that is played on it, which is not saved."""
    match = load_lesson(game).match()
    with patch.object(Lesson, "match", return_value=match):
        return Stage(f"{query}#learn={game}", language), match


def follow(stage, lesson):
    """Do as each step says."""
    for step in lesson.steps:
        while stage.settle().find("continue"):
            stage.tap("continue")
        assert stage.find("status").text.startswith(
            " ".join(getattr(step.text, stage.language).split())
        )
        assert not step.look or stage.find(step.look).attributes["data-beacon"] == "look"
        yield step
        if step.tap:
            assert stage.beacon() == stage.find(step.tap)
            assert "aria-disabled" not in stage.beacon().attributes
        stage.tap(step.tap or "next")
    assert stage.settle().find("sheet-chapter-end")
    stage.tap("continue")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TABLES)
def test_a_lesson_is_played_through_and_its_match_soon_ends(game, language):
    lesson, (stage, match) = load_lesson(game), begin(game, language)
    list(follow(stage, lesson))
    stage.settle()
    bot = make_bot(game, "normal", 1)
    scripted = [move for seat, move in match.moves[len(lesson.opening) :] if seat == 1]
    assert scripted[: len(lesson.replies)] == lesson.replies
    assert (stage.find("skip"), [*stage.device]) == (None, [f"lesson:{game}"])
    turns = match.view(None).turns
    while waiting := match.waiting_for():
        match.play(waiting[0], bot.choose(match.view(waiting[0]), match.legal_moves(waiting[0])))
    assert match.view(None).turns - turns <= 16


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_no_other_tap_leads_a_lesson_astray(game):
    lesson, rng = load_lesson(game), Rng(game)
    (straight, expected), (stage, match) = (begin(game, query="?pace=0") for _twice in "12")
    list(follow(straight, lesson))
    for step in follow(stage, lesson):
        others = [e.tap for e in stage.lit() if e.attributes.get("id") != step.tap]
        for tap in (rng.choice(others or [Tap("table")]), Tap("undo"), Tap("cancel")):
            stage.send(tap)
        stage.tap("tool-help").tap("close")
    stage.settle(), straight.settle()
    assert match.moves == expected.moves


@pytest.mark.parametrize("game", TABLES)
def test_a_lesson_is_short_and_speaks_french(game):
    lesson = load_lesson(game)
    steps, chapters = lesson.steps, lesson.chapters
    assert len(steps) <= 32
    assert all(1 <= len(chapter.steps) <= 8 for chapter in chapters)
    assert len({chapter.id for chapter in chapters}) == len(chapters)
    for english, french in [step.text for step in steps] + [each.title for each in chapters]:
        assert english != french
        assert max(len(english), len(french)) <= 130, french
        assert not re.search(r"[^\u00a0][:;?!»]|«[^\u00a0]|'", french), french


def test_a_lesson_can_be_skipped_for_the_set_up():
    stage = Stage("#learn=parlett").settle()
    assert stage.find("skip").attributes["href"] == "#setup=parlett"


def test_a_lesson_has_a_way_back_to_the_menu():
    stage = Stage("#learn=parlett").settle().tap("home")
    assert not stage.find("skip")
    assert stage.select(".box")
