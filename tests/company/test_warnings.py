"""What the table of `company` shows before a choice: its cost, the hand, the limit of bonuses."""

import pytest

from sesterce import Match
from tests.company.positions import Table
from tests.page.stage import Stage
from ui.host import Tap

BEFORE_THE_BOAR = (
    "play mordicus c, play asterix b, play cetautomatix c, power, play brutus c, play prolix b, "
    "power, play falbala c, decline, bonus, potion b-gaul-2, play aerobus a, play soupalognon b"
)
LIMIT = "two alike is the limit."


def tap(stage, controls):
    for control in controls.split():
        stage.tap(control).settle()
    return stage


def log(stage):
    """Every line of the log, with each entry opened in turn."""
    entries = stage.send(Tap("show", "log")).select("dialog .log-entry")
    return " ".join(stage.send(entry.tap).find("sheet-log").text for entry in entries)


def test_a_boar_whose_only_use_hurts_its_player_shows_it_before_the_draw():
    match = Match("company", 3, 96)
    match.meta["seats"] = ["human", "easy", "easy"]
    for move in BEFORE_THE_BOAR.split(", "):
        match.play(match.waiting_for()[0], move)
    stage = tap(Stage("?pace=0", match=match).settle(), "bonus")
    assert stage.status.endswith("have to use your bonus: you knock out your own Veriambitius.")
    assert "Knocked out." in stage.find("fighter-1").text
    assert "Only Panacea’s power." in stage.find("bonus-key").text
    assert "Knocked out." not in tap(stage, "cancel").find("fighter-1").text
    assert stage.moves == len(match.moves)
    assert "Lutetia knocks out Veriambitius on their own side" in log(tap(stage, "bonus confirm"))


@pytest.mark.parametrize(
    ("bonus", "rows", "ending"),
    [
        ("fish", {"a_gaul": "pepe"}, "use your bonus: you knock out your own Pepe."),
        (
            "potion",
            {"a_roman": "brutus"},
            "use your bonus: you double Brutus’s force for Spaghettus.",
        ),
        ("boar", {"a_roman": "-brutus"}, "use your bonus: you revive Brutus for Spaghettus."),
        ("potion", {"a_roman": "+cornedurus brutus"}, "and Spaghettus wins the album."),
        ("fish", {"a_gaul": "pepe idefix"}, "every choice hurts you or helps a rival."),
        ("fish", {"a_roman": "brutus"}, "no choice. Lutetia knocks out Brutus."),
        ("fish", {"a_gaul": "pepe", "a_roman": "brutus"}, "must then use one of your bonuses."),
    ],
)
def test_a_bonus_turn_says_what_its_draw_commits_to(show, bonus, rows, ending):
    held = {"potion": 0, "fish": 0, "boar": 0, bonus: 1}
    stage = tap(show(Table("cesar", "baba", **rows).holding(0, **held)), "bonus")
    assert stage.status.endswith(ending)


def test_a_target_of_ones_own_is_warned_of(show):
    stage = show(Table("falbala", "baba", a_roman="brutus", a_gaul="aerobus"))
    tap(stage, "bonus confirm token-fish fighter-2")
    assert stage.status.startswith("Careful! If you confirm, you knock out your own")


def losing(**position):
    """Seat 0 has lost the first album, and must take a bonus."""
    table = Table("pepe idefix", "brutus baba", a_roman="+cornedurus", **position)
    return table.play("refresh", "done", "play brutus a")


def test_a_camp_on_an_album_that_takes_a_card_is_confirmed_first(show):
    stage = tap(show(losing(coming="goths")), "token-fish side-gaul")
    assert (stage.status, stage.moves) == ("Careful! If you confirm, you lose 1 card at random.", 1)
    assert "Lutetia loses" in log(tap(stage, "confirm"))


def test_a_lone_loser_chooses_a_bonus_with_nothing_over_the_hand(show):
    stage = show(losing())
    assert "Pepe" in stage.find("hand").text
    assert stage.select("#album-0 #bonus-key")
    assert not stage.select("#dock #bonus-key, #peek")


def test_among_several_people_the_loser_may_look_behind_the_curtain(show):
    stage = show(losing(), humans=2)
    assert stage.find("token-fish")
    assert "Pepe" not in stage.markup
    assert "Pepe" not in tap(stage, "peek").markup
    hand = tap(stage, "lift-curtain").find("hand").text
    assert ("Pepe" in hand, "Baba" in stage.markup) == (True, False)
    assert "Lutetia gains a fish." in log(tap(stage, "token-fish"))


def test_a_power_lost_to_the_limit_is_told_in_the_preview_and_the_log(show):
    stage = tap(show(Table("panoramix", "baba").holding(0, potion=2)), "hand-panoramix-0 land-0")
    assert stage.status == f"Play Getafix here? You cannot gain a potion: {LIMIT}"
    assert f"Lutetia cannot gain a potion: {LIMIT}" in log(tap(stage, "confirm"))
    assert "gain_missed" not in {event.code for event in Match.from_json(stage.saved()).events(0)}


def test_an_empty_stock_is_not_blamed_on_the_limit(show):
    table = Table("panoramix", "baba")
    table.state.stock["potion"] = 0
    assert tap(show(table), "hand-panoramix-0 land-0").status.endswith("the stock has none left.")


def test_a_boar_that_the_limit_stops_says_so(show):
    stage = show(Table("brutus", "baba", a_gaul="panoramix").holding(0, potion=2))
    assert tap(stage, "bonus confirm").tap("token-boar").status.endswith(f"give a potion: {LIMIT}")


def test_the_losers_key_marks_the_bonus_that_is_at_its_limit(show):
    (line,) = show(losing().holding(0, fish=2)).select("#bonus-key .none")
    assert line.text == "Fish You have two: that is the limit."


@pytest.mark.parametrize(
    ("position", "held", "moves", "missed"),
    [
        ({}, {"potion": 2, "fish": 2, "boar": 2}, [], ("potion", "fish", "boar")),
        ({}, {"potion": 2, "fish": 2}, [], ("potion", "fish")),
        ({"coming": "great_crossing"}, {"fish": 2}, ["choose boar", "side gaul"], ("fish",)),
    ],
)
def test_the_limit_is_reported_when_it_takes_a_gift_or_a_choice_away(position, held, moves, missed):
    table = Table("pepe", "brutus", a_roman="+cornedurus", **position).holding(0, **held)
    table.play("refresh", "done", "play brutus a", *moves)
    assert table.told("gain_missed") == [{"seat": 0, "tokens": missed, "at_limit": True}]
