"""E4 to E6."""

import pytest

from engine.games.egypt.game import GAME
from tests.egypt.positions import codes, play, position, targets, verdict

ONE_SABRE = """
    v ~ ~ ~ ~ ~ ~ ~ ~

    ~ ~ ~ ~ ~ ~ ~ ~ ~

    ~ ~ ~ ~ ~ ~ ~ ~ ~
          - - -
    ~ ~ ~ ~ ~ ~ ~ ~ ~

    ~ ~ ~ ~ ~ ~ ~ ~ ~

    ~ ~ ~ ~ ~ ~ ~ ~ p
"""
COAST = """
    V V V ~ . . . .

    V V v ~ . + . .

    V V V ~ . . . .

    ~ * ~ ~ . # . .

    ~ ~ ~ ~ . . . p
"""


@pytest.mark.parametrize(
    ("wall", "refusal"),
    [
        pytest.param("a4h", None, id="end to end"),
        pytest.param("d4v", None, id="a corner"),
        pytest.param("e4v", None, id="a T, on its side"),
        pytest.param("d3v", None, id="a T, across its end"),
        pytest.param("d5h", None, id="alongside"),
        pytest.param("d4h", "walls_overlap", id="on top"),
        pytest.param("f4h", "walls_overlap", id="one edge shared"),
        pytest.param("e3v", "walls_cross", id="crossing"),
        pytest.param("f2v", "walls_cross", id="crossing at the other points"),
    ],
)
def test_e4_how_walls_may_meet(wall, refusal):
    assert verdict(position(ONE_SABRE), f"ship wall {wall}") == refusal


@pytest.mark.parametrize(
    ("wall", "sabre", "pilum"),
    [
        pytest.param("e1v", None, None, id="the coast"),
        pytest.param("a5h", None, "wrong_ground", id="at sea, by a Papyrus cell"),
        pytest.param("g1v", "wrong_ground", None, id="on sand, by a Papyrus cell"),
        pytest.param("c5h", "wrong_ground", "wrong_ground", id="across the coast"),
        pytest.param("a4h", None, "wrong_ground", id="the Village's closed side"),
        pytest.param("b2h", *["wall_must_lie_between_cells"] * 2, id="inside the Village"),
        pytest.param("e1h", *["wall_must_lie_between_cells"] * 2, id="the rim"),
        pytest.param("g2h", *["wall_must_lie_between_cells"] * 2, id="over the rim"),
        pytest.param("f2v", *["wall_must_lie_between_cells"] * 2, id="the piles' place"),
    ],
)
def test_e4_each_kind_has_its_ground(wall, sabre, pilum):
    state = position(COAST)
    assert verdict(state, f"ship wall {wall}") == sabre
    assert verdict(state, f"patrol wall {wall}") == pilum


def test_e5_one_gate_may_be_barred_but_not_the_second():
    state = position(hand=["ship"] * 4)
    assert {"d1v", "a4h"} <= targets(state, "ship wall")
    play(state, "ship wall d1v")
    state.waiting = (0,)
    assert [verdict(state, f"ship wall {wall}") for wall in ("a4h", "b4h")] == ["no_way_left"] * 2
    assert verdict(state, "ship wall c4h") is None


def test_e5_one_way_round_the_piles_may_be_closed_but_not_both():
    drawing = """
        v ~ ~|~ ~ ~

        ~ ~ ~|~ ~ ~

        ~ ~ ~|~ ~ ~

        ~ ~ # # ~ ~

        ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ p
    """
    assert verdict(position(drawing), "ship wall d5v") == "no_way_left"
    assert verdict(position(drawing), "ship wall b5v") is None
    assert verdict(position(drawing.replace("|", " ")), "ship wall d5v") is None


@pytest.mark.parametrize(
    ("open_roads", "refusal"), [(False, None), (True, "pawn_would_be_shut_in")]
)
@pytest.mark.parametrize("seat", ["0", "1"])
def test_e5_a_pawn_may_be_shut_in_unless_the_roads_are_open(seat, open_roads, refusal):
    drawing = f"""
        v ~ ~ ~ p

        ~ ~ ~ ~ ~
        - - -
        ~ ~ ~ ~ ~

        ~ {seat} ~ ~ ~

        ~ ~ ~ ~ ~
    """
    assert verdict(position(drawing, open_roads=open_roads), "ship wall d3v") == refusal
    assert verdict(position(drawing, open_roads=open_roads), "ship wall b3v") is None


def test_e6_a_lifted_wall_is_kept_in_plain_view():
    state = position(ONE_SABRE)
    reserve = state.reserve
    assert verdict(state, "potion5 lift a4h") == "no_wall_there"
    assert verdict(state, "ship lift d4h") == "card_cannot_do_that"
    assert codes(play(state, "potion5 lift d4h")) == ["wall_lifted", "card_drawn"]
    view = GAME.view(state, None)
    assert (view.walls, view.kept, view.reserve) == ((), (("sabre",), ()), reserve)
    assert view.pawns == ("village", "village")


def test_e6_a_kept_wall_waits_until_the_reserve_has_none_of_its_kind():
    state = position(hand=["ship"] * 4)
    state.reserve, state.kept[0] = ("pilum", "sabre"), ("sabre",)
    for wall, kept in [("f2h", ("sabre",)), ("f3h", ())]:
        play(state, f"ship wall {wall}")
        assert (state.reserve, state.kept[0]) == (("pilum",), kept)
        state.waiting = (0,)
    state.kept[1] = ("sabre",)
    assert verdict(state, "ship wall f4h") == "none_in_reserve"


def test_a_potion_has_nothing_to_lift_on_a_bare_board():
    assert verdict(position(), "potion5 lift") == "no_wall_on_the_board"


@pytest.mark.parametrize(
    "move", ["ship wall", "ship wall z99h", "ship wall a0v", "ship go h99", "ship  go", "wind go"]
)
def test_nonsense_is_refused_with_a_reason(move):
    assert verdict(position(), move)
