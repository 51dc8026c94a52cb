"""A lesson's chapters: their ends, going on another day, and picking one."""

import json

import pytest

from tests.page.stage import Memory, Stage
from tests.page.test_lessons import begin, follow
from ui.store.lessons import load_lesson
from ui.tables import TABLES

PARLETT = load_lesson("parlett")
SECOND = PARLETT.chapters[1]


def after_first_chapter():
    """A stage on which the first chapter has just ended."""
    stage = Stage("?pace=0#learn=parlett")
    for step in PARLETT.chapters[0].steps:
        assert not stage.settle().find("sheet-chapter-end")
        stage.tap(step.tap or "next")
    return stage.settle()


def tables(stage, lesson):
    """The table at each step."""
    return [(stage.scene.view, stage.scene.moves) for _step in follow(stage, lesson)]


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_any_chapter_can_be_picked_and_plays_as_it_does_from_the_start(game):
    lesson, (stage, match) = load_lesson(game), begin(game, query="?pace=0")
    expected = tables(stage, lesson)
    listed = [move for chapter in lesson.chapters for move in chapter.moves]
    assert [*match.moves][len(lesson.opening) :][: len(listed)] == listed
    for skipped in range(1, len(lesson.chapters)):
        stage, rest = Stage(f"?pace=0#learn={game}").settle(), lesson.skipping(skipped)
        stage.tap("chapters").tap(f"chapter-{skipped + 1}")
        assert tables(stage, rest) == expected[-len(rest.steps) :]


def test_a_chapters_end_is_cheered_and_names_the_next():
    stage = after_first_chapter()
    assert "You have finished chapter 1 of 3." in stage.find("sheet-chapter-end").text
    assert SECOND.title.en in stage.find("sheet-chapter-end").text
    assert stage.tap("continue").status.startswith(SECOND.steps[0].text.en)


def test_the_menu_offers_to_go_on_in_either_language():
    device = after_first_chapter().device
    offer = Stage(device=device).find("go-on-parlett")
    assert "Go on" in offer.text
    assert f"chapter 2: {SECOND.title.en}" in offer.text
    assert SECOND.title.fr in Stage(language="fr", device=device).find("go-on-parlett").text
    stage = Stage(offer.attributes["href"], device=device).settle()
    assert stage.status.startswith(SECOND.steps[0].text.en)


def test_starting_again_keeps_the_marks_of_finished_chapters():
    stage = after_first_chapter().tap("continue").tap("chapters").tap("restart").settle()
    assert stage.status.startswith(PARLETT.steps[0].text.en)
    assert len(stage.tap("chapters").select(".chapter-list .coin")) == 1


def test_a_finished_lesson_leaves_the_menu_and_begins_anew():
    stage = Stage("?pace=0#learn=parlett")
    list(follow(stage, PARLETT))
    assert not Stage(device=stage.device).find("go-on-parlett")
    again = Stage("#learn=parlett", device=stage.device).settle()
    assert again.status.startswith(PARLETT.steps[0].text.en)


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[" * 5000,
        json.dumps({"format": 2, "finished": [], "bookmark": [SECOND.id, 2, ["a", "b"]]}),
        json.dumps({"format": 1, "finished": [{}], "bookmark": [SECOND.id, None]}),
        json.dumps({"format": 1, "finished": ["gone"], "bookmark": ["gone", 9, ["<b>", "<b>"]]}),
    ],
    ids=["cut", "deep", "newer", "damaged", "changed"],
)
def test_progress_that_no_longer_fits_opens_the_first_chapter(stored):
    device = Memory()
    device["lesson:parlett"] = stored
    assert Stage(device=device).settle().select(".boxes")
    stage = Stage("#learn=parlett", device=device).settle()
    assert stage.status.startswith(PARLETT.steps[0].text.en)
