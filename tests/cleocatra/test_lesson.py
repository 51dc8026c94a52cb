"""The guided first match."""

from engine.games.cleocatra.moves import read
from tests.page.stage import Stage
from tests.page.test_lessons import follow
from ui.store.lessons import load_lesson


def rescues(stage, seat):
    """Each Rescue on a player's sheet: the colours of its tiles, and its sum."""
    lines = stage.tap(f"seat-{seat}").select(".cleo-sum li")
    tiles = [line.node.css(".cleo-loose > g") for line in lines]
    colours = [{tile.attrs["class"].removeprefix("cleo-") for tile in row} for row in tiles]
    stage.tap("close")
    return list(zip(colours, (line.text for line in lines), strict=True))


def test_the_learner_tries_every_move_of_an_ordinary_turn_and_scores_as_promised():
    lesson, stage = load_lesson("cleocatra"), Stage("?pace=0#learn=cleocatra")
    taps = [stage.beacon().tap for step in follow(stage, lesson) if step.tap]
    tried = {read(tap.arg).verb for tap in taps if tap.act in ("play", "draft") and tap.arg}
    assert tried == {"draw", "place", "search", "dispatch", "team", "rescue", "count", "inspect"}
    assert rescues(stage.settle(), 0) == [
        ({"orange", "blue", "pink", "green"}, "4 different cats = 4 points"),
        ({"green", "pink"}, "2 different cats + 1 assistant = 3 points"),
    ]
    assert rescues(stage, 1) == [
        ({"orange", "blue", "pink"}, "3 different cats = 3 points"),
        ({"green", "pink"}, "2 different cats = 2 points"),
    ]
