"""The rulebook's example, and each ruling of docs/games/company.md."""

import pytest

from engine.games.company.game import GAME
from engine.match import history_of
from sesterce import IllegalMove, Match
from tests.company.positions import Table, edited


def test_the_rulebooks_example():
    table = Table(
        "panoramix idefix asterix falbala bonemine",
        "numerobis caius_bonus septantesix brutus joligibus",
        albums=("big_fight", "spain"),
    )
    table.play("play panoramix a", "power", "play numerobis a", "target a-gaul-1")
    table.play("play idefix a", "power", "play caius_bonus a", "power")
    table.play("play asterix a", "target a-roman-2", "play septantesix a", "target a-roman-2")
    table.play("bonus", "potion a-gaul-2")
    assert table.told("album_won")[0]["forces"] == (16, 10)
    table.play("choose potion", "side gaul")
    assert table.scores == [20, 1]
    assert table.tokens("potion") == [1, 2]
    assert table.told("album_oriented")[0]["seat"] == table.state.owners[0] == table.seat == 1
    assert table.hand_sizes == [3, 3]
    assert len(table.state.discards) == 6


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a1_each_seat_starts_as_the_gauls_on_its_left_album(players):
    match = Match("company", players, seed=4)
    view, box = match.view(0), match.view(0).setup.edition
    assert view.owners[::2] == tuple(range(players))
    assert view.owners[1::2] == (*range(1, players), 0)
    assert all(box.albums[album].starting for album in view.albums)
    assert sorted([*view.albums, *history_of(match).state.shelf]) == sorted(box.albums)
    assert set(view.tokens) == {(1, 1, 1, 1, 0)}
    assert [sum(backs) for backs in view.backs] == [5] * players


def test_a1_cards_go_on_ones_own_albums_by_camp():
    table = Table("idefix idefix brutus baba", players=4)
    assert table.offers("play") == ["baba a", "idefix a", "baba d", "brutus d"]
    assert table.refusal("play brutus a") == "wrong_camp"
    assert table.refusal("play baba b") == "album_out_of_reach"
    assert table.refusal("play cesar d") == "card_not_in_hand"


def test_a1_both_of_a_players_sides_may_be_one_colour():
    table = Table("aplusbegalix", "idefix brutus", a_gaul="obelix alambix")
    table.play("play aplusbegalix a", "choose fish", "side gaul")
    assert table.offers("play") == ["idefix b", "idefix a"]


def test_a2_a_character_cannot_pay_for_itself():
    assert Table("cleopatre baba").refusal("play cleopatre a") == "condition_unmet"
    table = Table("cleopatre baba brutus idefix").play("play cleopatre a")
    assert (table.row("a-gaul"), table.offers("discard")) == ("", ["baba", "brutus"])
    table.play("discard brutus")
    assert table.refusal("discard baba") == "discards_go_in_alphabetical_order"
    table.play("discard idefix")
    assert (table.row("a-gaul"), table.state.hands[0]) == ("cleopatre", ["baba"])


def test_a2_a_condition_sees_only_visible_characters():
    table = Table("tullius_octopus", b_roman="-joligibus", a_roman="caius_bonus")
    assert table.refusal("play tullius_octopus b") == "condition_unmet"


def test_a2_either_helmet_pays_and_gives_no_change():
    table = Table("cesar").holding(0, centurion=1).play("play cesar b")
    assert table.moves == ["pay legionary", "pay centurion"]
    table.play("pay centurion")
    assert (table.scores[0], table.state.stock["centurion"]) == (1, 10)


def test_a2_a_power_is_optional_and_needs_a_target():
    table = Table("asterix", a_roman="brutus aerobus").play("play asterix a")
    assert table.moves == ["target a-roman-1", "target a-roman-2", "decline"]
    assert table.play("decline").row("a-roman") == "brutus aerobus"
    assert Table("asterix").play("play asterix a").seat == 1


def test_a3_a_bonus_needs_a_use_and_must_follow_the_draw():
    assert Table("baba").refusal("bonus") == "no_bonus_has_a_use"
    empty = Table(a_gaul="amerix").holding(0, potion=0, fish=0, boar=0)
    assert empty.refusal("bonus") == "no_bonus_held"
    table = Table("baba brutus idefix pepe prolix", a_gaul="amerix").play("bonus")
    assert (table.hand_sizes[0], table.moves) == (6, ["potion a-gaul-1", "fish a-gaul-1"])
    assert table.refusal("refresh") == "another_decision_comes_first"


def test_a3_the_turn_ends_if_the_draw_takes_the_only_use_away():
    table = Table(a_gaul="alambix").holding(0, potion=0, fish=0)
    del table.state.pile[1:]
    table.play("bonus")
    assert (table.seat, table.hand_sizes, table.tokens("boar")) == (1, [1, 0], [1, 1])


def test_a4_new_cards_fill_the_hand_to_five_and_no_further():
    assert Table("baba pepe").play("refresh", "discard pepe", "done").hand_sizes == [5, 0]
    table = Table("baba brutus idefix pepe prolix cesar").play("refresh", "done")
    assert (table.hand_sizes, table.seat) == ([6, 0], 1)


def test_a5_bonuses_reach_every_album_but_a_repeat_only_ones_own():
    table = Table(players=4, b_gaul="-amerix idefix", a_roman="joligibus").play("bonus")
    assert table.offers("potion") == table.offers("fish") == ["a-roman-1", "b-gaul-2"]
    assert (table.offers("boar"), table.offers("repeat")) == (["b-gaul-1"], ["a"])
    assert table.refusal("repeat b") == "album_out_of_reach"
    assert table.play("repeat a").hand_sizes == [3, 0, 0, 0]


def test_a5_a_repeat_is_the_boar_owners_own_and_costs_nothing_more():
    table = Table(b_roman="joligibus", a_roman="cesar").play("bonus", "repeat a")
    assert table.moves == ["target b-roman-1"]
    table.play("target b-roman-1")
    assert (table.row("a-gaul"), table.scores) == ("joligibus", [1, 1])


def test_a5_the_boar_is_spent_first():
    table = Table(a_gaul="bonemine").holding(0, boar=2).play("bonus", "repeat a")
    assert table.tokens("boar") == [2, 1]


def test_a5_no_repeat_of_a_character_that_is_down_or_gone_or_was_called():
    assert Table(a_gaul="idefix -alambix").play("bonus").offers("repeat") == []
    table = Table("mordicus", a_roman="caius_bonus joligibus")
    table.play("play mordicus b", "target a-roman-2", "bonus")
    assert table.refusal("repeat a") == "nobody_there"
    assert table.play("repeat b").moves == ["target b-roman-2"]  # Mordicus's, not the called one's


def test_a6_a_potion_stops_knock_outs_and_calls_but_not_elimination():
    table = Table("mordicus", a_roman="+joligibus", a_gaul="idefix")
    assert table.play("play mordicus b").seat == 1
    assert table.play("bonus").refusal("fish a-roman-1") == "protected_by_potion"
    assert table.refusal("potion a-roman-1") == "already_has_a_potion"
    table = Table("amerix", a_roman="+joligibus").play("play amerix a", "target a-roman-1")
    assert (table.row("a-roman"), table.state.stock["potion"]) == ("", 6)


def test_a6_the_strongest_is_judged_with_potions_and_may_be_out_of_reach():
    assert Table("asterix", a_roman="+joligibus brutus").play("play asterix a").seat == 1
    table = Table("asterix", a_roman="+joligibus cornedurus").play("play asterix a")
    assert table.offers("target") == ["a-roman-2"]
    assert table.refusal("target a-roman-1") == "protected_by_potion"


def test_a7_a_called_character_changes_owner_but_not_camp():
    table = Table("caius_obtus", "falbala", a_gaul="bonemine", b_roman="baba")
    table.play("play caius_obtus b", "target a-gaul-1", "play falbala b")
    assert (table.force("b-roman"), table.offers("target")) == (10, ["b-roman-2"])
    table.play("decline", "bonus", "fish b-roman-3")
    table.state.forces[2] = 15
    table.play("refresh", "done")
    assert table.told("album_cleared")[0]["returned"] == ((0, "bonemine"),)
    assert GAME.view(table.state, 1).known[0] == ("bonemine",)


def test_a7_a_hero_is_unique_among_visible_characters():
    table = Table("asterix", players=3, b_gaul="-asterix asterix")
    assert table.refusal("play asterix a") == "hero_already_in_play"
    assert table.play("bonus").refusal("boar b-gaul-1") == "hero_already_in_play"
    assert Table("asterix", b_gaul="-asterix").offers("play") == ["asterix a"]


def test_a8_an_album_is_checked_only_after_the_power():
    table = Table("falbala", a_gaul="obelix joligibus pepe").play("play falbala a")
    assert (table.force("a-gaul"), table.told("album_won")) == (16, [])
    assert table.play("target a-gaul-2").told("album_won") == []


def test_a8_a_side_wins_on_anyones_turn_and_play_goes_on_from_its_left():
    table = Table(players=4, c_gaul="obelix").play("bonus", "potion c-gaul-1")
    assert (table.scores, table.seat) == ([1, 1, 16, 1], 3)
    assert table.play("choose boar", "side roman").seat == 3


@pytest.mark.parametrize(
    ("rows", "winners"),
    [
        ({"b_gaul": "grossebaf cesar", "b_roman": "+obelix"}, [2]),
        ({"b_gaul": "+grossebaf", "b_roman": "+obelix"}, [1]),
        ({"c_gaul": "+grossebaf", "c_roman": "+obelix"}, [0]),
        ({"c_gaul": "+grossebaf", "b_gaul": "+obelix"}, [1, 2]),
    ],
)
def test_a8_the_higher_wins_and_then_the_first_from_the_active_seat(rows, winners):
    table = Table(players=3, **rows).play("refresh", "done")
    for _winner in winners:
        table.play("choose fish", "side gaul")
    assert [won["seat"] for won in table.told("album_won")] == winners
    assert table.seat == (winners[-1] + 1) % 3


def test_a8_a_players_left_album_goes_first():
    table = Table(a_roman="+grossebaf", b_gaul="+obelix").play("refresh", "done")
    table.play("choose fish", "side gaul")
    assert [won["side"] for won in table.told("album_won")] == [2, 1]


def test_a9_a_resolution_runs_in_order():
    table = Table(
        "aplusbegalix",
        albums=("gaul",),
        coming="soothsayer",
        a_gaul="+savancosinus -idefix",
        a_roman="caius_bonus joligibus -aerobus",
    )
    table.play("play aplusbegalix a", "choose fish", "side roman")
    assert " ".join(event.code for event in table.events[1:]) == (
        "album_won rule_applies token_gained album_cleared loser_consoled token_gained"
        " album_revealed album_oriented rule_applies cards_drawn"
    )
    assert table.scores == [1 + 15 + 1 + 3 + 1, 1]
    assert table.state.known == [("idefix",), ("aerobus",)]
    assert table.state.stock["potion"] == 5


def test_a9_helmets_are_taken_while_the_stock_lasts():
    table = Table(a_gaul="obelix", a_roman="joligibus joligibus caius_bonus")
    table.holding(1, legionary=22, centurion=10).state.tokens[1]["centurion"] = 0
    assert table.play("bonus", "potion a-gaul-1").scores[0] == 1 + 15 + 1


def test_a10_nobody_gains_a_third_like_bonus():
    assert Table("panoramix").holding(0, potion=2).play("play panoramix a").seat == 1
    table = Table("panoramix", b_gaul="+idefix").play("play panoramix a", "power")
    assert table.tokens("potion") == [2, 1]
    table = Table(a_gaul="obelix").holding(1, fish=2).play("bonus", "potion a-gaul-1")
    assert table.refusal("choose fish") == "two_alike_at_most"


def test_a10_a_loser_who_can_take_nothing_takes_nothing():
    table = Table(a_gaul="obelix").holding(1, potion=2, fish=2)
    table.state.stock["boar"] = 0
    assert table.play("bonus", "potion a-gaul-1").moves == ["side gaul", "side roman"]


def test_a11_fifty_wins_at_once_even_in_mid_turn():
    table = Table("idefix", a_gaul="obelix bonemine").holding(0, albums=3, legionary=4)
    table.play("play idefix a", "power")
    assert (table.state.waiting, table.scores[0], table.told("album_won")) == ((), 50, [])


def test_a11_fifty_cuts_a_resolution_short():
    table = Table(albums=("shield",), a_gaul="obelix").holding(0, albums=3)
    table.play("bonus", "potion a-gaul-1")
    assert (table.state.waiting, table.scores[0], table.row("a-gaul")) == ((), 61, "+obelix")


def test_a12_backs_are_public_and_a_neutrals_is_fixed():
    table = Table("", "idefix numerobis baba brutus cesar")
    view = GAME.view(table.state, None)
    assert (view.backs[1], table.state.pile[-1], view.top_back) == ((2, 3), "epidemais", "roman")


def test_a12_the_discards_refill_the_pile_and_then_nothing_does():
    table = Table("baba pepe")
    del table.state.pile[1:]
    table.play("refresh", "discard pepe", "done")
    assert table.state.hands[0] == ["asterix", "baba", "pepe"]
    assert table.play("refresh", "done").hand_sizes == [3, 0]


def test_a13_an_albums_force_is_doubled_too_and_stays_behind():
    table = Table("caius_obtus", albums=("cleopatra",), a_gaul="+baba")
    assert table.force("a-gaul") == 10
    table = Table("mordicus", albums=("legionary",), a_roman="joligibus")
    assert table.play("play mordicus b", "target a-roman-1").force("b-roman") == 4 + 3


def test_a14_an_albums_rule_comes_before_the_power_and_cannot_be_declined():
    table = Table("moralelastix", albums=("gladiator",), a_roman="brutus")
    assert table.play("play moralelastix a").moves == ["target a-roman-1"]
    assert table.play("target a-roman-1").moves == ["power", "decline"]


def test_a_helmet_for_everyone_stops_at_the_first_to_reach_fifty():
    edition = edited(('what = "boar", who = "everyone"', 'what = "centurion", who = "everyone"'))
    table = Table(albums=("belgium",), edition=edition, a_gaul="obelix")
    table.holding(0, albums=2, legionary=2).holding(1, albums=3, legionary=4)
    assert table.play("bonus", "potion a-gaul-1").scores == [50, 49]


def test_a_refusal_reaches_the_caller_with_its_reason():
    match = Match("company", seed=1, first=0)
    with pytest.raises(IllegalMove, match="no bonus has a use"):
        match.play(0, "bonus")
    for nonsense in ("play", "play asterix", "play asterix z", "play nobody a", "bonus x"):
        with pytest.raises(IllegalMove, match="unknown move"):
            match.play(0, nonsense)


def test_a_refused_power_says_what_is_wrong():
    table = Table("obelix", a_roman="joligibus").play("play obelix a", "pay boar")
    assert table.refusal("target a-roman-1") == "power_acts_on_all_its_targets"
    table = Table("asterix", a_roman="joligibus").play("play asterix a")
    assert table.refusal("power") == "target_needed"
    table = Table("abraracourcix", a_gaul="bonemine", b_gaul="agecanonix")
    assert table.play("play abraracourcix a").refusal("target a-gaul-1") == "already_on_your_side"
    table = Table("amonbofis").holding(1, potion=0).play("play amonbofis b")
    assert table.refusal("choose potion") == "rival_lacks_that_bonus"
    assert table.refusal("power") == "bonus_must_be_chosen"
    table = Table("aplusbegalix", albums=["gladiator"], a_roman="brutus")
    assert table.play("play aplusbegalix a").refusal("decline") == "cannot_be_declined"


def test_a_refused_bonus_says_what_is_wrong():
    table = Table(a_gaul="-idefix").holding(0, potion=0).play("bonus")
    assert table.refusal("repeat a") == "character_is_knocked_out"
    reasons = [table.refusal(bonus) for bonus in ("potion", "fish", "boar")]
    assert reasons == ["token_not_held", "bonus_has_no_use", "target_needed"]
