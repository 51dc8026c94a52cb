"""Names as they are shown: each seat's is its own, and none reorders a line."""

import re

import pytest

from engine.match_info import HUMAN, Seat
from sesterce import Match
from tests.page.stage import Stage
from ui.host import Tap
from ui.seating import shown_names
from ui.tables import load_cover
from ui.tables.table import players_at


def table(*names, **meta):
    match = Match("parlett", len(names), seed=1, options={"rounds": 1})
    match.meta |= {"names": list(names)} | meta
    return Stage("?pace=0", match=match).settle()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Al", "Bo"], ["Al", "Bo"]),
        (["Al", "Bo", "AL\u200b"], ["Al (1)", "Bo", "AL\u200b (3)"]),
        (["Two", ""], ["Two (1)", "Two (2)"]),
        (["\u200b", "Bo"], ["One", "Bo"]),
        (["Al", "Al", "Al (1)"], ["Al (1)", "Al (2)", "Al (1) (3)"]),
        (["\u202eAl", "\u2069דנה"], ["Al", "\u2068דנה\u2069"]),
    ],
)
def test_shown_names(names, shown):
    assert shown_names([Seat(HUMAN, name) for name in names], ["One", "Two", "Three"]) == shown


def test_a_nameless_bot_goes_by_its_rival_and_a_person_by_the_seat():
    seats = [
        Seat(HUMAN),
        Seat("easy"),
        Seat("easy", "Rex"),
        Seat("hard", lent_by=HUMAN),
        Seat("mine"),
    ]
    names = [player.name for player in players_at(load_cover("parlett"), seats)]
    assert names == ["Asterix", "Spaghettus", "Rex", "Cacofonix", "mine"]


def test_set_up_offers_the_name_that_a_seat_will_have():
    stage = Stage("#setup=parlett").choose("played-by-1", "rival:3")
    assert stage.find("name-1").attributes["placeholder"] == "Spaghettus"
    assert stage.choose("played-by-1", HUMAN).find("name-1").attributes["placeholder"] == "Obelix"


def test_two_seats_of_one_name_have_different_curtains():
    stage = table("Obelix", "")
    first = stage.find("lift-curtain").text
    second = stage.tap("lift-curtain").settle().tap("hand-3").settle().find("lift-curtain").text
    assert (first, second) == ("I am Obelix (1)", "I am Obelix (2)")


def test_right_to_left_words_are_isolated_on_every_screen():
    stage = table("سلمى", "דנה", title="ثأر").play_on()
    drawn = [stage.text]
    stage.send(Tap("go", "players")).choose("new-name", "דנה").tap("add")
    for place in ("saves", "players", "setup=parlett&like=kept", "seats=kept"):
        drawn.append(stage.send(Tap("go", place)).text)
    for text in drawn:
        assert "דנה" in text
        assert not re.search("[\u0590-\u06ff]", re.sub("\u2068[^\u2069]*\u2069", "", text))
