"""A finger on the map: every point of every wall, tapped and dragged."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from engine.games.egypt.game import GAME
from engine.games.egypt.moves import read_move
from engine.match import Match
from engine.rng import Rng
from tests.egypt.positions import match_after
from tests.egypt.test_guide import scene_of
from ui.tables.egypt.input import EgyptInput, Selection
from ui.tables.egypt.pieces.drawing import drawing_of
from ui.tables.input import Point

CROWDED = Match.from_json(Path(__file__).with_name("ten_walls.json").read_text("utf-8"))
DRAWING = drawing_of(CROWDED.view(0).setup.edition.board)
STANDING = [name for name, _kind in CROWDED.view(0).walls]


def spot_on(wall, along, aside=0):
    """A wall is drawn from -2 to 122 along its line, and 11 to each side. A cell is 40 wide."""
    x, y, vertical = DRAWING.lines[wall]
    return (x * 40 + aside, y * 40 + along) if vertical else (x * 40 + along, y * 40 + aside)


def points_of(wall, step=2):
    return {spot_on(wall, *at) for at in product(range(-2, 123, step), range(-10, 11, step))}


def uncovered_points(wall, others):
    return sorted(points_of(wall).difference(*(points_of(o) for o in others if o != wall)))


def gesture(scene, move, *spots, turns=0):
    """Where a finger leaves the selection, if it lands on the first spot and visits the rest."""
    frame, selection, missed = DRAWING.frame, Selection(move=move), ""
    for number, (x, y) in enumerate(spots):
        at = Point((x - frame.x) / frame.width, (y - frame.y) / frame.height, turns)
        hand = EgyptInput(replace(scene, selection=selection))
        aim = hand.drag(at) if number else hand.press(at)
        selection, missed = aim.selection, missed or aim.missed
    return selection.move, missed


def offering(source, verb):
    """The crowded board, with the moves that this card or Papyrus would have there."""
    scene = scene_of(CROWDED, 0)
    state = GAME.imagine(scene.view, Rng(1))
    state.hands[0], state.papyri[0] = ("potion5",), ("architect", "haulers")
    moves = [move for move in GAME.legal_moves(state, 0) if move.startswith(f"{source} {verb}")]
    return replace(scene, moves=moves)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verb"), [("potion5", "lift"), ("architect", "swing"), ("haulers", "slide")]
)
@pytest.mark.parametrize("wall", STANDING)
def test_a_tap_anywhere_on_a_wall_chooses_that_wall_or_none(source, verb, wall):
    scene = offering(source, verb)
    movable = wall in {read_move(move).standing for move in scene.moves}
    start = next(move for move in scene.moves if read_move(move).standing != wall)
    ghost = [place for place in [read_move(start).wall] if place]
    for x, y in uncovered_points(wall, STANDING + ghost):
        move, missed = gesture(scene, start, (x, y), (x + 3, y - 3))  # no finger is quite still
        if movable:
            assert (read_move(move).standing, missed) == (wall, ""), (x, y)
        else:
            assert (move, missed) == ("", f"{source} {verb} {wall}"), (x, y)


@pytest.mark.parametrize(("source", "verb"), [("architect", "swing"), ("haulers", "slide")])
def test_a_standing_wall_is_dragged_to_each_of_its_places(source, verb):
    scene = offering(source, verb)
    for move in scene.moves:
        wall, place = read_move(move).standing, read_move(move).wall
        for along in (20, 60, 100):
            end = spot_on(place, along if verb == "slide" else 60)
            assert gesture(scene, scene.moves[0], spot_on(wall, along), end)[0] == move


@pytest.mark.parametrize(("wall", "place"), [("g3h", "b9h"), ("h2v", "c8v"), ("g3h", "h3h")])
def test_a_new_wall_is_carried_by_any_of_its_points_and_never_turns(wall, place):
    scene = scene_of(match_after(), 0)
    for along, aside in product(range(-12, 133, 6), range(-24, 25, 6)):
        if abs(aside) > 18 and not 0 <= along <= 120:
            continue
        start, end = spot_on(wall, along, aside), spot_on(place, along, aside)
        move, _missed = gesture(scene, f"ship wall {wall}", start, end)
        assert move[-1] == wall[-1], (along, aside)
        if abs(aside) <= 12 and 0 <= along <= 120:
            assert move == f"ship wall {place}", (along, aside)


def test_a_quick_drag_all_over_the_map_and_back_leaves_the_wall_as_it_was():
    scene, rng, start = scene_of(match_after(), 0), Rng("drag"), spot_on("g3h", 115)
    spots = [(rng.below(900) - 50, rng.below(660) - 50) for _ in range(12)]
    for count in range(len(spots)):
        assert gesture(scene, "ship wall g3h", start, *spots[:count])[0].endswith("h")
    assert gesture(scene, "ship wall g3h", start, *spots, start)[0] == "ship wall g3h"


@pytest.mark.parametrize("ghost", ["b9h", "c8v", "g3h"])
def test_a_tap_on_any_line_where_a_wall_fits_lays_it_along_that_line(ghost):
    scene = scene_of(match_after(), 0)
    walls = {read_move(move).wall for move in scene.moves if move.startswith("ship wall")}
    for spot in sorted({spot_on(wall, along) for wall in walls for along in range(20, 120, 40)}):
        laid = read_move(gesture(scene, f"ship wall {ghost}", spot)[0]).wall
        assert spot in {spot_on(laid, along) for along in (20, 60, 100)}, spot


def pushing(pawns):
    """Seat 0 may push a pawn by one step, on an empty map where the pawns stand so."""
    scene = scene_of(Match("egypt", len(pawns), 1, first=0), 0)
    view = replace(scene.view, pawns=pawns)
    state = GAME.imagine(view, Rng(1))
    state.papyri[0] = ("crocodile",)
    return replace(scene, view=view, moves=GAME.legal_moves(state, 0))


@pytest.mark.parametrize(("turns", "up"), [(0, (0, -1)), (3, (1, 0))])
@pytest.mark.parametrize("other", ["q8", "c9", "b8"])  # far off, or its head is over a lit cell
def test_a_tap_on_a_pawns_head_chooses_whom_to_push_either_way_round(turns, up, other):
    scene, (x, y) = pushing(("village", "c7", other)), DRAWING.areas[other].centre
    head = x + 28 * up[0], y + 28 * up[1]
    move, missed = gesture(scene, "crocodile push 1 c6", head, turns=turns)
    assert (read_move(move).rival, missed) == (2, "")
    assert read_move(gesture(scene, move, head, head, turns=turns)[0]).rival == 2
    beside = x + 28 * up[1], y - 28 * up[0]
    assert read_move(gesture(scene, "crocodile push 1 c6", beside, turns=turns)[0]).rival == 1


def test_the_middle_of_a_lit_cell_can_be_tapped_under_another_pawns_head():
    scene, middle = pushing(("village", "c7", "c9")), DRAWING.areas["c8"].centre
    assert gesture(scene, "crocodile push 1 c6", middle) == ("crocodile push 1 c8", "")


def test_of_two_pawns_in_one_cell_a_tap_chooses_the_one_under_it():
    scene, (x, y) = pushing(("village", "c7", "c7")), DRAWING.areas["c7"].centre
    for start, aside, rival in ((2, -12, 1), (1, 12, 2)):
        move, _missed = gesture(scene, f"crocodile push {start} c6", (x + aside, y))
        assert read_move(move).rival == rival


def test_a_pawn_can_be_pushed_into_the_cell_under_its_own_head():
    scene, (x, y) = pushing(("village", "c7")), DRAWING.areas["c7"].centre
    assert gesture(scene, "crocodile push 1 c8", (x, y - 30)) == ("crocodile push 1 c6", "")
