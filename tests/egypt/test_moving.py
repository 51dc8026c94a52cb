"""E1 to E3, E7, E8, E11 and E12."""

from engine.games.egypt.game import GAME
from tests.egypt.positions import codes, marked, play, position, targets, verdict

BEFORE_THE_PALACE = """
    V v ~ . . . .

    ~ ~ ~ . . 0 .

    ~ ~ ~ . . p P
"""


def test_the_standard_map_has_two_ways_of_26_steps_and_four_gates():
    state = position()
    board = state.setup.edition.board
    assert (board.width, board.height, GAME.scores(state)) == (20, 14, [-52, -52])
    gates = [
        board.names[near] for at in (board.village, board.palace) for near, _ in board.exits[at]
    ]
    assert gates == ["d2", "b4", "s11", "q13"]
    for by_way_of, steps in [("p4", 26), ("e11", 26), ("p1", 28), ("e14", 28)]:
        cell = [board.places[by_way_of]] * 2
        assert sum(trip.to_goal for trip in state.maze.roads.trips(cell, [True, False])) == steps


def test_e1_a_move_is_exact_may_retrace_and_goes_round_walls_and_the_piles():
    state = position("""
        v ~ ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~|~ ~ ~ ~

        ~ ~ # 0|~ ~ ~ ~

        ~ ~ ~ 1|~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~ p
    """)
    reached = """
        v ~ x ~ x ~ ~ ~

        ~ x ~ x|~ ~ ~ ~

        ~ ~ # 0|~ ~ ~ ~

        ~ x ~ x|~ ~ ~ ~

        ~ ~ x ~ x ~ ~ p
    """
    assert targets(state, "patrol go") == marked(state, reached)
    assert "d3" in targets(state, "ship go")
    assert verdict(state, "patrol go e3") == "wall_in_the_way"


def test_e2_the_village_is_one_cell_with_two_gates():
    state = position("""
        V V V ~ ~

        V V v 0 ~

        V v V ~ ~

        ~ ~ ~ ~ p
    """)
    reached = """
        x V V x ~

        V V v 0 x

        V v V x ~

        x ~ x ~ p
    """
    assert targets(state, "patrol go") == marked(state, reached) | {"palace"}
    assert play(state, "patrol go a4")[0].values["route"] == ("d2", "village", "b4", "a4")


def test_e2_spare_steps_are_lost_at_the_goal():
    state = position(BEFORE_THE_PALACE)
    assert all("palace" in targets(state, f"{card} go") for card in state.hands[0])
    events = play(state, "potion6 go palace")
    assert events[0].values["route"] == ("f2", "palace")
    assert codes(events) == ["pawn_moved", "palace_reached", "card_drawn"]
    assert (state.homeward, state.waiting) == ([True, False], (1,))


def test_e2_only_a_pawn_that_is_not_bound_for_the_palace_goes_through_it():
    drawing = """
        v ~ ~ . .

        ~ # # # 0

        ~ . . . p
    """
    assert "c3" not in targets(position(drawing), "patrol go")
    homeward = position(drawing, homeward=[0])
    assert "c3" in targets(homeward, "patrol go")
    assert "palace" not in targets(homeward, "ship go")


def test_e3_the_village_wins_only_after_the_palace():
    drawing = """
        v ~ ~ 0 .

        ~ ~ ~ . .

        ~ ~ ~ . p
    """
    early = position(drawing)
    play(early, "patrol go village")
    assert early.waiting == (1,)
    late = position(drawing, homeward=[0], papyri=["wind"])
    assert codes(play(late, "potion6 go village")) == ["pawn_moved", "village_reached"]
    assert (late.waiting, GAME.leaders(late), GAME.scores(late)[0]) == ((), [0], 0)


WALLED_IN = """
    v ~ ~ ~ ~ ~ ~ p

    ~ ~ ~ ~|~ ~ ~ ~

    ~ ~ ~ ~|~ ~ ~ ~
            - - -
    ~ ~ ~ ~|0|~ ~ ~
        - - -
    ~ ~ ~ ~ ~|~ ~ ~

    ~ ~ ~ ~ ~|~ ~ ~
"""


def test_e7_a_card_must_be_used_if_one_can_be():
    state = position(WALLED_IN, hand=["patrol", "patrol", "ship", "ship"])
    assert verdict(state, "ship go") == "pawn_cannot_move"
    assert verdict(state, "ship discard") == "a_card_can_be_used"
    assert verdict(state, "done") == "a_card_must_be_played"
    assert {move.split()[1] for move in GAME.legal_moves(state, 0)} == {"wall"}


def test_e7_with_no_usable_card_one_is_discarded():
    state = position(WALLED_IN, hand=["patrol", "patrol", "ship", "ship"])
    state.reserve = ()
    assert GAME.legal_moves(state, 0) == ["patrol discard", "ship discard"]
    assert codes(play(state, "ship discard")) == ["card_discarded", "card_drawn"]
    assert (len(state.hands[0]), state.played) == (4, ["ship"])


def test_e8_the_played_cards_come_back_in_their_order():
    state = position(hand=["ship"] * 4)
    state.pile, state.played = [], ["potion6", "patrol", "potion5"]
    assert codes(play(state, "ship go g2")) == ["pawn_moved", "pile_turned", "card_drawn"]
    assert state.hands[0] == ("potion6", "ship", "ship", "ship")
    assert (state.pile[::-1], state.played) == (["patrol", "potion5", "ship"], [])


def test_e11_the_quick_game_has_half_of_the_walls_rounded_up_and_no_papyri():
    full, quick = position(), position(quick=True)
    assert (full.reserve, len(full.papyrus_pile)) == (("pilum",) * 5 + ("sabre",) * 5, 12)
    assert (quick.reserve, quick.papyrus_pile) == (("pilum",) * 3 + ("sabre",) * 3, [])


def test_e12_a_delivered_card_comes_first_then_the_steps_left_walls_aside():
    drawing = """
        v ~ ~|p ~ ~ ~ ~ ~

        ~ ~ 1|2 ~ ~ ~ ~ ~

        ~ ~ ~|~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~ ~ 0
    """
    state = position(drawing, players=3, homeward=[0])
    assert (GAME.scores(state), GAME.leaders(state)) == ([-11, -5, -4], [0])
    assert GAME.leaders(position(drawing, players=3)) == [2]
    assert GAME.leaders(position(players=3)) == [0, 1, 2]
