"""A seat `rival:n` is one person everywhere, and the plain levels still take a seat."""

import pytest

from engine.bots.levels import LEVELS
from engine.bots.rivals import RIVALS, rating
from engine.match_info import Seat
from sesterce import GAMES, Match
from tests.helpers import finished
from tests.page.stage import Stage
from ui.cast.rivals import RIVAL_OF
from ui.host import AddOn
from ui.play.next_match import suggest
from ui.tables import load_cover
from ui.tables.table import players_at


def offered(stage, selector, attribute):
    return [choice.attributes[attribute] for choice in stage.select(selector)]


def test_set_up_offers_people_then_the_ten_faces_in_order_then_add_ons():
    stage = Stage("#setup=parlett", add_ons=[AddOn("mine", ["parlett"], [])]).tap("played-by-1")
    choices = offered(stage, "dialog [aria-pressed]", "data-arg")
    assert choices == ["human", "live:guest", "remote", *RIVALS, "mine"]
    assert len({face.node.html for face in stage.select("dialog .medal-face")}) == 11
    assert offered(stage, 'dialog [aria-pressed="true"]', "data-arg") == ["rival:2"]
    assert stage.tap("close").find("name-1").attributes["placeholder"] == "Pirouetta"


def test_each_seat_added_in_set_up_gets_another_rival():
    stage = Stage("#setup=parlett").choose("played-by-1", "rival:9").choose("players-5")
    seats = Match.from_json(stage.tap("start").saved()).meta["seats"]
    assert seats == ["human", "rival:9", "rival:3", "rival:10", "rival:8"]


@pytest.mark.parametrize("game", GAMES)
def test_a_rival_has_one_name_and_face_and_no_plain_level_borrows_them(game):
    for level, rival in RIVAL_OF.items():
        plain, player = players_at(load_cover(game), [Seat(rival.plain_level), Seat(level)])
        assert (player.name, player.portrait) == (rival.name, rival.portrait)
        assert plain.portrait != player.portrait


def test_an_address_seats_a_rival_who_plays_and_is_named_among_the_saves():
    stage = Stage("?game=parlett&seats=human,rival:6&pace=0&seed=1").settle()
    assert ("Barbacuda" in stage.text, "Level 6" in stage.text, stage.moves) == (True, True, 1)
    assert "Barbacuda" in Stage("#saves", device=stage.device).text


def test_a_rival_stands_in_under_their_own_name():
    stage = Stage("?game=cleocatra&seats=human,human&seed=1").settle().tap("tool-menu")
    assert offered(stage, "#lend-0 option", "value") == ["human", *RIVALS]
    assert "Tornada" in stage.choose("lend-0", "rival:5").tap("close").text


@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_level_is_kept_by_a_rematch_and_shown_as_a_stand_in(level):
    match = finished("parlett", options={"rounds": 1})
    match.meta["seats"] = ["human", level]
    again = Stage("#setup=parlett&like=kept", device=Stage(match=match).device).tap("start")
    assert Match.from_json(again.saved()).meta["seats"] == ["human", level]
    match = Match("cleocatra", 2, 1)
    match.meta |= {"seats": ["human", level], "lent_by": ["", "human"]}
    menu = Stage(match=match).tap("tool-menu")
    assert offered(menu, "#lend-1 [selected]", "value") == [level]


@pytest.mark.parametrize("game", GAMES)
def test_after_a_plain_level_comes_the_next_rival_by_rating(game):
    setup, seats = Match(game, 2, 1).view(None).setup, [Seat("human"), Seat("normal")]
    up, down = (suggest(setup, seats, [winner]).seats[1].played_by for winner in (0, 1))
    assert RIVALS.index(up) - RIVALS.index(down) == 1
    assert rating(game, down) < rating(game, "normal") <= rating(game, up)


def test_a_snippet_seats_different_rivals():
    stage = Stage("#embed").choose("players", "3").choose("rivals", "rival:10")
    assert 'seats="human,rival:10,rival:9"' in stage.find("element").text
