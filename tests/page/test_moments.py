"""The markup of moments, and the paths that they follow."""

from types import SimpleNamespace

import pytest

from tests.page.stage import Drawing, templates
from ui.moments import FLIGHT, STAGGER, Moment, Place, flight, leaving

CARD, SCORE = Place(100, 400, 50, 70), Place(300, 60, 20, 14)


def drawn(source, lines=3):
    scene = SimpleNamespace(log=[None] * lines, beat=True)
    macros = templates().get_template("parts/moments.html").module
    return Drawing(str(source(macros, scene)))


def moments_in(drawing):
    return [Moment.read(e.attributes["data-moment"]) for e in drawing.select("[data-moment]")]


def points(motion):
    return [tuple(map(float, at.replace("px", "").split())) for at in motion.frames["translate"]]


def test_copies_fly_one_after_another_and_are_not_read_out():
    drawing = drawn(lambda m, scene: m.fly(scene, "cat 1,2", "score", 3, 50, caller=lambda: "+1"))
    assert moments_in(drawing) == [("fly", 50 + n * STAGGER, "cat 1,2", "score") for n in range(3)]
    assert len(drawing.select("[aria-hidden=true]")) == 3


@pytest.mark.parametrize(("old", "new", "reel"), [(7, 10, "7 8 9"), (2, -1, "2 1 0")])
def test_a_count_rolls_from_the_old_number_and_reads_as_the_new(old, new, reel):
    drawing = drawn(lambda m, scene: m.count(scene, old, new))
    assert drawing.text == str(new)
    assert drawing.select("[data-reel]")[0].attributes["data-reel"].split() == reel.split()
    assert moments_in(drawing)[0].after == FLIGHT


def test_a_sum_reads_whole_and_is_a_new_moment_at_each_beat():
    first, second = (
        drawn(lambda m, scene: m.terms(scene, ["3", "+ 2", "= 5"], gap=100), n) for n in (3, 4)
    )
    assert first.text == "3 + 2 = 5"
    assert [moment.after for moment in moments_in(first)] == [0, 100, 200]
    assert first.markup != second.markup


def test_a_flight_arcs_from_one_centre_to_the_other_and_shrinks_to_fit():
    motion = flight(CARD, SCORE, shrinks=True)
    path = points(motion)
    assert (path[0], path[-1]) == (CARD[:2], SCORE[:2])
    assert path[5][1] < (CARD.y + SCORE.y) / 2 - 50
    assert float(motion.frames["scale"][-1]) == SCORE.height / CARD.height


@pytest.mark.parametrize("how", ["topple", "carry", "sink"])
def test_a_piece_leaves_from_where_it_was(how):
    motion = leaving(how, CARD, 360)
    assert points(motion)[0] == CARD[:2] != points(motion)[-1]
    assert motion.frames["opacity"][-1] == 0
    assert (points(motion)[-1][0] < -CARD.width / 2) == (how == "carry")
