"""Saved matches: the list, imports, links, and two tabs."""

import json

import pytest

from engine.formats.backups import write_backup
from engine.formats.links import pack
from engine.formats.saves import MAX_BYTES
from sesterce import Match
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from ui.host import Tap

WHOLE = finished("parlett", options={"rounds": 1})


def after(moves, *more, **meta):
    match = WHOLE.at(moves)
    for seat, move in more:
        match.play(seat, move)
    match.meta |= {"id": "abc"} | meta
    return match.to_json()


def listing(**saves):
    return Stage("#saves", device=Memory({f"match:{id}": text for id, text in saves.items()}))


def imported(stage, text):
    stage.send(Tap("import", file=text if isinstance(text, bytes) else text.encode()))
    assert not stage.faults
    return stage.find("news").text


def stored(stage):
    return sorted(Match.from_json(text).moves for text in stage.device.values())


def test_the_list_has_running_finished_and_damaged_matches():
    stage = listing(abc=after(4), bad="{", done=after(len(WHOLE.moves), over=True, title="<b>Noël"))
    assert "4 moves so far" in stage.find("save-abc").text
    assert stage.find("save-done").text.startswith("<b>Noël")
    assert "Finished" in stage.find("save-done").text
    assert stage.tap("unfold-bad").tap("export").downloads == ["{"]


def test_a_new_name_shows_in_the_list_and_on_the_menu():
    stage = listing(abc=after(4)).tap("unfold-abc").tap("title", value=" Revenge ")
    assert Match.from_json(stage.device["match:abc"]).meta["title"] == "Revenge"
    assert "Resume: Revenge" in stage.send(Tap("go")).text


@pytest.mark.parametrize(
    ("save", "name"),
    [
        (after(4), "sesterce-parlett-abc.json"),
        (after(4, title="../Noël: la revanche ?"), "sesterce-Noël-la-revanche-abc.json"),
        ("{", "sesterce-abc.json"),
    ],
)
def test_an_exported_file_is_named_after_its_match(save, name):
    assert listing(abc=save).tap("unfold-abc").tap("export").file_name == name


def test_deletions_can_be_undone_one_by_one():
    stage = listing(abc=after(4), bad="{")
    before = dict(stage.device)
    for id in ("abc", "bad"):
        stage.tap(f"unfold-{id}").tap("delete")
    assert Stage("#saves", device=stage.device).select(".resume") == []
    assert stage.tap("undelete-abc").tap("undelete-bad").device == before
    assert stage.select("[data-act=undelete]") == []


def test_a_backup_brings_everything_to_another_device():
    here = listing(abc=after(4), xyz=after(6, id="xyz"), bad="{").tap("backup")
    assert "not in the backup" in here.find("news").text
    there = listing()
    file = json.dumps(json.loads(here.downloads[0]), indent=2).encode("utf-16")
    assert imported(there, file) == "2 matches added."
    assert stored(there) == [WHOLE.moves[:4], WHOLE.moves[:6]]
    assert imported(there, file) == "2 matches were already here."


def test_an_import_extends_a_match_and_never_shortens_it():
    stage = listing(abc=after(4, title="Mine"))
    assert imported(stage, after(2)) == "1 match was already here."
    assert stored(stage) == [WHOLE.moves[:4]]
    assert imported(stage, after(6)) == "1 match brought up to date."
    assert stored(stage) == [WHOLE.moves[:6]]
    assert "Mine" in stage.text


OTHER_DEAL = json.dumps(json.loads(after(0)) | {"seed": 99})


@pytest.mark.parametrize("theirs", [after(0, (1, "bid 10")), OTHER_DEAL], ids=["moves", "deal"])
@pytest.mark.parametrize("ours", [after(4), "{"], ids=["sound", "damaged"])
def test_a_match_that_has_parted_from_ours_is_kept_as_one_copy(ours, theirs):
    stage = listing(abc=ours)
    assert "kept as a copy" in imported(stage, theirs)
    assert imported(stage, theirs) == "1 match was already here."
    assert (stage.device["match:abc"], len(stage.device)) == (ours, 2)


@pytest.mark.parametrize("id", [None, 7, "", "a&show=log", "x" * 500])
def test_a_save_without_a_usable_id_is_given_one(id):
    stage = listing()
    assert imported(stage, after(2, id=id)) == "1 match added."
    assert imported(stage, after(2, id=id)) == "1 match was already here."
    assert all(key.removeprefix("match:").isalnum() for key in stage.device)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (after(4)[:-9], "it is damaged"),
        ('{"name": "x"}', "not a match saved by Sesterce"),
        (after(4).replace('"format":1', '"format":2'), "newer Sesterce"),
        (after(1).replace('"moves":[', '"moves":[[0,"bid 1"],'), "damaged at move 2"),
        (write_backup([after(4), "{}"]), "1 match added.Match 2: That is not a match"),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_file_is_told_with_its_cause(file, words):
    assert words in imported(listing(), file)


def test_the_link_of_an_unfinished_match_comes_after_a_warning():
    stage = listing(abc=after(4)).tap("unfold-abc").tap("link")
    assert ("could see every secret" in stage.text, stage.find("made-link")) == (True, None)
    friend = Stage("#" + stage.tap("share-anyway").shared.partition("#")[2])
    assert (friend.address(), friend.moves) == (("", "match=abc"), 4)


def test_the_link_of_a_finished_match_comes_at_once_and_can_be_pasted():
    link = listing(abc=after(len(WHOLE.moves))).tap("unfold-abc").tap("link").shared
    friend = listing().tap("paste", value=link[:-20]).tap("open-link")
    assert "end of the link is missing" in friend.find("news").text
    assert friend.tap("paste", value=f"Look! {link}.").tap("open-link").state == "over"


def test_a_link_that_is_cut_short_says_so_and_stores_nothing():
    stage = Stage(f"#link={pack(after(4))[:-5]}")
    assert (stage.state, "end of the link is missing" in stage.text, stage.device) == (
        "error",
        True,
        {},
    )


def test_two_tabs_never_overwrite_each_others_moves():
    device = Memory({"match:abc": after(0)})
    tabs = [Stage("?pace=0#match=abc", device=device).tap("lift-curtain").settle() for _ in "ab"]
    tabs[0].tap("hand-3").settle()
    tabs[1].tap("hand-8").settle()  # before word of the first tab's move has reached it
    assert stored(tabs[0]) == [[(0, "bid 3")], [(0, "bid 8")]]
    assert Match.from_json(tabs[1].saved()).moves == [(0, "bid 3")]
    tabs[1].tap("lift-curtain").settle().tap("hand-5")
    assert Match.from_json(tabs[1].saved()).moves == [(0, "bid 3"), (1, "bid 5")]


def test_starting_a_match_asks_the_browser_to_keep_the_storage():
    assert Stage("#setup=parlett").tap("start").asked_to_keep


def strict(text):
    return json.loads(text, parse_constant=pytest.fail)


def test_a_save_that_holds_nan_plays_on_and_goes_out_as_json():
    stage = listing(abc=after(0, rating=12345).replace("12345", "NaN"))
    assert strict(stage.tap("backup").downloads[0])["matches"][0]["meta"]["rating"] is None
    assert strict(stage.tap("unfold-abc").tap("export").downloads[1])["meta"]["rating"] is None
    table = Stage("?pace=0#match=abc", device=stage.device).settle()
    assert len(strict(table.tap("lift-curtain").settle().tap("hand-3").saved())["moves"]) == 1


def test_a_save_that_outgrows_the_limit_plays_on_and_nothing_is_lost():
    full = after(0, notes="x" * (MAX_BYTES - len(after(0, notes=""))))
    stage = Stage("?pace=0#match=abc", device=Memory({"match:abc": full})).settle()
    stage.tap("lift-curtain").settle().tap("hand-3").settle().reload()
    assert (stage.state, stage.moves, full in stage.device.values()) == ("playing", 1, True)


@pytest.mark.parametrize(("key", "words"), [("players", "players"), ("editions", "boxes")])
def test_a_backup_with_too_many_of_something_says_of_what(key, words):
    backup = json.dumps({"format": 1, "matches": [], key: [0] * 2001})
    assert f"too many {words} (the limit is 2000)" in imported(listing(), backup)
