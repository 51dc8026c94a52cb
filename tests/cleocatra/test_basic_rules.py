"""The basic rules, and rulings C1 to C9 of docs/games/cleocatra.md."""

from collections import Counter

import pytest

from engine.games.cleocatra import legal
from engine.games.cleocatra.game import GAME
from engine.rng import Rng
from sesterce import Match
from tests.cleocatra.positions import Position, starred
from tests.helpers import knowledge

RING = """
    ^B0 vO  ^G
    vC  ^P  vB1
"""


@pytest.mark.parametrize(("players", "common"), [(2, 2), (3, 3), (4, 3)])
def test_two_players_leave_out_a_blue_an_orange_and_a_green_tile(players, common):
    view = Match("cleocatra", players, seed=1).view(None)
    tiles = Counter([*view.pile, view.drawn])
    assert tiles == {"blue": common, "orange": common, "green": common, "purple": 2, "pink": 2}
    assert view.rescuers == ((None,) * 3,) * players
    assert view.inspectors == (None,) * 3


def test_c2_in_the_set_up_each_lays_a_tile_with_a_rescuer_and_that_is_no_turn():
    match = Match("cleocatra", 3, seed=1, first=2)
    assert match.legal_moves(2) == ["place 0,0"]
    match.play(2, "place 0,0")
    assert match.legal_moves(0) == ["place -1,0", "place 0,1", "place 1,0"]
    match.play(0, "place 1,0")
    match.play(1, "place 1,-1")
    view = match.view(None)
    assert [own[0] for own in view.rescuers] == [(1, 0), (1, -1), (0, 0)]
    assert (view.turns, view.waiting, len(view.pile)) == (0, (2,), 10)


def test_c1_c2_a_drawn_tile_goes_along_any_free_edge():
    drawing = """
        .  .  *   .    .
        .  *  vO0 ^B1  *
        .  .  .   *    .
    """
    table = Position(drawing, pile="GP").play("draw")
    assert table.cells("") == starred(drawing)
    assert table.refuses("place 4,0") == "must_touch_the_pyramids"  # a corner is no edge
    assert table.refuses("place 2,1") == "place_is_taken"
    assert table.refuses("rescue 2,1") == "must_place_the_drawn_tile"


def test_c1_a_hole_may_be_left_and_filled():
    drawing = """
        .   .   ^B0 vO  ^G  .   .
        .   ^C  vP  *   vB  ^O  .
        .   vG  ^B  vO  ^G  vC1 .
    """
    assert (3, 1) in Position(drawing, pile="P").play("draw").cells("place")


def test_c2_the_draw_cannot_be_undone_but_the_placing_can():
    match = Match("cleocatra", 2, seed=1, first=0)
    for seat, move in [(0, "place 0,0"), (1, "place 1,0"), (0, "draw")]:
        match.play(seat, move)
    assert not match.can_undo(0)
    match.play(0, "place 2,0")
    assert match.can_undo(0)


def test_an_empty_pile_allows_no_expedition():
    assert Position("^B0 vO1").refuses("draw") == "pile_is_empty"


def test_c3_a_search_lands_beside_a_tile_left_behind():
    drawing = """
        .  .  *   .    .   .
        .  *  vO0 ^B1  vG  .
        .  .  .   *    .   .
    """
    table = Position(drawing)
    assert table.cells("search 4,1") == starred(drawing)
    assert table.refuses("search 4,1 to 5,1") == "must_touch_the_pyramids"
    assert table.refuses("search 4,1 to 4,1") == "tile_must_go_elsewhere"


@pytest.mark.parametrize(
    ("source", "rule"),
    [
        ("0,0", "tile_is_occupied"),
        ("1,0", "would_split_the_pyramids"),
        ("2,0", "tile_is_surrounded"),
        ("2,1", "inspector_present"),
        ("3,0", "tile_is_occupied"),
    ],
)
def test_c3_a_tile_that_cannot_move_says_why(source, rule):
    table = Position("""
        ^B0 vO  ^G  vP1
        .   .   vC!
    """)
    assert table.refuses(f"search {source} to 0,1") == rule
    assert table.moves("search") == []


def test_c3_a_tile_may_leave_a_ring():
    assert (
        Position(RING)
        .play("search 1,0 to 3,0")
        .shows("""
        ^B0 .   ^G  vO
        vC  ^P  vB1
    """)
    )


def test_a_surrounded_tile_stays_even_if_the_rest_would_hold_together():
    table = Position("""
        ^B0 vO  ^G  vP  ^B
        vC  ^P  vO  ^G  vC1
    """)
    assert table.refuses("search 2,0 to 5,0") == "tile_is_surrounded"


def test_a_turn_is_a_tile_then_a_rescuer_or_two_rescuers():
    table = Position("^B0 vO  ^G1 vP", pile="C")
    assert table.verbs() == {"draw", "search", "team", "rescue"}
    assert table.refuses("dispatch 1,0") == "dispatch_needs_the_tile_just_laid"
    assert table.play("search 3,0 to 0,1").verbs() == {"dispatch", "team", "rescue"}
    assert table.refuses("draw") == "second_action_must_be_a_rescuers"
    assert table.play("dispatch 0,1").seat == 1
    assert table.play("team 1,0").verbs() == {"team", "rescue"}
    assert table.play("team 0,0").seat == 0


def test_a_dispatch_goes_only_to_the_tile_just_laid():
    table = Position("^B0 vO  ^G1", pile="C").play("draw", "place 3,0")
    assert table.moves("dispatch") == ["dispatch 3,0"]
    assert table.play("dispatch 3,0").shows("^B0 vO  ^G1 vC0")


def test_a_rescue_as_first_action_ends_the_turn():
    assert Position("^B0 vO1").play("rescue 0,0").seat == 1


def test_c4_teaming_up_needs_room_a_neighbour_and_a_rescuer_in_supply():
    table = Position(
        """
        ^B  vO12 ^G0 vP0 ^B  vO
        .   .    vC1!
    """,
        players=3,
    )
    assert table.cells("team") == {(2, 1), (4, 0)}  # an inspector is no obstacle
    assert table.refuses("team 1,0") == "tile_is_full"
    assert table.refuses("team 3,0") == "already_yours"
    assert table.refuses("team 5,0") == "not_beside_your_rescuer"
    assert table.play("team 4,0").refuses("team 5,0") == "no_rescuer_in_supply"


def test_c4_an_inspector_stops_scoring_from_his_tile():
    table = Position("^B0! vO0 ^G1")
    assert table.moves("rescue") == ["rescue 1,0"]
    assert table.refuses("rescue 0,0") == "inspector_present"
    assert table.refuses("rescue 2,0") == "no_rescuer_of_yours_there"


def test_c5_a_first_action_must_leave_a_second():
    table = Position("""
        ^B0! vO0! ^G! vP  ^C1
        vC
    """)
    assert table.moves("team") == ["team 0,1"]
    assert table.refuses("team 2,0") == "no_second_action"  # the last rescuer, under an inspector


def test_c5_no_tile_action_when_no_rescuer_could_follow_it():
    table = Position("^B0! vO0! ^G0! vP1 ^C", pile="B")
    assert table.refuses("draw") == "blocked_player_must_place_a_rescuer"


def test_c5_only_the_placements_that_leave_a_second_action_are_legal():
    drawing = """
        .  .  *    .    *
        .  *  vB0! ^O0! vG0! ^P12 vC
        .  .  .    *
    """
    table = Position(drawing, pile="B", players=3, advanced=True).play("draw")
    assert table.cells("place") == starred(drawing)  # from where a Herd can follow
    assert table.refuses("place 7,1") == "no_second_action"


def test_c6_a_blocked_player_enters_anywhere_that_allows_an_action_but_no_dispatch():
    table = Position("^B1! vO  ^G! vP!")
    assert table.events[0].code == "player_blocked"
    assert table.cells("enter") == {(0, 0), (1, 0), (2, 0), (3, 0)}  # each can team up
    assert table.play("enter 1,0").verbs() == {"team", "rescue"}
    assert table.play("rescue 1,0").points == [3, 0]


def test_c6_the_first_action_that_is_found_shows_that_a_player_is_not_blocked(monkeypatch):
    """Bots begin hundreds of turns for one move, and a large box has hundreds of actions."""
    tried, carry_out = [], legal.carry_out
    monkeypatch.setattr(legal, "carry_out", lambda *move: tried.append(move) or carry_out(*move))
    table = Position("^C vB0! ^O0! vG0! ^P vC", advanced=True)
    assert (table.events, len(tried)) == ([], 1)
    assert len(table.moves()) > 10


def test_c6_with_an_empty_supply_the_rescuer_comes_from_the_layout():
    table = Position("^B0! vO0! ^G0! vP1")
    assert table.moves() == [f"enter {x},0 to 3,0" for x in range(3)]
    assert table.refuses("enter 3,0") == "no_rescuer_in_supply"
    assert table.refuses("enter 0,0 to 0,0") == "no_second_action"
    assert table.play("enter 0,0 to 3,0").moves() == ["rescue 3,0"]


def test_c6_where_no_entry_helps_an_expedition_comes_first():
    table = Position("^B01! vO01! ^G01!", pile="P")
    assert table.moves() == ["draw"]
    assert len(table.play("draw").moves()) == 5  # free of C5
    table.play("place 3,0", "enter 0,0 to 3,0", "rescue 3,0")
    assert table.points == [3, 0]


@pytest.mark.parametrize(
    ("drawing", "points"),
    [
        (".  vB  ^B0 vB1 \n . . vB", 1),
        (".  vO  ^B0 vO1 \n . . vB", 2),
        (".  vO  ^B0 vG1 \n . . vC", 4),
        ("^C0 vO  ^B0 vG1", 3),  # two tiles away is no assistant
        (".  vO0! ^B0 vG01 \n . . vC", 6),  # under an inspector, or sharing a tile, is one
        (".  vB0 ^B0 vG1", 2),  # the rescuer's own tile is the one counted for its colour
    ],
)
def test_c7_a_rescue_counts_colours_and_assistants(drawing, points):
    assert Position(drawing).play("rescue 2,0").points == [points, 0]


def test_c7_the_scorer_and_the_assistants_go_home_and_everyone_else_stays():
    table = Position("""
        .  vB0 ^B01 vG01
    """).play("rescue 2,0")
    assert table.shows(".  vB0 ^B1! vG1")


@pytest.mark.parametrize(
    ("pick", "points", "after"), [("1,0", 3, ". vO ^B! vO1"), ("3,0", 2, ". vO0 ^B! vO1")]
)
def test_c7_between_like_neighbours_the_player_picks_a_point_or_staying(pick, points, after):
    table = Position(".  vO0 ^B0 vO1").play("rescue 2,0")
    assert table.moves() == ["count 1,0", "count 3,0"]
    assert table.refuses("count 2,0") == "must_pick_the_tile_to_count"
    assert table.play(f"count {pick}").points == [points, 0]
    assert table.shows(after)


def test_c7_only_one_of_two_like_assistants_counts():
    table = Position("^G1 vO0 ^B0 vO0").play("rescue 2,0", "count 3,0")
    assert (table.points, table.shows("^G1 vO0 ^B! vO")) == ([3, 0], True)


def test_c8_with_no_spare_inspector_the_player_picks_which_moves():
    table = Position("^B! vO! ^G1! vP0").play("rescue 3,0")
    assert table.moves() == [f"inspect {x},0 to 3,0" for x in range(3)]
    assert table.refuses("inspect 3,0") == "must_pick_an_inspector"
    assert table.play("inspect 1,0 to 3,0").shows("^B! vO ^G1! vP!")
    assert table.seat == 1


def test_c9_the_round_is_finished_with_the_seat_before_the_first_player():
    table = Position("^B0 vO1 ^G2", players=3, first=1, turns=4, points=[0, 5, 21])
    assert table.play("rescue 2,0").points == [0, 5, 23]
    assert table.seat == 0
    assert table.play("rescue 0,0").seat is None
    assert GAME.leaders(table.state) == [2]


def test_22_points_end_nothing():
    assert Position("^B0 vO1", turns=1, points=[22, 20]).play("rescue 1,0").seat == 0


@pytest.mark.parametrize(("behind", "winners"), [(21, [0, 1]), (22, [1])])
def test_the_last_seat_can_still_tie_or_win(behind, winners):
    table = Position("^B0 vO1", points=[21, behind]).play("rescue 0,0", "rescue 1,0")
    assert (table.seat, GAME.leaders(table.state)) == (None, winners)


def test_the_basic_rules_have_no_herd_and_no_ability():
    table = Position("^B0 vO1 ^C0")
    assert table.refuses("herd 0,0 to 1,0") == "advanced_rules_only"
    assert table.refuses("swap 0,0 to 1,0 with 1") == "advanced_rules_only"
    assert (table.play("rescue 2,0").points, table.seat) == ([2, 0], 1)


def test_the_order_of_the_pile_is_secret_and_its_contents_are_not():
    one, other = (Position("^B0 vO1", pile=pile).play("draw") for pile in ("GPCB", "GBCP"))
    other.state.rng = Rng(99)
    for seat in (0, 1, None):
        known = knowledge(GAME, one.state, seat, one.events)
        assert known == knowledge(GAME, other.state, seat, other.events)
        assert known[0].pile == ("blue", "purple", "pink")
