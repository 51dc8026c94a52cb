"""The score pad, used as at a real table."""

import json

import pytest

from engine.match_info import HUMAN
from sesterce import load_edition
from tests.boxes import edited_file
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from ui.host import Tap
from ui.store.editions import EditionStore, StoredEdition
from ui.store.profiles import ProfileStore

OWN_BOX = edited_file("parlett", ('"standard"', '"Attic"'), ("value = 15", "value = 40"))


def use_box(device, file):
    editions, box = EditionStore(device), StoredEdition.of(load_edition(file))
    editions.add(box)
    editions.use("parlett", box)


def new_pad(names=("Ann", "Bob"), device=None, language="en"):
    stage = Stage("#pad", language, device=device).choose(f"players-{len(names)}")
    for seat, name in enumerate(names):
        stage.choose(f"name-{seat}", name)
    return stage.tap("start")


def take(stage, *cards):
    for card in cards:
        stage.tap(f"add-{card}")
    return stage


def totals(stage):
    rows = stage.tap("totals").select("#standings tbody tr")
    return [[int(cell.text()) for cell in row.node.css("td")] for row in rows]


def records(stage):
    return {p.name: p.tally("parlett") for p in ProfileStore(stage.device).all()}


def captures_by_round(match):
    rounds = []
    for _move, code, values in match.events(None):
        if code == "round_started":
            rounds.append([[] for _score in match.scores()])
        elif code in ("card_won", "idefix_chose"):
            rounds[-1][values.get("receiver", values["seat"])].append(values["card"])
        elif code == "last_cards_drawn":
            rounds[-1][values["seat"]] += values["cards"]
    return rounds


@pytest.mark.slow
@pytest.mark.parametrize(("players", "file"), [(2, OWN_BOX), (5, None)], ids=["own", "standard"])
def test_the_pad_agrees_with_a_finished_match(players, file):
    device, names = Memory(), "ABCDE"[:players]
    if file:
        use_box(device, file)
    match = finished("parlett", players, level="random", edition=file and load_edition(file))
    stage = new_pad(names, device)
    for seats in captures_by_round(match):
        for cards in seats:
            for card in cards:
                stage.send(Tap("add", card))
            stage.tap("next")
        if stage.find("next"):
            stage.tap("next")
    rounds = [e.values["points"] for e in match.events(None) if e.code == "round_scored"]
    assert totals(stage) == [[*row] for row in zip(*rounds, match.scores(), strict=True)]
    won = {name: (seat in match.winners(), 1) for seat, name in enumerate(names)}
    assert records(stage.tap("record")) == won


def test_the_sum_shows_sets_and_escapes():
    stage = take(new_pad(), "centurion", "centurion", "caesar", "pirate_highest")
    assert "Romans 35 + sets 20 − Pirates 15 = 40" in stage.find("sum").text
    assert stage.spoken[-1].endswith("Ann: 40 points")


def test_more_copies_than_the_box_holds_are_refused_until_the_next_round():
    stage = take(take(new_pad(), *["centurion"] * 3).tap("next"), "centurion", "centurion")
    assert "the box has only 4. Taken by Ann (3) and Bob (1)." in stage.find("news").text
    take(stage.tap("round-2"), "centurion", "pirate_lowest", "pirate_lowest")
    assert "the box has only one" in stage.find("news").text
    assert totals(stage) == [[80, 0, 80], [10, 0, 10]]


def test_a_wrong_tap_is_put_back_or_undone_on_its_own_page():
    stage = take(new_pad(), "caesar", "centurion", "centurion").tap("remove-centurion")
    assert stage.find("points").text == "25 points"
    stage.tap("round-3").tap("undo")
    assert (stage.address()[1][-16:], stage.find("points").text) == (
        "round=1&player=1",
        "55 points",
    )
    assert stage.tap("undo").tap("undo").tap("undo").find("points").text == "0 points"
    assert "nothing to undo" in stage.tap("undo").find("news").text


def test_a_reload_keeps_the_cards_and_the_place_and_two_tabs_lose_nothing():
    stage = take(new_pad().tap("round-2").tap("player-2"), "caesar")
    take(Stage("#" + stage.address()[1], device=stage.device), "centurion")
    take(stage, "centurion").reload()
    assert "Bob" in stage.find("asked").text
    assert totals(stage) == [[0, 0, 0], [0, 55, 55]]


def test_a_result_counts_once_follows_corrections_and_can_be_taken_out():
    stage = take(new_pad(), "centurion").tap("totals")
    other_tab = Stage("#" + stage.address()[1], device=stage.device)
    stage.tap("record")
    profiles = ProfileStore(stage.device)
    profiles.rename(profiles.find("Ann"), "Anna")
    other_tab.tap("record")
    assert records(stage) == {"Anna": (1, 1), "Bob": (0, 1)}
    assert profiles.find("Bob").tally("parlett", HUMAN) == (0, 1)
    take(stage.tap("round-1").tap("player-2"), "caesar")
    assert records(stage) == {"Anna": (0, 1), "Bob": (1, 1)}
    assert records(stage.tap("totals").tap("record")) == {"Anna": (0, 0), "Bob": (0, 0)}


def test_nameless_players_are_asked_for_names_which_stay_text():
    stage = take(take(new_pad(("", "")), "centurion").tap("next"), "centurion")
    assert records(stage.tap("totals").tap("record")) == {}
    stage.choose("name-0", "<b>{n}").tap("record")
    assert stage.find("leaders").text == "<b>{n} and Obelix are in the lead."
    assert records(stage) == {"<b>{n}": (1, 1)}


def test_a_new_pad_keeps_the_old_one_and_a_deleted_one_comes_back():
    stage = take(new_pad(), "caesar").tap("totals").tap("new-pad")
    stage.clock += 1000
    assert totals(stage.tap("start")) == [[0], [0]]
    assert "0 rounds of 4" in stage.tap("new-pad").find("go-on").text
    stage.tap("delete-1").tap("restore-1").tap("delete-1")
    deleted = Stage("#deleted", device=stage.device)
    assert "Score pad Ann and Bob" in deleted.text
    deleted.tap("restore-0")
    assert totals(Stage("#pad", device=stage.device).tap("open-1")) == [[15, 15], [0, 0]]


def test_a_pad_keeps_its_box_until_it_is_counted_again_with_one_that_fits():
    stage = take(new_pad(), "caesar")
    use_box(stage.device, edited_file("parlett", ('id = "caesar"', 'id = "julius"')))
    assert "nothing has changed" in stage.tap("totals").tap("use-box").find("news").text
    use_box(stage.device, OWN_BOX)
    assert totals(stage)[0] == [15, 15]
    assert totals(stage.tap("use-box"))[0] == [40, 40]


def test_a_backup_carries_pads_and_never_puts_one_back_in_time():
    stage = take(new_pad(), "caesar")
    old = Stage("#saves", device=stage.device).send(Tap("backup")).downloads[0].encode()
    take(stage, "centurion")
    new = Stage("#saves", device=stage.device).send(Tap("backup")).downloads[0].encode()
    elsewhere = Stage("#saves")
    for file in (old, new, old):
        elsewhere.send(Tap("import", file=file))
    assert totals(Stage("#pad", device=elsewhere.device).tap("open-0"))[0] == [25, 25]


def test_a_correction_that_comes_in_a_backup_reaches_the_records():
    stage, backups = take(new_pad(), "centurion").tap("totals").tap("record"), []
    backups += Stage("#saves", device=stage.device).send(Tap("backup")).downloads
    take(stage.send(Tap("round", "1")).send(Tap("player", "2")), "caesar")
    backups += Stage("#saves", device=stage.device).send(Tap("backup")).downloads
    elsewhere = Stage("#saves")
    for file in (*backups, backups[0]):
        elsewhere.send(Tap("import", file=file.encode()))
    assert records(elsewhere) == records(stage) == {"Ann": (0, 1), "Bob": (1, 1)}


def test_the_records_follow_an_older_pad_that_is_restored():
    stage, elsewhere = take(new_pad(), "centurion").tap("totals").tap("record"), Stage("#saves")
    backups = Stage("#saves", device=stage.device).send(Tap("backup")).downloads
    take(stage.send(Tap("round", "1")).send(Tap("player", "2")), "caesar")
    backups += Stage("#saves", device=stage.device).send(Tap("backup")).downloads
    for file in backups:
        elsewhere.send(Tap("import", file=file.encode()))
    deleted = Stage("#deleted", device=elsewhere.device)
    deleted.send(deleted.select("[data-act=restore]")[0].tap).settle()
    assert records(deleted) == {"Ann": (1, 1), "Bob": (0, 1)}


@pytest.mark.parametrize("detour", [["box=parlett"], ["box=parlett", "edit=parlett"]])
def test_changing_the_box_leads_back_to_the_pad_with_its_names(detour):
    stage = Stage("#pad").choose("name-0", "Ann").send(Tap("go", detour[0])).settle()
    stage.tap("load", file=OWN_BOX)
    for address in detour[1:]:
        stage.send(Tap("go", address)).settle()
    assert stage.find("play").text.startswith("Count")
    assert "Attic" in stage.tap("play").settle().find("pad-box").text
    assert stage.find("name-0").attributes["value"] == "Ann"


def test_full_storage_is_told_of_and_counting_goes_on():
    stage = new_pad()
    stage.device.full = True
    assert "Will be lost" in take(stage, "caesar").text
    assert totals(stage)[0] == [15, 15]


STORED = {
    "format": 1,
    "game": "parlett",
    "id": "pad-1",
    "names": ["Ann", ""],
    "rounds": [[["caesar"], ["centurion"]], [[], []], [[], []], [[], []]],
    "box": None,
    "changed_at": 5,
}


def stored(**changes):
    return Stage("#pad=pad-1", device=Memory({"pad:pad-1": json.dumps(STORED | changes)}))


def test_format_1_opens():
    assert totals(stored()) == [[15, 15], [10, 10]]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": 2}, "newer"),
        ({"names": ["Ann"]}, "damaged"),
        ({"rounds": [[["caesar"], ["caesar"]]] * 4}, "damaged"),
        ({"rounds": [[["nobody"], []]] * 4}, "damaged"),
        ({"rounds": [[[3], []]] * 4}, "damaged"),
        ({"box": "x ="}, "damaged"),
    ],
)
def test_a_pad_that_cannot_be_opened_says_why_and_stays_listed(changes, words):
    stage = stored(**changes).settle()
    assert words in stage.text
    assert Stage("#pad", device=stage.device).find("delete-0")


@pytest.mark.parametrize("page", ["", "#rules=parlett", "#setup=parlett"])
def test_the_game_leads_to_the_pad(page):
    assert len(Stage(page).select('a[href="#pad"]')) == 1
