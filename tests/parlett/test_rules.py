"""The rulebook, and rulings P1 to P6 and P9 to P11 of docs/games/parlett.md."""

import pkgutil
import re
from collections import Counter
from itertools import combinations

import pytest

from engine.games.parlett.game import GAME
from sesterce import Match, load_edition
from tests.helpers import finished
from tests.parlett.positions import BOX, Position


def test_the_box_holds_44_romans_and_6_pirates():
    values = Counter(BOX.values.get(card) for card in BOX.deck)
    assert values == dict.fromkeys(range(1, 11), 4) | {11: 1, 12: 1, 13: 1, 15: 1, None: 6}
    named = ("cook", "horn_player", "decurion", "centurion", "caius_bonus", "general", "caesar")
    assert [BOX.values[roman] for roman in named] == [1, 2, 9, 10, 12, 13, 15]


def test_no_two_gauls_tie_and_any_two_split_their_values_evenly():
    assert BOX.gauls[0].potions[1:] == (1, 5, 2, 4, 3, 3, 4, 2, 5, 1)
    for one, other in combinations(BOX.gauls, 2):
        pairs = list(zip(one.potions[1:], other.potions[1:], strict=True))
        assert sum(a > b for a, b in pairs) == sum(a < b for a, b in pairs) == 5


def test_everyone_starts_with_ten_gauls_and_idefix_and_a_card_is_turned():
    view = Match("parlett", 4, seed=1).view(None)
    assert view.hands == (tuple(range(11)),) * 4
    assert (view.pile_size, view.prize in BOX.deck, view.waiting) == (49, True, (0, 1, 2, 3))


def test_the_highest_gaul_takes_the_roman_and_he_alone_is_discarded():
    table = Position("2 5 9", "2 5 9", "2 5 9", up="7", pile="4 1").bids("5 9 2")
    assert table.captured == ["", "7", ""]
    assert table.hands == ["2 5 9", "2 5", "2 5 9"]
    assert (table.up, table.waiting) == ("4", [0, 1, 2])
    assert table.refuses(1, "bid 9") == "card_not_in_hand"


@pytest.mark.parametrize(("bids", "captured"), [("9 9", ["7", ""]), ("10 10", ["", "7"])])
def test_between_equal_gauls_more_potions_win(bids, captured):
    table = Position("1 9 10", "1 9 10", up="7").bids(bids)
    assert table.captured == captured
    assert table.event("bids_shown")["decided_by"] == "potions"


def test_potions_count_only_among_the_highest():
    table = Position("1 9", "1 9", "1 10", up="7").bids("9 9 10")
    assert table.captured == ["", "", "7"]


def test_p1_seats_bid_in_any_order_and_hands_change_only_at_the_end():
    table = Position("2 5", "2 5", "2 5", up="7").play(2, "bid 5").play(0, "bid 2")
    assert table.hands == ["2 5"] * 3
    assert table.waiting == [1]
    assert table.refuses(2, "bid 2") == "not_this_seats_turn"
    assert table.play(1, "bid 2").hands == ["2 5", "2 5", "2"]


def test_p1_the_highest_gaul_takes_a_pirate_and_the_others_are_discarded():
    table = Position("2 5 9", "2 5 9", "2 5 9", up="highest").bids("5 9 2")
    assert table.captured == ["", "highest", ""]
    assert table.hands == ["2 9", "2 5 9", "5 9"]


def test_idefix_cannot_be_played_against_a_pirate():
    table = Position("3 D", "4 D", up="general")
    assert table.moves(0) == ["bid 3"]
    assert table.refuses(0, "bid idefix") == "idefix_cannot_face_a_pirate"


def test_p2_a_lone_idefix_looks_after_the_roman_is_awarded():
    table = Position("3 4 D", "1 2", "5 6", up="7", pile="12 4").bids("D 1 5")
    assert table.captured == ["", "", "7"]
    assert (table.waiting, table.moves(0)) == ([0], ["keep", "give 1", "give 2"])
    assert [table.view(seat).peeked for seat in (0, 1, None)] == ["caius_bonus", None, None]
    assert table.refuses(0, "bid 3") == "must_keep_or_give_the_card"
    assert table.refuses(0, "give 0") == "cannot_give_to_oneself"


@pytest.mark.parametrize(
    ("found", "move", "captured", "hand"),
    [
        ("12", "keep", ["12", "7"], "3 4"),
        ("12", "give 1", ["", "7 12"], "3 4 D"),
        ("lowest", "keep", ["lowest", "7"], "3 4 D"),
        ("lowest", "give 1", ["", "7 lowest"], "3 4"),
    ],
)
def test_idefix_is_spent_on_keeping_a_roman_or_giving_a_pirate(found, move, captured, hand):
    table = Position("3 4 D", "1 2", up="7", pile=f"{found} 4").bids("D 1").play(0, move)
    assert (table.captured, table.hands[0], table.up) == (captured, hand, "4")


def test_p2_the_card_may_go_to_a_player_with_no_cards():
    table = Position("3 D", "1 2", "", up="7", pile="12 4").bids("D 1 -").play(0, "give 2")
    assert (table.captured[2], table.waiting) == ("12", [0, 1])


def test_p3_idefix_comes_back_when_the_pile_is_empty():
    table = Position("3 D", "1 2", up="7", pile="").bids("D 1")
    assert table.event("idefix_returned") == {"seats": (0,)}
    assert (table.captured, table.hands, table.waiting) == (["", "7"], ["3 D", "2"], [])


def test_p4_two_idefix_see_nothing_and_the_gauls_contest_the_roman():
    table = Position("3 D", "4 D", "1 2", up="7", pile="12 4").bids("D D 1")
    assert (table.captured, table.hands, table.up) == (["", "", "7"], ["3 D", "4 D", "2"], "12")


def test_p4_with_no_gaul_the_roman_is_bid_for_again_without_idefix():
    table = Position("3 5 D", "4 5 D", "", up="7", pile="12 4").bids("D D -")
    assert (table.up, table.waiting, table.moves(0)) == ("7", [0, 1], ["bid 3", "bid 5"])
    assert table.refuses(1, "bid idefix") == "idefix_cannot_join_a_second_bid"
    table.bids("3 4 -")
    assert table.captured == ["", "7", ""]
    assert "bid idefix" in table.moves(0)


def test_p5_an_idefix_left_alone_is_discarded_and_his_owner_sits_out():
    table = Position("9 D", "1 2", "1 2", up="7").bids("9 1 1")
    assert (table.hands, table.waiting) == (["", "1 2", "1 2"], [1, 2])


def test_p5_a_pirate_can_leave_several_alone():
    table = Position("1 D", "2 D", "8 9", "3 4", up="choice").bids("1 2 9 3")
    assert table.hands == ["", "", "8 9", "4"]


def test_p6_the_last_player_draws_one_card_for_each_in_hand_pirates_included():
    table = Position("9", "1 2 D", up="7", pile="4 general 5 15").bids("9 1")
    assert (table.captured, table.waiting) == (["7", "4 general 5"], [])


def test_p6_the_last_player_draws_only_what_is_left():
    table = Position("9", "1 2 3", up="7", pile="4").bids("9 1")
    assert table.captured == ["7", "4"]


def test_p6_a_lone_idefix_draws_nothing():
    table = Position("9 D", "1", up="7", pile="4 5").bids("9 1")
    assert table.captured == ["7", "4"]


def test_p6_idefix_acts_before_the_end_is_checked():
    table = Position("3 D", "1", up="7", pile="12 4 5").bids("D 1")
    assert table.waiting == [0]
    assert table.play(0, "keep").captured == ["12 4", "7"]


def test_p6_the_round_ends_when_the_pile_is_empty_whatever_is_in_hand():
    table = Position("3 4", "1 2", up="7", pile="").bids("3 1")
    assert (table.waiting, GAME.scores(table.state)) == ([], [7, 0])


def test_p9_each_round_starts_afresh_and_scores_add_up():
    table = Position("3 4", "1 2", up="7", pile="", rounds=2).bids("3 1")
    view = table.view()
    assert (view.round, view.pile_size, view.captured) == (2, 49, ((), ()))
    assert table.hands == ["1 2 3 4 5 6 7 8 9 10 D"] * 2
    assert GAME.scores(table.state) == [7, 0]


@pytest.mark.parametrize(("options", "rounds"), [({}, 4), ({"rounds": 1}, 1), ({"rounds": 3}, 3)])
def test_p9_the_match_is_four_rounds_unless_shortened(options, rounds):
    match = finished("parlett", 3, options=options)
    points = [
        event.values["points"] for event in match.events(None) if event.code == "round_scored"
    ]
    assert len(points) == rounds
    assert match.scores() == [sum(column) for column in zip(*points, strict=True)]


def test_equal_winners_share_the_win():
    table = Position("3", "1", "", up="7", pile="", captured=["", "3 4", "6"]).bids("3 1 -")
    assert GAME.leaders(table.state) == [0, 1]


def test_p10_a_full_tie_goes_clockwise_from_a_marker_that_moves_with_each_card():
    text = pkgutil.get_data("engine.games.parlett", "edition.toml").decode()
    alike = load_edition(re.sub(r"potions = \[.*\]", f"potions = {[1] * 10}", text).encode())
    hand = "1 2 3 4 D"
    table = Position(hand, hand, hand, up="5", pile="6 7 8 9", first=1, edition=alike)
    assert table.bids("4 4 4").captured == ["", "5", ""]  # the marker is on the first player
    assert table.event("bids_shown")["decided_by"] == "marker"
    assert table.bids("3 3 1").captured == ["6", "5", ""]  # on seat 2, which is not tied
    table.bids("D D D")  # no card is turned, so it stays on seat 0
    assert table.bids("2 2 2").captured == ["6 7", "5", ""]


def test_p11_hands_and_past_bids_are_public():
    table = Position("2 5", "2 9", up="7").bids("5 9")
    for seat in (0, 1, None):
        assert table.view(seat).hands == ((2, 5), (2,))
        assert table.view(seat).tricks[-1].bids == (5, 9)


def test_a_bid_is_private_unless_it_is_forced():
    table = Position("2 5", "9", up="7")
    assert [GAME.is_private(table.state, seat) for seat in (0, 1)] == [True, False]
