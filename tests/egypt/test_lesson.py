"""The guided first match: what it has the learner do, and that what it says is so."""

import pytest

from tests.page.stage import Stage
from tests.page.test_lessons import follow
from ui.host import Tap
from ui.store.lessons import load_lesson

LESSON = load_lesson("egypt")


@pytest.fixture(scope="module")
def lesson():
    """Each step's words with its view and the move on Confirm, and the match, played alongside."""
    stage, match, steps = Stage("?pace=0#learn=egypt"), LESSON.match(), []
    replies = list(LESSON.replies)
    for step in follow(stage, LESSON):
        confirm = stage.find("confirm")
        steps.append((step.text.en, match.view(0), confirm and confirm.tap.arg))
        if step.tap in ("confirm", "done"):
            match.play(0, stage.find(step.tap).tap.arg)
        while replies and 1 in match.waiting_for():
            match.play(1, replies.pop(0))
    return steps, match


def test_the_learner_tries_every_kind_of_move(lesson):
    _steps, match = lesson
    box = match.view(0).setup.edition
    moves = [move.split() for seat, move in match.moves if seat == 0]
    kinds = {words[1] if words[0] in box.cards else words[0] for words in moves}
    assert kinds == {"go", "wall", "lift", "wind", "done"}
    deeds = {event.code for event in match.events(0) if event.values.get("seat") == 0}
    assert deeds >= {"papyrus_drawn", "papyrus_used", "palace_reached"}


def test_the_figures_of_the_lesson_are_those_of_the_table(lesson):
    steps, match = lesson

    def at(words):
        return next((view, picked) for text, view, picked in steps if words in text)

    assert at("9 to go")[0].trips()[0].to_goal == 9
    assert at("only 6 steps away")[0].trips(walls_aside=True)[0].to_goal == 6
    assert at("4 steps from the Palace")[0].trips()[0].to_goal == 4
    assert at("all the way round")[1] == "ship wall f7v"
    assert ("f7v", "sabre") in match.view(0).walls
    real = type(match)("egypt", 2, 1).view(0)
    assert real.trips()[0].steps == 2 * at("Welcome")[0].trips()[0].steps
    assert real.setup.edition.walls == {"sabre": 5, "pilum": 5}


def test_a_press_on_the_map_picks_the_cell_that_bears_the_target():
    aimed = [step for step in LESSON.steps if step.picks]
    assert [step.look for step in aimed] == [
        "cell-" + step.picks["move"].split()[-1] for step in aimed
    ]
    stage = Stage("?pace=0#learn=egypt")
    step = next(step for step in follow(stage, LESSON) if step.picks)
    stage.send(Tap("point", "0.5 0.2", stage.find("map").token))
    assert stage.find("confirm").tap.arg == step.picks["move"]
