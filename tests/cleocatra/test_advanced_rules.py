"""Herd and the five abilities: rulings C10 to C16 of docs/games/cleocatra.md."""

from functools import partial

import pytest

from tests.cleocatra import positions

Position = partial(positions.Position, advanced=True)


def test_c10_assistants_and_counted_tiles_trigger_nothing():
    table = Position(
        """
        .  vC0 ^B0 vG0
        .  .   vP1
        """,
        points=[5, 0],
    ).play("rescue 2,0")
    assert (table.points, table.seat, table.state.stage) == ([11, 0], 1, "first")
    assert table.shows(". vC ^B! vG \n . . vP1")


def test_c11_cleocatra_adds_a_point_and_the_last_player_takes_one_action():
    table = Position("^C0 vO  ^B1 vG2", pile="P", players=3, points=[5, 4, 3]).play("rescue 0,0")
    assert (table.points, table.seat) == ([8, 4, 3], 2)
    assert table.verbs() == {"draw", "team", "herd", "rescue"}
    assert table.play("draw", "place 4,0").seat == 1  # no Dispatch follows, and no turn was used
    assert table.state.turns == 1


def test_c11_the_last_player_is_found_before_the_rescue_and_may_be_the_scorer():
    table = Position("^C0 vO  ^B1", pile="P", points=[3, 4]).play("rescue 0,0")
    assert (table.points, table.seat, table.state.stage) == ([6, 4], 0, "bonus")


def test_c11_a_tie_for_last_gives_no_bonus():
    table = Position("^C0 vO  ^B1", players=3, points=[9, 2, 2]).play("rescue 0,0")
    assert (table.seat, table.state.stage) == (1, "first")


def test_c11_the_bonus_is_never_a_dispatch_even_after_a_tile_action():
    table = Position("^C0 vO  ^B1", pile="P", points=[5, 0]).play("draw", "place 3,0", "rescue 0,0")
    assert table.refuses("dispatch 3,0") == "dispatch_needs_the_tile_just_laid"


def test_c11_the_bonus_is_free_of_c5():
    # With nobody on the table and no Dispatch allowed, seat 1 could take no second action.
    table = Position("^C0 vB2 ^G", players=3, points=[5, 0, 5]).play("rescue 0,0")
    assert table.verbs() == {"search"}
    assert table.play("search 2,0 to 0,1").state.turns == 1
    assert table.state.stage == "first"


def test_c11_with_no_legal_action_the_bonus_is_lost_and_c6_does_not_help():
    table = Position("^C0 vB2", players=3, points=[5, 0, 5]).play("rescue 0,0")
    bonus, blocked = table.events[-2:]
    assert (bonus.code, bonus.values["usable"]) == ("bonus_granted", False)
    assert (blocked.code, table.state.turns) == ("player_blocked", 1)


def test_c11_a_bonus_can_trigger_another_and_comes_before_the_end():
    table = Position("^C0 vO  ^C1 vB2", pile="P", players=3, points=[19, 20, 22], first=2, turns=2)
    assert table.play("rescue 2,0").points == [19, 24, 22]  # the round's last turn
    assert table.play("rescue 0,0").points == [22, 24, 22]  # seat 0's bonus, which it earns again
    assert table.seat == 0
    assert table.play("draw", "place 4,0").seat is None


def test_c12_anyone_moves_mafdat_and_its_pieces_ride_along():
    table = Position("^B0 vG  ^O1!").play("search 2,0 to 0,1")
    assert table.shows("^B0 vG \n vO1!")
    assert table.play("dispatch 0,1").shows("^B0 vG \n vO01!")


def test_c12_no_dispatch_follows_onto_a_full_mafdat():
    table = Position("^B0 vG  ^O12", players=3).play("search 2,0 to 0,1")
    assert table.refuses("dispatch 0,1") == "tile_is_full"


def test_c12_mafdat_still_may_not_split_the_pyramids_or_be_surrounded():
    table = Position("""
        ^B0 vO1 ^O  vG1
        .   .   vP
    """)
    assert table.refuses("search 1,0 to 0,1") == "would_split_the_pyramids"
    assert table.refuses("search 2,0 to 0,1") == "tile_is_surrounded"
    assert table.refuses("search 3,0 to 0,1") == "tile_is_occupied"


def test_c13_bastet_swaps_with_any_rival_and_no_dispatch_follows():
    table = Position("^B0! vG  ^O12 vP", players=3)
    assert table.moves("swap") == ["swap 0,0 to 2,0 with 1", "swap 0,0 to 2,0 with 2"]
    assert table.play("swap 0,0 to 2,0 with 2").shows("^B2! vG  ^O01 vP")
    assert table.verbs() == {"team", "herd", "rescue"}  # a tile action cannot be the second


def test_c13_a_swap_never_doubles_a_player_on_a_tile():
    table = Position("^B01 vG1 ^O02 vP2", players=3)
    assert table.moves("swap") == ["swap 0,0 to 3,0 with 2"]
    assert table.refuses("swap 0,0 to 1,0 with 1") == "two_of_one_player"
    assert table.refuses("swap 0,0 to 2,0 with 2") == "two_of_one_player"
    assert table.refuses("swap 2,0 to 1,0 with 1") == "swap_needs_bastet"


def test_c14_on_mut_the_rescuer_stays_under_the_inspector_and_assistants_go():
    assert Position("^B0 vG0 ^O1").play("rescue 1,0").shows("^B vG0! ^O1")


def test_c15_princess_places_two_inspectors_on_any_tiles_without_one():
    table = Position("^P0 vO  ^B1 vG!").play("rescue 0,0")
    assert table.moves() == ["inspect 0,0", "inspect 1,0", "inspect 2,0"]
    assert table.refuses("inspect 3,0") == "inspector_present"
    assert table.refuses("inspect 3,0 to 1,0") == "spare_inspector_goes_first"
    assert table.play("inspect 2,0", "inspect 1,0").shows("^P vO! ^B1! vG!")
    assert table.seat == 1


def test_c15_after_the_spare_one_the_player_picks_an_inspector_that_has_not_moved():
    table = Position("^P0 vO! ^B1 vG!").play("rescue 0,0", "inspect 2,0")
    assert table.moves() == ["inspect 1,0 to 0,0", "inspect 3,0 to 0,0"]
    assert table.refuses("inspect 2,0 to 0,0") == "inspector_moves_only_once"


def test_c15_a_tile_just_vacated_had_an_inspector():
    table = Position("^P0 vO! ^B1! vG! ^C").play("rescue 0,0", "inspect 1,0 to 4,0")
    assert table.cells("inspect") == {(0, 0)}
    assert table.refuses("inspect 2,0 to 1,0") == "inspector_cannot_go_there"


def test_c15_with_one_tile_free_there_is_one_inspector_to_place():
    table = Position("^P0 vO1!").play("rescue 0,0", "inspect 0,0")
    assert (table.seat, table.shows("^P! vO1!")) == (1, True)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("herd 2,0 to 1,0", "tile_is_full"),
        ("herd 2,0 to 3,0", "already_yours"),
        ("herd 2,0 to 4,0", "not_beside_your_rescuer"),
        ("herd 1,0 to 0,0", "no_rescuer_of_yours_there"),
    ],
)
def test_c16_herd_takes_one_step_where_there_is_room_inspectors_or_not(move, rule):
    table = Position(
        """
        ^B  vO12 ^G0! vP0 ^B
        .   .    vC1!
        """,
        players=3,
    )
    assert table.moves("herd") == ["herd 2,0 to 2,1", "herd 3,0 to 4,0"]
    assert table.refuses(move) == rule
