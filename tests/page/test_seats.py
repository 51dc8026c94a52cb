"""A match played by link comes to a device: as a link or a file, and who then sits there."""

import json
from urllib.parse import quote

import pytest

from sesterce import Match
from tests.page.stage import Stage
from ui.host import Tap
from ui.store.profiles import ProfileStore


def sender(seats="human,remote"):
    """The first seat has bid its 3, which nobody else may see."""
    stage = Stage(f"?game=parlett&rounds=1&seats={seats}&seed=4&pace=0").settle()
    return stage.tap("hand-3").settle()


def match_id(stage):
    return Match.from_json(stage.saved()).meta["id"]


def seats(stage):
    return Match.from_json(stage.saved()).meta["seats"]


def link_from(stage):
    return stage.tap("send").shared


def file_from(stage):
    return stage.tap("tool-menu").tap("download").downloads[-1]


def list_of(stage):
    saves = Stage("?pace=0#saves", device=stage.device)
    return saves.send(saves.select("[data-act=unfold]")[0].tap)


def opening(link, device=None):
    return Stage("?pace=0#" + link.partition("#")[2], device=device).settle()


def importing(text, device=None):
    return Stage("?pace=0#saves", device=device).tap("import", file=text.encode()).settle()


def offered(stage):
    return [int(choice.tap.arg) for choice in stage.select("[data-act=take_seat]")]


def sit(stage, seat):
    return stage.tap(f"take-seat-{seat}").tap("confirm-seats").settle()


WAYS = {
    "link": lambda here: opening(link_from(here)),
    "file": lambda here: importing(file_from(here)),
    "exported": lambda here: importing(list_of(here).tap("export").downloads[0]),
    "file with the sender's seats": lambda here: importing(here.saved()),
}


@pytest.mark.parametrize("way", WAYS)
def test_no_table_is_drawn_until_a_seat_is_confirmed_and_the_senders_is_not_offered(way):
    there = WAYS[way](sender())
    assert (offered(there), there.find("frame")) == ([1], None)
    there.reload()
    assert there.tap("take-seat-1").find("frame") is None
    assert "Are you Obelix?" in there.text
    there.tap("confirm-seats").settle()
    assert (seats(there), there.find("open-bid-0")) == (["remote", "human"], None)
    assert there.find("hand-3")


def test_no_other_address_gets_past_the_choice():
    there = opening(link_from(sender()))
    for place in ("review={}", "match={}&show=position"):
        assert offered(there.send(Tap("go", place.format(match_id(there)))).settle()) == [1]
        there.back()


def test_the_senders_seat_is_behind_a_confirmation_with_a_way_back():
    there = opening(link_from(sender())).send(Tap("take_seat", "0"))
    assert offered(there) == [1]
    assert "Asterix sent this match" in there.tap("sender").text
    assert offered(there.tap("start-again")) == [1]
    there.tap("sender").tap("confirm-seats").settle()
    assert "3" in there.find("open-bid-0").text
    assert there.tap("tool-undo").settle().moves == 1  # the bid is known elsewhere


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_file_counts_as_sent(from_the_list):
    here = sender()
    if from_the_list:
        list_of(here).tap("export")
        here.reload()
    else:
        file_from(here)
        here.tap("close")
    assert here.settle().tap("tool-undo").settle().moves == 1


def test_a_backup_restores_its_owners_seat_even_after_a_link_has_come_first():
    here = sender()
    backup = list_of(here).tap("backup").downloads[0]
    for device in (None, opening(link_from(here)).device):
        again = importing(backup, device).send(Tap("go", f"match={match_id(here)}")).settle()
        assert "3" in again.find("open-bid-0").text


def test_two_far_players_share_a_device_behind_curtains():
    there = opening(link_from(sender("human,remote,remote"))).tap("take-seat-1").tap("add-seat")
    assert offered(there) == [2]
    sit(there, 2)
    assert seats(there) == ["remote", "human", "human"]
    assert (there.find("hand"), bool(there.find("lift-curtain"))) == (None, True)


def test_a_seat_is_changed_or_added_later_with_the_same_care():
    there = sit(opening(link_from(sender("human,remote,remote"))), 2)
    choice = Tap("go", f"seats={match_id(there)}")
    assert (offered(there.send(choice)), there.find("frame")) == ([2, 1], None)
    assert "will no longer play" in there.tap("take-seat-1").text
    assert seats(there.tap("confirm-seats").settle()) == ["remote", "human", "remote"]
    assert seats(sit(there.send(choice).tap("add-seat"), 2)) == ["remote", "human", "human"]


def test_the_sender_is_whoever_sent_this_link_and_passing_it_on_changes_nothing():
    second = sit(opening(link_from(sender("human,remote,remote"))), 1).play_on()
    third = opening(link_from(second))
    assert (offered(third), "comes from Obelix" in third.text) == ([2, 0], True)
    assert "Asterix has already played" in third.tap("take-seat-0").text
    assert offered(opening(list_of(third).tap("link").tap("share-anyway").shared)) == [2, 0]


@pytest.mark.slow
def test_a_whole_match_by_files_is_recorded_on_both_devices():
    here = Stage("?pace=0#setup=parlett").choose("players-2").choose("rounds-0")
    here.choose("name-0", "Al").choose("name-1", "Bo").choose("played-by-1", "remote").tap("start")
    there = sit(importing(file_from(here.play_on())), 1)
    while {here.state, there.state} != {"over"}:
        file = list_of(there.play_on()).tap("export").downloads[0]
        here, there = there, importing(file, here.device)
    records = [ProfileStore(stage.device).all() for stage in (here, there)]
    assert sorted((p.name, len(p.results)) for (p,) in records) == [("Al", 1), ("Bo", 1)]


def test_a_file_keeps_what_another_program_noted_in_it():
    save = json.loads(sender().saved())
    save["meta"] |= {"title": "Ours", "club": 7}
    meta = Match.from_json(sit(importing(json.dumps(save)), 1).saved()).meta
    assert (meta["title"], meta["club"]) == ("Ours", 7)


def quoted(link):
    return "\n".join("> > " + link[start : start + 50] for start in range(0, len(link), 50))


def dashed(link):
    return quote(link, safe="").replace("-", "%2D").replace("_", "%5F").replace("%", "-")


MAILED = {
    "encoded": lambda link: quote(link, safe=""),
    "redirect": lambda link: f"https://scan.example/?url={quote(link, safe='')}&data=05%7C1",
    "twice": lambda link: f"https://a.example/?link={quote('https://b.example/?q=' + quote(link))}",
    "dashed": lambda link: f"https://scan.example/v2/url?u={dashed(link)}&d=Dw",
    "fenced": lambda link: f"https://scan.example/v3/__{link.replace('#', '*')}__;Iw!!abc$",
    "quoted": quoted,
    "quoted on one line": lambda link: quoted(link).replace("\n", ""),
    "above a cut one": lambda link: f"Your turn: {link}\n\nYou wrote:\n> {link[:-30]}",
    "bare": lambda link: link.partition("link=")[2],
}


@pytest.mark.parametrize("mailer", MAILED)
def test_a_whole_link_is_accepted_however_it_was_mailed(mailer):
    pasted = MAILED[mailer](link_from(sender()))
    assert offered(Stage("#saves").choose("paste", pasted).tap("open-link")) == [1]


def test_an_address_whose_fragment_is_percent_encoded_opens():
    assert offered(opening(link_from(sender()).replace("=", "%3D"))) == [1]


def test_open_with_an_empty_field_says_so_and_stays_put():
    stage = Stage("#saves").tap("open-link")
    assert (stage.find("news").text, stage.address()[1]) == ("Paste a link first.", "saves")
