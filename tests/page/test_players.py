"""Playing together: remembered players, records, open hands, take-backs and stand-ins."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.edition import Text
from engine.formats.backups import MAX_ENTRIES, read_backup
from sesterce import BadSave, Match
from tests.boxes import edited_file
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from tests.test_saves import JSON_VALUES, SAVES
from ui.cast.faces import READY_MADE, code_of
from ui.host import Tap
from ui.store.backups import download_backup
from ui.store.editions import EditionStore
from ui.store.lesson_progress import Bookmark, Progress, read_progress, write_progress
from ui.store.matches import MatchStore
from ui.store.profiles import Profile, ProfileStore, Result, read_profile


def set_up(device=None):
    stage = Stage("?pace=0#setup=parlett", device=device)
    return stage.choose("players-2").choose("rounds-0")


def zoe_begins(*choices):
    stage = set_up().choose("name-0", "Zoé")
    for choice in choices:
        stage.choose(*choice)
    return stage.tap("start").settle()


def record(stage, name="Zoé"):
    return list(ProfileStore(stage.device).find(name).results.values())


def test_a_named_human_is_remembered_with_their_colour_and_seated_in_one_tap():
    stage = set_up().choose("name-0", "Zoé").choose("name-1", "Robby")
    stage.tap("face-0").tap("pick-colour-1").tap("close").tap("start")
    assert "--seat-0: var(--colour-1);--seat-1: var(--colour-0);" in stage.markup
    assert ProfileStore(stage.device).all() == [Profile("Zoé", 1, face=code_of(READY_MADE[0]))]
    ProfileStore(stage.device).save(Profile("Al", 1))
    stage = set_up(stage.device).tap("profile-0").tap("start")  # Zoé, who played last, is seated
    meta = Match.from_json(stage.saved()).meta
    assert (meta["names"], meta["seats"], meta["colours"]) == (["Zoé", "Al"], ["human"] * 2, [1, 0])


def test_a_finished_match_counts_once_by_game_and_level_and_outlives_its_save():
    stage = zoe_begins().play_on()
    won = 0 in Match.from_json(stage.saved()).winners()
    again = Stage("#" + stage.address()[1], device=stage.device).settle()
    again.send(Tap("go", "saves")).send(Tap("delete", stage.address()[1].removeprefix("match=")))
    assert record(stage) == [Result("parlett", ["rival:2"], won)]
    assert f"Against: Pirouetta, level 2{won:d}1" in again.send(Tap("go", "players")).text


def test_a_name_on_two_seats_gets_no_result():
    match = finished("parlett", 3, options={"rounds": 1})
    match.meta |= {"id": "abc", "seats": ["human"] * 3, "names": ["Zoé", "ZOÉ", "Al"]}
    profiles = ProfileStore(imported(match.to_json()).device).all()
    assert {profile.name: len(profile.results) for profile in profiles} == {"Zoé": 0, "Al": 1}


def bid(stage):
    stage.send(next(e for e in stage.lit() if e.attributes["id"] == "hand-10").tap).settle()
    return stage


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choices", "aid", "words"),
    [
        ([("open-hands-yes",)], lambda stage: stage, "open hands"),
        ([], lambda stage: stage.tap("tool-hint").tap("take-hint").settle(), "hints"),
        ([], lambda stage: bid(stage).tap("tool-undo").tap("take-back"), "take-backs"),
        ([], lambda stage: stage.tap("tool-menu").choose("lend-0", "easy").tap("close"), "a bot"),
    ],
)
def test_an_aided_match_stays_out_of_the_records(choices, aid, words):
    stage = aid(zoe_begins(*choices)).play_on()
    assert f"Played with {words}" in stage.find("results").text
    assert record(stage) == []


def test_a_hint_that_is_declined_costs_nothing():
    assert record(zoe_begins().tap("tool-hint").tap("close").play_on())


def test_with_take_backs_off_only_a_move_that_showed_nothing_is_undone():
    stage = zoe_begins(("take-backs-no",), ("played-by-1", "human"))
    assert stage.tap("lift-curtain").settle().tap("hand-3").settle().tap("tool-undo").moves == 0
    for card in (3, 4):
        stage.settle().tap("lift-curtain").settle().tap(f"hand-{card}")
    assert "take-backs are off" in stage.settle().tap("tool-undo").status
    assert stage.moves == 2


def test_open_hands_have_no_curtain_and_any_hand_can_be_seen():
    stage = Stage("?pace=0#setup=egypt").choose("played-by-1", "human").choose("open-hands-yes")
    stage.choose("first", "0").tap("start").settle()
    assert (stage.find("curtain"), bool(stage.lit())) == (None, True)
    stage.tap("tool-menu").tap("hand-of-2")
    assert stage.status == "The table now, as Spaghettus sees it."


def test_without_open_hands_no_address_shows_another_seats_view():
    stage = Stage("?game=egypt&seats=human,easy&seed=1&pace=0").settle()
    review = stage.address()[1].replace("match", "review")
    plain = stage.send(Tap("go", review)).markup
    other = Stage(f"?pace=0#{review}&seat=1&show=coach", device=stage.device)
    assert other.send(Tap("seen_by", value="1")).markup.split() == plain.split()


def test_a_bot_takes_a_seat_and_gives_it_back_and_shows_its_owner_no_other_hand():
    stage = Stage("?game=parlett&seats=human,human&seed=1&pace=0").settle()
    stage.tap("tool-menu").choose("lend-1", "hard").tap("close").settle()
    assert (stage.moves, stage.find("hand")) == (1, None)
    stage.tap("lift-curtain").settle().tap("hand-10").settle()
    assert stage.find("hand")  # alone from now on
    stage.tap("tool-menu").choose("lend-1", "human").tap("close").settle()
    assert Match.from_json(stage.saved()).meta["seats"] == ["human", "human"]
    assert stage.find("hand") is None


def test_a_bots_own_seat_cannot_be_taken():
    stage = Stage("?game=parlett&seats=human,easy").tap("tool-menu")
    assert (bool(stage.find("lend-0")), stage.find("lend-1")) == (True, None)


def imported(text, device=None):
    return Stage("#saves", device=device).send(Tap("import", file=text.encode()))


def test_the_backup_holds_players_records_and_boxes_and_merges_them():
    stage = zoe_begins().play_on()
    stage.send(Tap("go", "box=parlett")).tap("load", file=edited_file("parlett"))
    backup = stage.send(Tap("go", "saves")).tap("backup").downloads[0]
    other = Memory()
    ProfileStore(other).save(Profile("ZOE\u0301", 3, {"x": Result("egypt", ["hard"], True)}))
    imported(backup, other)
    imported(backup, other)
    (zoe,) = ProfileStore(other).all()
    assert (zoe.colour, list(zoe.results.values())[:1], len(zoe.results)) == (3, record(stage), 2)
    assert EditionStore(other).all() == EditionStore(stage.device).all() != []


def test_the_stored_backup_of_a_family_still_opens():
    stage = imported((SAVES / "family.backup").read_text("utf-8"))
    (zoe,) = ProfileStore(stage.device).all()
    assert (zoe.name, zoe.colour, zoe.tally("cleocatra"), zoe.tally("cleocatra", "hard")) == (
        "Zoé", 4, (1, 2), (0, 1)
    )  # fmt: skip


def names(stage):
    return [profile.name for profile in ProfileStore(stage.device).all()]


def players(*typed, device=None):
    stage = Stage("#players", device=device)
    for name in typed:
        stage.choose("new-name", name).tap("add")
    return stage


def renamed(stage, name):
    return stage.send(Tap("go", "players")).tap("unfold-0").choose("other-name", name).tap("rename")


def test_a_double_tap_forgets_one_player_who_can_be_brought_back():
    stage = players("Zou", device=zoe_begins().play_on().device).tap("unfold-0")
    before, forget = dict(stage.device), stage.find("forget").tap
    assert names(stage.send(forget).send(forget)) == ["Zoé"]
    assert (stage.find("forget"), "Deleted" in stage.find("record-0").text) == (None, True)
    assert stage.tap("undelete-0").device == before


def test_a_forgotten_player_is_not_remembered_again_by_a_match_under_way():
    stage = zoe_begins()
    players(device=stage.device).tap("unfold-0").tap("forget")
    assert names(stage.play_on()) == []


def test_a_restored_player_keeps_the_results_of_a_namesake_made_since():
    stage = players(device=zoe_begins().play_on().device).tap("unfold-0").tap("forget")
    set_up(stage.device).choose("name-0", "Zoé").tap("start").play_on()
    assert len(record(stage.send(Tap("go", "deleted")).tap("restore-0"))) == 2


def test_with_storage_full_nothing_is_listed_that_is_not_kept():
    stage = players("Al")
    stage.device.room, before = stage.device.used(), dict(stage.device)
    assert "cannot keep any more" in stage.choose("new-name", "Bo").tap("add").find("news").text
    assert stage.find("new-name").attributes["value"] == "Bo"
    assert "cannot keep any more" in renamed(stage, "Alexandra").find("news").text
    assert stage.device == before
    set_up(stage.device).choose("name-0", "Zoé").tap("start")
    stage = players(device=stage.device)
    assert ["Will be lost" in e.text for e in stage.select(".record")] == [False, True]


@pytest.mark.slow
def test_a_renamed_player_keeps_the_record_and_the_matches_under_way():
    device = zoe_begins().play_on().device
    running = set_up(device).tap("start").settle().address()[1]
    stage = renamed(Stage("?pace=0", device=device), "Zaza")
    players("Zoé", device=device)  # someone else
    assert "Zoé" not in stage.send(Tap("go", running)).play_on().text
    assert (len(record(stage, "Zaza")), record(stage)) == (2, [])


@pytest.mark.parametrize("name_is_reused", [False, True])
def test_a_backup_from_before_a_renaming_adds_no_player(name_is_reused):
    stage = zoe_begins().play_on()
    older = stage.send(Tap("go", "saves")).tap("backup").downloads[0]
    renamed(stage, "Zaza")
    if name_is_reused:
        players("Zoé", device=stage.device)
    profiles = ProfileStore(imported(older, stage.device).device).all()
    expected = [("Zaza", 1), ("Zoé", 0)][: 1 + name_is_reused]
    assert [(profile.name, len(profile.results)) for profile in profiles] == expected


def test_a_backup_from_after_a_renaming_renames_the_player():
    stage = zoe_begins().play_on()
    other = Memory(stage.device)
    newer = renamed(stage, "Zaza").send(Tap("go", "saves")).tap("backup").downloads[0]
    assert names(imported(newer, other)) == ["Zaza"]


@pytest.mark.parametrize(("name", "words"), [("BO", "already a player called Bo"), (" ", "Type")])
def test_a_name_that_is_taken_or_empty_is_refused(name, words):
    stage = renamed(players("Al", "Bo"), name)
    assert (words in stage.find("news").text, names(stage)) == (True, ["Al", "Bo"])


def test_a_result_that_arrives_as_a_file_is_recorded():
    stage = zoe_begins()
    other = Memory(stage.device)
    assert record(imported(stage.play_on().saved(), other)) == record(stage) != []


def test_a_result_stands_when_the_end_is_taken_back_and_played_again():
    stage = zoe_begins().play_on()
    first = record(stage)
    assert stage.tap("tool-undo").tap("take-back").settle().state == "playing"
    assert record(stage) == first != []
    assert record(stage.play_on(seed=2)) == first


def test_a_damaged_player_harms_no_other_and_is_not_overwritten():
    device = Memory({"player:zoé": '{"format": 2, "name": "Zoé"}'})
    ProfileStore(device).save(Profile("Al", 0))
    set_up(device).choose("name-0", "Zoé").tap("start")
    assert [profile.name for profile in ProfileStore(device).all()] == ["Al", "Zoé"]
    assert '{"format": 2, "name": "Zoé"}' in device.values()


@given(st.sampled_from(["format", "name", "colour", "results"]), JSON_VALUES)
def test_any_player_in_a_backup_is_read_or_refused(key, value):
    for fields in (value, Profile("Al", 0).fields() | {key: value}):
        with suppress(BadSave):
            profile = read_profile(fields)
            assert read_profile(json.loads(json.dumps(profile.fields()))) == profile


def test_consent_to_one_take_back_does_not_count_for_the_next():
    stage = zoe_begins(("played-by-1", "human"))

    def both_bid():
        for card in (3, 4):
            stage.tap("lift-curtain").settle().tap(f"hand-{card}").settle()

    both_bid()
    asking = stage.tap("tool-undo").address()[1]
    assert stage.tap("agree-0").tap("agree-1").settle().moves == 0
    both_bid()
    assert stage.send(Tap("go", asking)).tap("agree-0").settle().tap("agree-0").moves == 2


def test_after_the_review_the_last_move_is_only_taken_back():
    match = Match("cleocatra", seed=1)
    while waiting := match.waiting_for():
        match.play(waiting[0], match.legal_moves(waiting[0])[0])
    assert match.can_undo(match.moves[-1][0])
    stage = Stage("?pace=0", match=match).tap("review").tap("analyse-margin")  # no need to wait
    stage.tap("tool-close").settle()
    assert stage.tap("tool-undo").find("sheet-take-back")


def test_no_record_names_an_add_on_whose_seat_another_bot_took():
    match = Match("parlett", seed=1, options={"rounds": 1})
    match.meta |= {"seats": ["human", "champion"], "names": ["Zoé", ""]}
    device = Memory()
    ProfileStore(device).save(Profile("Zoé", 0))
    stage = Stage("?pace=0", match=match, device=device).play_on()
    assert (stage.state, record(stage)) == ("over", [])
    assert not Stage("#match=kept", device=device).find("sheet-news")


def test_a_save_from_before_a_take_back_does_not_clear_its_mark():
    stage = bid(zoe_begins())
    before, place = stage.saved(), stage.address()[1]
    stage.tap("tool-undo").tap("take-back").settle()
    again = imported(before, stage.device).send(Tap("go", place))
    assert Match.from_json(again.saved()).meta["taken_back"]


def test_a_backup_from_before_a_renaming_credits_the_renamed_player():
    here = zoe_begins()
    elsewhere = Stage("?pace=0#" + here.address()[1], device=Memory(here.device)).play_on()
    backup = elsewhere.send(Tap("go", "saves")).tap("backup").downloads[0]
    profiles = ProfileStore(here.device)
    profiles.rename(profiles.find("Zoé"), "Zoey")
    MatchStore(here).rename_player("Zoé", "Zoey")
    profiles.save(Profile("Zoé", 2))
    only_matches = json.dumps(json.loads(backup) | {"players": []})
    stage = imported(only_matches, here.device)
    assert (len(record(stage, "Zoey")), record(stage, "Zoé")) == (1, [])


def test_more_matches_than_a_backup_holds_go_in_several_files_that_all_open():
    save = Match("parlett", seed=1).to_json()
    device = Memory({f"match:{number}": save for number in range(MAX_ENTRIES + 1)})
    stage = Stage(device=device)
    download_backup(stage, MatchStore(stage))
    sizes = [len(read_backup(file.encode()).matches) for file in stage.downloads]
    assert sizes == [MAX_ENTRIES, 1]


def test_the_place_in_a_lesson_travels_in_the_backup():
    device, progress = Memory(), Progress(frozenset({"a"}), Bookmark("b", 2, Text("Two", "Deux")))
    write_progress(device, "egypt", progress)
    backup = Stage("#saves", device=device).tap("backup").downloads[0]
    assert read_progress(imported(backup).device, "egypt") == progress
