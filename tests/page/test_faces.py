"""The cast: its kit, the rivals, the mark of a bot, and the face that a player chooses."""

import json
import re
from itertools import product
from typing import get_args

import pytest

from engine.bots.levels import LEVELS
from engine.games import GAMES
from engine.match_info import Seat
from sesterce import Match
from sesterce.site.sources import UI
from tests.page.stage import Stage
from ui.cast import portrait
from ui.cast.extras import pirate, roman
from ui.cast.faces import PARTS, READY_MADE, code_of, face_of
from ui.cast.portrait import Portrait, draw
from ui.cast.rivals import ADD_ON, RIVALS
from ui.store.link_play import link_to
from ui.store.profiles import Profile, ProfileStore, read_profile
from ui.tables import load_cover
from ui.tables.table import players_at


def table_with(**meta):
    match = Match("parlett", 3, 1)
    match.meta |= {"seats": ["human", "easy", "human"]} | meta
    return Stage("?pace=0", match=match).settle()


def set_up(device=None):
    return Stage("?pace=0#setup=parlett", device=device).choose("players-2")


def test_every_part_is_drawn_in_every_mood():
    kit = "".join(path.read_text("utf-8") for path in (UI / "cast").glob("*.svg"))
    parts = PARTS | {"prop": get_args(portrait.Prop)}
    people = [Portrait(**{part: choice}) for part in parts for choice in parts[part]]
    people.append(Portrait(hair="spiky", hat="helmet"))
    drawn = "".join(draw(*pair) for pair in product(people, get_args(portrait.Mood)))
    assert {*re.findall(r'href="#([^"]+)', drawn + kit)} <= {*re.findall(r' id="([^"]+)', kit)}
    assert len({*map(draw, people)}) == len({*people})


def test_a_stored_code_keeps_its_meaning():
    assert face_of("gekhAlededgh", 0) == Portrait(
        "dark", "plump", "tufts", "blue", "radiant", "gilded",
        "painted", "stern", "eagle", "smirk", "long", "wrinkles",
    )  # fmt: skip
    assert [face_of(code_of(face), 0) for face in READY_MADE] == [*READY_MADE]


def test_any_box_has_portraits_for_its_romans_and_pirates():
    assert (roman("mine", 1), roman("mine", 99)) == (roman("cook", 50), roman("caesar", 2))
    assert len({roman("mine", value) for value in range(1, 16)}) == 14
    assert len({pirate(number) for number in range(12)}) == 12


def test_bots_at_a_table_are_different_rivals_and_all_ten_can_be_met_alone():
    met = set()
    for game, level in product(GAMES, LEVELS):
        cover = load_cover(game)
        crowd = players_at(cover, [Seat(level)] * cover.players[-1])
        assert len({player.portrait for player in crowd}) == len(crowd)
        met.add((players_at(cover, [Seat("human"), Seat(level)])[1].rival, level))
    assert met == {(rival.name, rival.plain_level) for rival in RIVALS}
    assert len(met) == 10


def test_a_stand_in_takes_no_other_bots_face_and_an_add_on_has_its_own():
    cover, others = load_cover("parlett"), [Seat("hard")] * 3 + [Seat("my-bot")]
    before = players_at(cover, [Seat("human"), *others])
    after = players_at(cover, [Seat("hard", lent_by="human"), *others])
    assert after[1:] == before[1:]
    assert (after[0].is_bot, after[4].is_bot, after[4].portrait) == (True, True, ADD_ON)


def test_bots_and_stand_ins_are_marked_and_people_are_not():
    stage = table_with(seats=["human", "easy", "easy"], lent_by=["", "", "human"])
    for seat, is_bot in enumerate([False, True, True]):
        medals = stage.select(f".medal.seat-{seat}")
        marks = stage.select(f'.medal.seat-{seat} [role="img"][aria-label="Bot"]')
        assert medals
        assert len(marks) == len(medals) * is_bot


def test_a_face_chosen_in_set_up_goes_to_the_table_the_save_and_the_profile():
    stage = set_up().tap("face-0").tap("pick-ready-6").tap("next-hat").tap("previous-skin")
    stage.tap("picker-done").choose("name-0", "Zoé").tap("start").settle()
    chosen = READY_MADE[6]._replace(hat="horns", skin="brown")
    assert stage.scene.players[0].portrait == chosen
    elsewhere = Stage("?pace=0", match=Match.from_json(stage.saved())).settle()
    assert elsewhere.scene.players[0].portrait == chosen
    again = set_up(stage.device).tap("start").settle()
    assert again.scene.players[0].portrait == chosen


def test_a_face_chosen_in_players_follows_the_name_and_no_other():
    stage = Stage("#players").choose("new-name", "Al").tap("add").tap("face-0")
    stage.tap("pick-ready-9").tap("pick-colour-3").tap("close")
    assert ProfileStore(stage.device).all() == [Profile("Al", 3, face=code_of(READY_MADE[9]))]
    al = set_up(stage.device).choose("name-0", "Al").tap("start").settle()
    assert al.scene.players[0].portrait == READY_MADE[9]
    alice = set_up(stage.device).choose("name-0", "Al").choose("name-0", "Alice").tap("start")
    assert alice.settle().scene.players[0].portrait != READY_MADE[9]


def test_a_bots_button_introduces_its_rival_and_offers_only_colours():
    stage = set_up().tap("face-1")
    assert not stage.select(".picker-faces")
    sheet = stage.tap("pick-colour-0").find("sheet-face").text
    bot = stage.tap("close").tap("start").settle().scene.players[1]
    assert (bot.colour, bot.rival in sheet, "Level 2" in sheet) == (0, True, True)


def test_a_backup_brings_a_face_but_replaces_none():
    store = ProfileStore(Stage("#players").device)
    store.save(Profile("Al", 1))
    for face in READY_MADE[7:9]:
        fields = json.loads(json.dumps(Profile("Al", 1, face=code_of(face)).fields()))
        store.merge(read_profile(fields))
    assert store.find("Al").face == code_of(READY_MADE[7])


@pytest.mark.parametrize(
    "face", [None, 3, [], "abc", "Z" * 12, "é" * 12, "a" * 999, '"><b>aaaaaaa']
)
def test_a_face_that_is_none_of_ours_reads_as_the_usual_one(face):
    assert table_with(faces=[face]).scene.players[0].portrait == READY_MADE[0]
    profile = read_profile(Profile("Al", 2).fields() | {"face": face})
    assert face_of(profile.face, profile.colour) == READY_MADE[2]


def test_a_link_carries_the_senders_face():
    stage = set_up().choose("played-by-1", "remote").tap("face-0").tap("pick-ready-8")
    match = Match.from_json(stage.tap("close").tap("start").settle().saved())
    friend = Stage("?pace=0" + link_to(match, "")).tap("take-seat-1").tap("confirm-seats").settle()
    assert friend.scene.players[0].portrait == READY_MADE[8]


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS)
def test_stepping_through_a_part_says_each_choice_and_comes_round_again(part):
    stage = set_up().tap("face-0")
    for _choice in PARTS[part]:
        stage.tap(f"next-{part}")
    assert len({*stage.spoken[-len(PARTS[part]) :]}) == len(PARTS[part])
    assert stage.select('#pick-ready-0[aria-pressed="true"]')
