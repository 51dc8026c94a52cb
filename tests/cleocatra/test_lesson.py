"""The guided first match."""

from engine.games.cleocatra.moves import read
from tests.page.stage import Stage
from tests.page.test_lessons import follow
from ui.play.lesson import load_lesson


def test_the_learner_tries_every_move_of_an_ordinary_turn_and_scores_as_promised():
    lesson, stage = load_lesson("cleocatra"), Stage("?pace=0#learn=cleocatra")
    list(follow(stage, lesson))
    match = stage.settle().app._screen.match
    tried = {read(move).verb for seat, move in match.moves[len(lesson.opening) :] if seat == 0}
    assert tried == {"draw", "place", "search", "dispatch", "team", "rescue", "count", "inspect"}
    rescues = [event.values for event in match.events(0) if event.code == "cats_rescued"]
    told = [(r["seat"], set(r["colours"]), len(r["assistants"]), r["points"]) for r in rescues]
    assert told == [
        (1, {"orange", "blue", "pink"}, 0, 3),
        (0, {"orange", "blue", "pink", "green"}, 0, 4),
        (1, {"green", "pink"}, 0, 2),
        (0, {"green", "pink"}, 1, 3),
    ]
