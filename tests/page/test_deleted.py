"""Recently deleted, above all when storage is full."""

from tests.page.stage import Stage
from tests.page.test_saved_matches import after, imported, listing
from ui.host import Tap

DAY = 24 * 3600 * 1000


def delete(stage, id):
    return stage.tap(f"unfold-{id}").tap("delete")


def deleted(stage):
    rows = stage.send(Tap("go", "deleted")).select("li strong")
    return [row.text for row in rows]


def three_matches():
    return listing(**{id: after(6, id=id, title=id) for id in "abc"})


def test_a_double_tap_deletes_one_match_and_leaves_every_row_in_its_place():
    stage = three_matches().tap("unfold-b")
    rows, tap = [row.attributes["id"] for row in stage.select("li")], stage.find("delete").tap
    stage.send(tap).send(tap)
    assert [row.attributes["id"] for row in stage.select("li")] == rows
    assert (bool(stage.find("undelete-b")), stage.select("#save-b a[href]")) == (True, [])
    assert deleted(stage) == ["b"]


def test_a_match_is_restored_for_thirty_days():
    stage = delete(three_matches(), "a")
    stage.clock = 2 * DAY
    delete(stage, "b")
    stage.clock = 32 * DAY - 1
    stage.reload()
    assert len(stage.device) == 2
    assert (deleted(stage), "1 day left" in stage.text) == (["b"], True)
    restore = stage.find("restore-0").tap
    stage.send(restore).send(restore)
    assert stage.device == {f"match:{id}": after(6, id=id, title=id) for id in "bc"}


def test_restoring_a_match_that_has_come_back_since_loses_no_move():
    stage = delete(listing(abc=after(6)), "abc")
    imported(stage, after(2))
    stage.send(Tap("go", "deleted")).tap("restore-0")
    assert stage.send(Tap("go", "match=abc")).moves == 6


def test_with_storage_full_a_deleted_match_can_still_be_restored():
    stage = three_matches()
    before, stage.device.room = dict(stage.device), stage.device.used()
    assert deleted(delete(stage, "a")) == ["a"]
    assert not stage.device.unkept
    assert (stage.tap("restore-0").device, stage.device.unkept) == (before, set())


def test_the_oldest_deleted_things_make_way_for_live_data_but_never_in_vain():
    stage = delete(three_matches(), "a")
    stage.clock = 1
    delete(stage, "b")
    stage.device.room = stage.device.used()
    assert "no room" in imported(stage, after(2, id="big", notes="x" * 5000))
    assert "Will be lost" in stage.find("save-big").text
    assert deleted(stage) == ["b", "a"]
    stage.send(Tap("go", "players")).choose("new-name", "Al").tap("add")
    assert (stage.device.is_kept("player:al"), deleted(stage)) == (True, ["b"])


def test_deleting_makes_room_for_what_was_not_kept():
    stage = listing(abc=after(6, notes="x" * 5000))
    stage.device.room = stage.device.used()
    imported(stage, after(2, id="new"))
    assert not delete(stage, "abc").device.unkept


def test_with_no_room_at_all_nothing_is_deleted_without_asking():
    stage = Stage("#players").choose("new-name", "Al").tap("add")
    before, stage.device.room = dict(stage.device), stage.device.used()
    assert stage.tap("unfold-0").tap("forget").device == before
    assert stage.tap("for-good").device == {}


def test_what_there_is_no_room_to_restore_stays_listed():
    stage = delete(listing(abc=after(6, title="Long", notes="x" * 5000)), "abc")
    before, stage.device.room = dict(stage.device), stage.device.used()
    assert "cannot keep" in stage.send(Tap("go", "deleted")).tap("restore-0").find("news").text
    assert (stage.device, stage.device.unkept) == (before, set())


def test_the_list_is_emptied_only_after_a_confirmation():
    stage = delete(listing(abc=after(6)), "abc").send(Tap("go", "deleted"))
    assert stage.tap("empty").device
    assert stage.tap("empty-for-good").device == {}
