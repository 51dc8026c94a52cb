"""Each player's progress: the unnamed player, naming, a family, backups and merging."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.match import info_of
from sesterce import BadSave, Match
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from tests.page.test_players import imported
from tests.page.travellers import end_against, traveller
from tests.test_saves import JSON_VALUES, SAVES
from ui.host import Tap
from ui.store.profiles import Profile, ProfileStore, read_profile
from ui.store.progress import DayResult, Duel, Progress, PuzzleResult


def summary(device):
    """Each player's name, results and stars."""
    return [
        (profile.name, len(profile.results), dict(profile.progress_in("parlett").stars))
        for profile in ProfileStore(device).all()
    ]


def backup_of(device):
    return Stage("#saves", device=device).tap("backup").downloads[0]


def unnamed_winner():
    return end_against(1, Memory()).device


def named(device, name):
    return Stage("#who", device=device).choose("name-me-name", name).tap("name-me")


def test_a_lone_player_is_under_players_from_the_first_match():
    stage = Stage("?game=parlett&seats=human,easy&rounds=1&pace=0").settle()
    assert Stage("#players", device=stage.device).select(".record h2")[0].text == "Me"
    assert summary(stage.play_on().device) == [("", 1, {})]


def test_two_nameless_people_and_a_nameless_file_make_no_player():
    device = Stage("?game=parlett&seats=human,human&pace=0").settle().device
    match = finished("parlett", 2, options={"rounds": 1})
    match.meta |= {"seats": ["human", "rival:1"]}
    assert summary(imported(match.to_json(), device).device) == []


def test_naming_keeps_everything_and_the_match_under_way():
    device = unnamed_winner()
    running = Stage("?game=parlett&seats=human,easy&rounds=1", device=device).address()[1]
    assert "Zoé" in named(device, "Zoé").find("who-plays").text
    Stage(f"?pace=0#{running}", device=device).play_on()
    assert summary(device) == [("Zoé", 2, {1: 3})]


def test_a_first_name_typed_in_set_up_is_the_unnamed_players():
    stage = Stage("#setup=egypt", device=unnamed_winner()).choose("name-0", "Zoé").tap("start")
    assert summary(stage.device) == [("Zoé", 1, {1: 3})]
    stage.send(Tap("go", "setup=egypt")).choose("name-0", "Al").tap("start")
    assert summary(stage.device) == [("Al", 0, {}), ("Zoé", 1, {1: 3})]


def test_renaming_and_forgetting_by_mistake_keep_the_progress():
    stage = Stage("#players", device=unnamed_winner())
    stage.tap("unfold-0").tap("forget").tap("undelete-0").choose("other-name", "Zoé").tap("rename")
    stage.tap("unfold-0").choose("other-name", "Zaza").tap("rename")
    assert (summary(stage.device), "3 stars" in stage.text) == ([("Zaza", 1, {1: 3})], True)


def test_the_unnamed_player_joins_a_namesake_only_when_they_agree():
    device = traveller("Zoé", beaten=2)
    ProfileStore(device).save(Profile("", 0))
    end_against(3, device)
    stage = named(device, "ZOÉ")
    assert len(summary(device)) == 2
    assert summary(stage.tap("join").device) == [("Zoé", 1, {1: 2, 2: 3, 3: 3})]


def test_each_member_of_a_family_has_their_own_journey():
    stage = Stage("#who=journey%3Dparlett", device=traveller("Zoé", beaten=2))
    assert "Siestix" in stage.choose("add-name", "Al").tap("add").find("challenge").text
    end_against(1, stage.device)
    assert summary(stage.device) == [("Al", 1, {1: 3}), ("Zoé", 0, {1: 2, 2: 3})]
    stage.send(Tap("go", "who=journey%3Dparlett")).tap("play-as-1")
    assert "Spaghettus" in stage.find("challenge").text
    by_address = Stage("?game=egypt&seats=easy,human", device=stage.device)
    assert info_of(Match.from_json(by_address.saved())).seats[1].name == "Zoé"


def test_two_devices_merge_both_ways_and_count_nothing_twice():
    here = unnamed_winner()
    there = imported(backup_of(here)).device
    end_against(2, here)
    end_against(3, there, won=False)
    for _again in range(2):
        imported(backup_of(here), there)
        imported(backup_of(there), here)
    assert summary(here) == [("", 3, {1: 3, 2: 3})]
    assert ProfileStore(here).current().progress == ProfileStore(there).current().progress
    assert len(ProfileStore(here).current().progress_in("parlett").duels) == 3


def test_backups_from_before_and_after_naming_make_one_player():
    here = unnamed_winner()
    there, before = Memory(here), backup_of(here)
    named(here, "Zoé")
    assert summary(imported(before, here).device) == [("Zoé", 1, {1: 3})]
    assert summary(imported(backup_of(here), there).device) == [("Zoé", 1, {1: 3})]


def test_a_name_that_comes_in_a_backup_reaches_the_match_under_way():
    here = unnamed_winner()
    there = Memory(here)
    running = Stage("?game=parlett&seats=human,easy&rounds=1", device=there).address()[1]
    imported(backup_of(named(here, "Zoé").device), there)
    Stage(f"?pace=0#{running}", device=there).play_on()
    assert summary(there) == [("Zoé", 2, {1: 3})]


def test_another_devices_unnamed_player_is_not_taken_for_someone_who_once_had_no_name():
    here, there = named(unnamed_winner(), "Zoé").device, end_against(2, Memory()).device
    assert summary(imported(backup_of(there), here).device) == [("", 1, {2: 3}), ("Zoé", 1, {1: 3})]
    assert ProfileStore(here).current().name == "Zoé"


def test_a_released_player_is_unchanged_and_is_the_one_playing():
    backup = (SAVES / "family.backup").read_text("utf-8")
    (stored,) = json.loads(backup)["players"]
    me = ProfileStore(imported(json.dumps(json.loads(backup) | {"matches": []})).device).current()
    assert json.loads(json.dumps(me.fields())) == {"old_names": [], "face": ""} | stored


def test_progress_in_a_newer_format_is_refused_rather_than_dropped():
    fields = Profile("Al", 0).fields() | {"progress": {"format": 2}}
    stage = imported(json.dumps({"format": 1, "matches": [], "players": [fields]}))
    assert (summary(stage.device), bool(stage.find("news").text)) == ([], True)


def test_a_puzzle_remembers_a_hint_and_its_solution_stands():
    profiles = ProfileStore(Memory())
    for number, tries in enumerate([[(False, True), (True, False)], [(True, False), (True, True)]]):
        for at, (solved, hinted) in enumerate(tries):
            profiles.record_puzzle("egypt", number, PuzzleResult(at, solved, hinted))
    puzzles = profiles.current().progress_in("egypt").puzzles
    assert puzzles == {0: PuzzleResult(1, True, True), 1: PuzzleResult(0, True, False)}


FEW, KEYS, FLAGS = st.integers(1, 3), st.sampled_from("abc"), st.booleans()
PROGRESS = st.builds(
    Progress,
    st.dictionaries(FEW, FEW),
    st.dictionaries(KEYS, st.builds(Duel, FEW, KEYS, st.integers(0, 2))),
    st.dictionaries(
        st.sampled_from(["2027-01-05", "2027-01-06"]),
        st.builds(DayResult, FEW, KEYS, FLAGS, FLAGS, st.just(0), st.tuples(FEW, FEW)),
    ),
    st.dictionaries(FEW, st.builds(PuzzleResult, FEW, FLAGS, FLAGS)),
)


@pytest.mark.slow
@given(PROGRESS, PROGRESS, PROGRESS)
def test_merging_gives_the_same_in_any_order_and_survives_storing(a, b, c):
    assert (a | b) | c == a | (c | b) == (a | b | c) | b
    profile = Profile("", 0, progress={"egypt": a})
    assert read_profile(json.loads(json.dumps(profile.fields()))) == profile


@given(
    st.sampled_from(["stars", "duels", "days", "puzzles"]), st.sampled_from(["1", "x"]), JSON_VALUES
)
def test_any_progress_in_a_backup_is_read_or_refused(section, key, value):
    for damaged in (value, {key: value}):
        progress = {"format": 1, "egypt": vars(Progress()) | {section: damaged}}
        with suppress(BadSave):
            profile = read_profile(Profile("Al", 0).fields() | {"progress": progress})
            assert read_profile(json.loads(json.dumps(profile.fields()))) == profile
