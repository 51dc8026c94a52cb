"""E9, E10, and each effect."""

from engine.games.egypt.components import EFFECTS
from engine.games.egypt.game import GAME
from tests.egypt.positions import codes, marked, play, position, targets, verdict

NEAR_A_PAPYRUS = """
    v ~ ~ ~ ~ ~

    ~ 0 * ~ ~ ~

    ~ ~ ~ 1 ~ ~

    ~ ~ ~ ~ ~ p
"""
ONE_SABRE = """
    v ~ ~ ~ ~ ~ . .

    ~ ~ ~ ~ ~ ~ . .

    ~ ~ ~ ~ ~ ~ . .
          - - -
    ~ ~ ~ ~ ~ ~ . .

    ~ ~ ~ ~ ~ ~ . p
"""


def test_the_box_has_twelve_papyri_of_six_effects_all_reconstructed():
    box = position().setup.edition
    assert len(box.papyrus_deck) == 12
    assert {papyrus.effect for papyrus in box.papyri.values()} == set(EFFECTS)
    assert {papyrus.origins for papyrus in box.papyri.values()} == {(("effect", "reconstructed"),)}
    assert max(p.steps for p in box.papyri.values()) < min(c.steps for c in box.cards.values())


def test_e9_the_pawn_takes_the_route_that_earns_a_papyrus():
    state = position(NEAR_A_PAPYRUS)
    top = state.papyrus_pile[-1]
    moved, drawn = play(state, "patrol go d1")
    assert "c2" in moved.values["route"]
    assert (drawn.seen_by(0, 1).values["papyrus"], state.papyri[0]) == (top, (top,))


def test_e9_no_route_no_papyrus():
    state = position(NEAR_A_PAPYRUS)
    assert codes(play(state, "patrol go a4")) == ["pawn_moved", "card_drawn"]


def test_e9_starting_on_the_cell_gives_nothing_but_coming_back_gives_one():
    for move, drawn in [("patrol go f2", 0), ("potion6 go c2", 1)]:
        state = position(NEAR_A_PAPYRUS)
        state.pawns[0] += 1
        play(state, move)
        assert len(state.papyri[0]) == drawn


def test_e9_an_empty_pile_gives_nothing():
    state = position(NEAR_A_PAPYRUS, quick=True)
    assert codes(play(state, "patrol go c2")) == ["pawn_moved", "card_drawn"]


def test_e10_one_just_drawn_can_be_used_and_the_hand_is_refilled_afterwards():
    state = position(NEAR_A_PAPYRUS)
    state.papyrus_pile.append("scent")
    play(state, "patrol go d1")
    assert (state.waiting, len(state.hands[0])) == ((0,), 3)
    assert verdict(state, "ship go d1") == "one_card_a_turn"
    assert codes(play(state, "scent go e1")) == ["papyrus_used", "pawn_moved", "card_drawn"]
    assert (state.papyrus_pile[0], state.papyri[0], state.waiting) == ("scent", (), (1,))


def test_e10_one_a_turn_and_the_card_is_still_played():
    state = position(papyri=["wind", "wind"])
    assert verdict(state, "scent go d2") == "papyrus_not_held"
    play(state, "wind go e2")
    assert verdict(state, "wind go g2") == "one_papyrus_a_turn"
    play(state, "patrol go h2")
    assert (state.waiting, state.papyri[0]) == ((1,), ("wind",))


def test_e10_the_step_after_the_card_is_offered_even_for_a_useless_papyrus():
    state = position(papyri=["haulers"])
    play(state, "patrol go f2")
    assert (GAME.legal_moves(state, 0), GAME.is_private(state, 0)) == (["done"], True)
    assert codes(play(state, "done")) == ["card_drawn"]


def test_e10_ones_own_steps_are_a_move_like_any_other():
    drawing = position(NEAR_A_PAPYRUS, papyri=["wind"])
    assert "papyrus_drawn" in codes(play(drawing, "wind go d2"))
    winning = position(NEAR_A_PAPYRUS, papyri=["wind"], homeward=[0])
    play(winning, "wind go village")
    assert (winning.waiting, GAME.leaders(winning)) == ((), [0])


def test_e10_a_pushed_pawn_draws_nothing_and_stays_out_of_its_goal():
    drawing = """
        v ~ ~ ~ ~

        ~ ~ * 1 p

        ~ ~ ~ ~ ~
    """
    state = position(drawing, papyri=["sandstorm"])
    reached = """
        v ~ x ~ x

        ~ x * 1 p

        ~ ~ x ~ x
    """
    assert targets(state, "sandstorm push 1") == marked(state, reached)
    assert verdict(state, "sandstorm push 0 b2") == "must_name_another_player"
    assert verdict(state, "sandstorm push 1 palace") == "cannot_push_into_the_goal"
    assert codes(play(state, "sandstorm push 1 b2")) == ["papyrus_used", "pawn_pushed"]
    assert (GAME.view(state, None).pawns[1], state.papyri) == ("b2", [(), ()])
    assert "palace" in targets(
        position(drawing, papyri=["crocodile"], homeward=[1]), "crocodile push 1"
    )


def test_a_wall_slides_by_one_cell_on_its_own_ground():
    state = position(ONE_SABRE, papyri=["haulers"])
    assert targets(state, "haulers slide d4h") == {"c4h", "d3h", "d5h"}
    assert verdict(state, "haulers slide d4h e4h") == "wrong_ground"
    assert verdict(state, "haulers slide d4h a4h") == "wall_cannot_move_so"
    play(state, "haulers slide d4h c4h")
    assert GAME.view(state, None).walls == (("c4h", "sabre"),)


def test_a_wall_swings_round_either_end():
    state = position(ONE_SABRE, papyri=["architect"])
    assert targets(state, "architect swing d4h") == {"d1v", "g1v"}


def test_e10_a_shifted_wall_never_makes_a_total_barrier():
    drawing = """
        v ~|~ ~ ~

        ~ ~|~ ~ ~

        ~ ~|~ ~ ~

        ~ ~ ~ # p
    """
    state = position(drawing, papyri=["haulers"])
    assert verdict(state, "haulers slide c1v d1v") == "no_way_left"
    assert targets(state, "haulers slide c1v") == {"b1v"}
    assert verdict(state, "haulers slide c1v c2v") == "shift_changes_too_much"


def test_a_traded_card_is_replaced_at_once():
    state = position(hand=["patrol"] * 4, papyri=["merchant"])
    state.pile.append("potion6")
    assert verdict(state, "merchant trade ship") == "card_not_in_hand"
    play(state, "merchant trade patrol")
    assert (state.hands[0], state.played) == (("patrol",) * 3 + ("potion6",), ["patrol"])
    assert targets(state, "potion6 go")


def test_a_spy_remembers_the_cards_until_they_are_played():
    state = position(papyri=["sphinx"])
    state.hands[1] = ("patrol", "ship", "ship", "ship")
    play(state, "sphinx spy 1", "patrol go f2")
    assert GAME.view(state, 0).spied == ((), ("patrol", "ship", "ship", "ship"))
    play(state, "ship go g2")
    assert GAME.view(state, 0).spied == ((), ("patrol", "ship", "ship"))


def test_e16_a_shift_changes_no_trip_by_more_than_two_steps():
    drawing = """
        ~ ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~

        v ~ ~ 0 ~ ~ p

        ~ ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ ~ ~
    """
    state = position(drawing, papyri=["haulers"], homeward=[0, 1])
    board = state.setup.edition.board
    state.maze = state.maze.plus(board.wall_numbers["c1v"], "sabre")
    assert verdict(state, "haulers slide c1v c2v") is None  # two steps more
    state.homeward[1] = False  # two more each way
    assert verdict(state, "haulers slide c1v c2v") == "shift_changes_too_much"
    state.maze = state.maze.minus(board.wall_numbers["c1v"])
    state.maze = state.maze.plus(board.wall_numbers["c2v"], "sabre")
    assert verdict(state, "haulers slide c2v c1v") == "shift_changes_too_much"


def test_e16_a_shift_shuts_nobody_in_and_lets_nobody_out():
    ajar = """
        v ~ ~ ~ ~ ~

        ~ ~ ~ ~ ~ p
        - - -
        ~ 1 ~ ~|~ ~

        ~ ~ ~ ~|~ ~

        ~ ~ ~ ~|~ ~
    """
    shut = ajar.replace("~ ~|~", "~|~ ~")
    for drawing, move in [(ajar, "haulers slide e3v d3v"), (shut, "haulers slide d3v e3v")]:
        assert verdict(position(drawing, papyri=["haulers"]), move) == "shift_changes_too_much"


def test_with_no_wall_able_to_swing_the_architect_says_so():
    drawing = """
        v ~ ~ ~ ~
          - - -
        ~ ~ ~ ~ p

        ~ ~ ~ ~ ~
    """
    assert verdict(position(drawing, papyri=["architect"]), "architect swing") == "no_wall_can_move"


def test_e13_a_push_that_ends_where_it_began_is_told_so():
    state = position(NEAR_A_PAPYRUS, papyri=["sandstorm"])
    assert verdict(state, "sandstorm push 1 d3") == "push_must_end_elsewhere"


def test_steps_are_refused_for_the_true_reason():
    state = position(ONE_SABRE, papyri=["wind"])
    state.pawns[0] = state.setup.edition.board.places["e3"]
    assert verdict(state, "wind go e5") == "wall_in_the_way"
    assert verdict(state, "wind go e2") == "out_of_reach"
    assert verdict(position(), "ship go h7") == "piles_cannot_be_entered"
