"""An owner's box in the page: loading it, keeping it, and its notes at the table."""

import json
from pathlib import Path

import pytest

from engine.rng import Rng
from sesterce import GAMES, Match, load_edition
from tests.boxes import edited_file, with_notes
from tests.helpers import until
from tests.page.stage import Memory, Stage
from ui.host import Tap
from ui.store.editions import EditionStore

RENAMED = ('name = "standard"', 'name = "Attic"')
SHORT = edited_file("cleocatra", RENAMED, ("goal = 23", "goal = 9"))
LONG = edited_file("cleocatra", RENAMED, ("goal = 23", "goal = 40"))


def loaded(file, game="cleocatra", language="en", device=None):
    return Stage(f"#box={game}", language, device=device).tap("load", file=file).settle()


def sources(stage):
    return [box.toml for box in EditionStore(stage.device).all()]


def goal_of_a_new_match(device):
    stage = Stage("?pace=0#setup=cleocatra", device=device).tap("start")
    return Match.from_json(stage.saved()).view(0).setup.edition.goal


def test_a_box_is_summarised_remembered_and_played():
    stage = loaded(SHORT)
    assert "Points for the last round: 9 Changed." in stage.find("summary").text
    assert stage.text.count("Changed") == 1
    assert stage.tap("play").find("box-in-use").text == "Your own: Attic"
    assert goal_of_a_new_match(stage.device) == 9
    assert Stage("#setup=egypt", device=stage.device).find("box-in-use").text == "Standard"


def test_the_summary_names_what_differs():
    file = edited_file(
        "company", ("force = 6", "force = 7\nnote = 'Twice'"), ('id = "idefix"', 'id = "rex"')
    )
    text = loaded(file, "company").find("summary").text
    assert "Changed: Asterix. Added: Dogmatix. Removed: Dogmatix." in text
    assert "Notes are shown, but not played: Asterix." in text


def test_the_standard_box_can_be_chosen_again_and_a_rematch_keeps_its_own():
    stage = loaded(SHORT).tap("play").tap("start")
    earlier = stage.address()[1].removeprefix("match=")
    stage.send(Tap("go", "box=cleocatra")).tap("box-standard", value="")
    assert goal_of_a_new_match(stage.device) == 23
    stage.send(Tap("go", f"setup=cleocatra&like={earlier}")).tap("start")
    assert Match.from_json(stage.saved()).view(0).setup.edition.goal == 9


def test_a_corrected_file_replaces_its_namesake_which_can_be_brought_back():
    stage = loaded(SHORT).tap("load", file=LONG)
    assert sources(stage) == [LONG.decode()]
    stage.tap("restore")
    assert (len(sources(stage)), goal_of_a_new_match(stage.device)) == (1, 9)


def test_a_box_is_forgotten_and_its_matches_still_open():
    stage = loaded(SHORT).tap("play").tap("start")
    match = stage.address()[1]
    stage.send(Tap("go", "box=cleocatra")).tap("forget")
    assert (sources(stage), goal_of_a_new_match(stage.device)) == ([], 23)
    assert Stage(f"?pace=0#{match}", device=stage.device).settle().state == "playing"
    assert goal_of_a_new_match(stage.tap("restore").device) == 9


@pytest.mark.parametrize(
    ("file", "english", "french"),
    [
        (SHORT.decode().encode("utf-16"), "“Save as”", "Enregistrer sous"),
        (b"format = 1\ngame = cleocatra", "Line 2 “game = cleocatra”", "Ligne 2"),
        (SHORT.replace(b"goal = 9", b"gaol = 9"), "The nearest is “goal”", "Le plus proche"),
        (edited_file("egypt"), "another game: Asterix in Egypt", "autre jeu"),
        (b"", "not an edition", "pas une édition"),
        (b" " * 600_000, "500 kB", "500 ko"),
    ],
    ids=["encoding", "syntax", "key", "game", "empty", "large"],
)
def test_a_bad_file_says_why_and_changes_nothing(file, english, french):
    for language, words in (("en", english), ("fr", french)):
        stage = loaded(LONG, language=language)
        before = dict(stage.device)
        assert words in stage.tap("load", file=file).settle().find("mistakes").text
        assert stage.device == before


def test_full_storage_is_told_and_the_box_is_still_played():
    device = Memory()
    device.full = True
    assert "cannot remember" in loaded(SHORT, device=device).find("box-news").text
    assert goal_of_a_new_match(device) == 9


def test_a_damaged_box_leaves_the_standard_one():
    device = loaded(SHORT).device
    [key] = [key for key in device if key.startswith("box:")]
    device[key] = device[key].replace("goal = 9", "goal = 0")
    assert "cannot be 0" in Stage("#box=cleocatra", device=device).settle().find("mistakes").text
    assert goal_of_a_new_match(device) == 23
    device[key] = device[key][:50]
    assert goal_of_a_new_match(device) == 23


def test_boxes_stored_by_an_earlier_release_are_read():
    stored = json.loads(Path(__file__).with_name("stored_boxes.json").read_bytes())
    assert goal_of_a_new_match(Memory(stored)) == 9


def backup_of(stage):
    return stage.send(Tap("go", "saves")).tap("backup").downloads[-1].encode()


def imported(file, device=None):
    return Stage("#saves", device=device).tap("import", file=file)


def test_a_backup_remembers_which_box_is_in_use():
    stage = loaded(SHORT).tap("load", file=LONG.replace(b"Attic", b"Cellar"))
    assert goal_of_a_new_match(imported(backup_of(stage)).device) == 40
    stage.send(Tap("go", "box=cleocatra")).tap("box-standard", value="")
    assert goal_of_a_new_match(imported(backup_of(stage)).device) == 23


def test_an_older_backups_box_waits_in_recently_deleted_and_can_swap_places():
    older = backup_of(loaded(SHORT))
    stage = imported(older, loaded(LONG).device).tap("import", file=older)
    assert "waits in Recently deleted" in stage.find("news").text
    assert (sources(stage), goal_of_a_new_match(stage.device)) == ([LONG.decode()], 40)
    assert len(stage.send(Tap("go", "deleted")).select("[data-act=restore]")) == 1
    stage.tap("restore-0")
    assert (sources(stage), goal_of_a_new_match(stage.device)) == ([SHORT.decode()], 9)
    Stage("#deleted", device=stage.device).tap("restore-0")
    assert goal_of_a_new_match(stage.device) == 40


def test_two_boxes_of_one_name_are_told_apart_and_a_file_replaces_both():
    device = Memory(loaded(SHORT).device | loaded(LONG).device)
    stage = Stage("#box=cleocatra", device=device)
    assert [e.text for e in stage.select(".box-choices label")][1:] == ["Attic (1)", "Attic (2)"]
    newest = SHORT.replace(b"goal = 9", b"goal = 11")
    assert sources(stage.tap("load", file=newest)) == [newest.decode()]
    assert len(stage.send(Tap("go", "deleted")).select("[data-act=restore]")) == 2


def test_a_rematch_uses_the_box_that_now_has_the_name():
    stage = loaded(SHORT).tap("play").tap("start")
    earlier = stage.address()[1].removeprefix("match=")
    stage.send(Tap("go", "box=cleocatra")).tap("load", file=LONG)
    stage.send(Tap("go", f"setup=cleocatra&like={earlier}")).tap("start")
    assert Match.from_json(stage.saved()).view(0).setup.edition.goal == 40


def test_a_box_that_cannot_be_kept_replaces_nothing():
    stage = loaded(SHORT)
    stage.device.room = stage.device.used()
    assert "cannot remember" in stage.tap("load", file=LONG).find("box-news").text
    assert SHORT.decode() in sources(stage)


def test_a_double_tap_forgets_one_box_which_comes_back_in_use():
    stage = loaded(LONG.replace(b"Attic", b"Cellar")).tap("load", file=SHORT)
    forget = stage.find("forget").tap
    assert len(sources(stage.send(forget).send(forget))) == 1
    assert stage.find("restore")
    stage.send(Tap("go", "deleted")).tap("restore-0")
    assert goal_of_a_new_match(stage.device) == 9


@pytest.mark.parametrize("game", GAMES)
def test_a_plain_cards_note_is_shown_at_the_table_and_in_the_rules(game):
    match = Match(game, 2, 3, first=0, edition=load_edition(with_notes(game, "Sing <b>{0}")))
    if game == "parlett":
        until(match, lambda m: "pirate" in (m.view(0).prize or "") and 0 in m.waiting_for())
    match.meta["seats"] = ["human", "easy"]
    stage, rng = Stage("?pace=0", match=match).settle(), Rng(1)
    for _tap in range(5):
        if "Note: Sing <b>{0}" not in stage.text:
            stage.send(rng.choice(stage.lit()).tap).settle()
    assert "Note: Sing <b>{0}" in stage.text
    rules = stage.tap("tool-help").settle()
    assert (
        "Note: Sing <b>{0}"
        in next(e for e in rules.elements if e.attributes.get("class") == "prose").text
    )
    assert "We have not checked" in rules.text


def test_a_plain_papyrus_can_be_discarded():
    file = with_notes("egypt", "Sing").replace(b"VVv~~~", b"VVv***").replace(b"VvV~", b"VvV*")
    match = Match("egypt", 2, 3, edition=load_edition(file))
    until(match, lambda m: m.view(0).papyri and m.waiting_for() == [0])
    match.meta["seats"] = ["human", "easy"]
    papyrus = match.view(0).papyri[0]
    stage = Stage("?pace=0", match=match).settle().tap(f"papyrus-{papyrus}").tap("use-discard")
    assert "Discard this card" in stage.status
    stage.tap("confirm").settle()
    assert (0, f"{papyrus} discard") in Match.from_json(stage.saved()).moves


def test_colours_that_we_do_not_know_get_hues_of_their_own():
    file = edited_file(
        "cleocatra", ('id = "blue"', 'id = "board"'), ('id = "green"', 'id = "teal"')
    )
    stage = loaded(file).tap("browse").settle()
    tiles = {
        e.attributes.get("class", "")
        for e in stage.elements
        if e.tag == "g" and "transform" in e.attributes
    }
    assert {"cleo-blue", "cleo-green"} <= tiles
    assert "cleo-board" not in stage.markup
