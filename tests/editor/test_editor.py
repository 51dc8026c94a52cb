"""Correcting a box in the page, as its owner would."""

import json

import pytest

from engine.edition import OWNER, PLAIN
from sesterce import GAMES, Match, load_edition
from tests.boxes import edited_file, with_notes
from tests.editor.hands import editor, playable, stored_text, words
from tests.page.stage import Memory, Stage
from ui.host import Tap
from ui.store.editions import EditionStore


def checked(stage):
    return stage.find("checked").text


def choices(stage, id):
    return [option.attributes["value"] or "" for option in stage.select(f"#{id} option")]


def with_a_draft():
    """Parlett's first two Romans are worth the same."""
    return editor("parlett", "romans-0").tap("set-copies-2").tap("more-value")


def test_opening_the_editor_stores_nothing():
    assert not editor("company", "characters-0").tap("close").settle().device


def test_a_card_is_redrawn_kept_and_played():
    stage = editor("company", "characters-0", "fr").tap("set-force-8")
    stage.choose("set-power-verb", "draw").choose("set-power-amount", "3")
    assert (stage.select("#preview .co-force")[0].text, words(stage)) == ("8", "Piochez 3 cartes.")
    stage.reload()
    assert words(stage) == "Piochez 3 cartes."
    stage.tap("close").settle().tap("play").tap("start")
    asterix = Match.from_json(stage.saved()).view(0).setup.edition.characters["asterix"]
    assert (asterix.force, asterix.power.verb, asterix.power.amount) == (8, "draw", 3)
    origins = dict(asterix.origins)
    assert (origins["force"], origins["power"], origins["name"]) == (OWNER, OWNER, "rulebook")


def test_a_sentence_offers_only_what_the_reader_takes():
    stage = editor("company", "characters-0").choose("set-power-verb", "call")
    assert (words(stage), stage.find("set-power-target-pick")) == ("Call a Roman.", None)
    stage.choose("set-power-target-types-0", "chief").choose("set-power-target-types-1", "hero")
    assert words(stage) == "Call a Roman (chief or hero)."
    assert "chief" not in choices(stage, "set-power-target-types-2")
    stage.choose("set-power-verb", "gain").choose("set-power-who", "everyone")
    assert words(stage.choose("set-power-what", "bonus")) == "Gain a bonus of your choice."
    assert choices(stage, "set-power-who") == ["self", "rival"]
    stage.tap("close").settle().tap("tab-albums").tap("piece-albums-0")
    assert "call" not in choices(stage, "set-rule-verb")
    assert "call" in choices(stage.choose("set-rule-moment", "played"), "set-rule-verb")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "group", "key"),
    [("company", "characters", "power-verb"), ("company", "characters", "condition-verb"),
     ("company", "albums", "rule-moment")],
)  # fmt: skip
def test_every_opening_of_a_sentence_has_words_and_can_be_played(game, group, key):
    stage = Stage(f"#edit={game}&piece={group}-9", "fr")
    for first in choices(stage, f"set-{key}"):
        stage.choose(f"set-{key}", first)
        for verb in choices(stage, "set-rule-verb"):
            stage.choose("set-rule-verb", verb)
        assert words(stage.settle())
        assert not stage.find("mistakes")


def test_what_the_vocabulary_cannot_say_becomes_a_note():
    stage = editor("egypt", "papyri-0").tap(f"set-effect-{PLAIN}")
    assert "data-lead" in stage.find("set-note").attributes
    assert words(stage.choose("set-note", "Sing <b>{0}")) == "Note: Sing <b>{0}"
    assert words(stage.choose("set-note", "")) == "Note: See the real card."
    assert words(stage.tap("set-effect-go")) == "Move 1 extra step."


def test_a_fourth_type_and_a_number_out_of_range_are_refused_in_words():
    stage = editor("company", "characters-0").tap("set-types-chief").tap("set-types-rebel")
    assert "3 at most" in stage.find("refusal").text
    stage = editor("parlett", "sets-0").choose("set-set_bonus-1", "25")
    assert "0 to 1000" in stage.choose("set-set_bonus-1", "2500").find("refusal").text
    assert playable(stage.tap("more-set_bonus"), "parlett").set_bonus == (0, 0, 25, 50, 100, 100)


def test_a_name_changes_in_the_pages_language_and_is_undone_at_once():
    stage = editor("parlett", "romans-0", "fr")
    for typed in ("Cuis", "", "M", "Marmiton "):
        stage.choose("set-name", typed)
    cook = playable(stage, "parlett").romans[0]
    assert (cook.name, cook.called) == (("Cook", "Marmiton"), ("the Cook", "le Marmiton"))
    assert playable(stage.tap("sheet-undo"), "parlett").romans[0].name.fr == "Cuisinier"
    assert playable(stage.tap("sheet-redo"), "parlett").romans[0].name.fr == "Marmiton"


def test_checking_counts_and_a_search_finds_what_is_left():
    stage = editor("company", language="fr").choose("search", "IDEFIX")
    assert [e.attributes["id"] for e in stage.select(".editor-tile")] == ["piece-characters-2"]
    stage.tap("piece-characters-2").tap("check").settle()
    assert stage.find("tab-characters").text == "Personnages 1/50"
    assert {o for _, o in playable(stage, "company").characters["idefix"].origins} == {OWNER}
    assert len(stage.tap("only-unchecked").select(".editor-tile")) == 49


@pytest.mark.slow
@pytest.mark.parametrize("game", ["parlett", "cleocatra", "egypt"])
def test_a_box_that_is_all_checked_has_no_fact_left_of_ours(game):
    stage = editor(game)
    for tile in stage.select(".editor-tile"):
        stage.send(tile.tap).tap("check").settle()
    assert "All checked" in stage.find("state").text
    facts = [line for line in stored_text(stage, game).splitlines() if not line.startswith("#")]
    assert not [line for line in facts if "reconstructed" in line or "rulebook" in line]


def test_cards_are_added_copied_and_removed():
    stage = editor("cleocatra").tap("add-colours").tap("set-id-brown").tap("copy")
    assert [c.id for c in playable(stage, "cleocatra").colours][5:] == ["brown", "red"]
    assert checked(stage) == "0 of 8 checked"
    remove = stage.find("remove").tap
    stage.send(remove).send(remove).settle()
    assert (stage.find("news"), stage.address()[1]) == (None, "edit=cleocatra")
    assert playable(stage, "cleocatra").colours[-1].name.en == "brown tile"
    assert stage.tap("undo").find("news").text == "Undone: Red tile."


@pytest.mark.parametrize("note", ["Left \\ right,\nor both", 'One\n"""two"""', "a\\n\nb", "a\x1bb"])
def test_the_copy_of_a_card_keeps_a_note_whose_signs_must_be_escaped(note):
    stage = editor("cleocatra", "colours-0", file=with_notes("cleocatra", note)).tap("copy")
    card, copy, *_others = playable(stage, "cleocatra").colours
    assert card.note.en == copy.note.en == " ".join(note.split())


def test_a_roman_whom_a_pirate_frees_stays_until_the_pirate_is_changed():
    stage = editor("parlett", "romans-8").tap("remove")
    assert "The Pirate who frees the Decurion" in stage.find("refusal").text
    assert not stage.device


def test_a_draft_shows_each_mistake_on_its_cards_and_matches_use_the_last_playable_box():
    stage = with_a_draft().tap("close").settle()
    stage.reload()
    wrong = stage.select(".editor-tile.wrong")
    assert [e.attributes["id"] for e in wrong] == ["piece-romans-0", "piece-romans-1"]
    assert "Two kinds of Roman are worth 2" in wrong[0].text
    assert "cannot be played yet" in stage.tap("play").tap("send").find("news").text
    assert (playable(stage, "parlett").romans[0][1:3], stage.downloads) == ((1, 2), [])
    assert Stage("#box=parlett", device=stage.device).find("draft")
    stage.tap("piece-romans-1").tap("fewer-value").tap("close").settle().tap("send")
    assert [r.value for r in load_edition(stage.downloads[0].encode()).romans[:2]] == [2, 1]
    assert len(stage.device) == 2  # the box, and that it is in use


def test_a_draft_travels_in_the_backup_and_a_damaged_one_is_left_out():
    stage = with_a_draft()
    backup = stage.send(Tap("go", "saves")).tap("backup").downloads[-1]
    other = Stage("#saves").tap("import", file=backup.encode())
    assert stored_text(other, "parlett") == stored_text(stage, "parlett")
    damaged = json.dumps(json.loads(backup) | {"editions_in_draft": [7]})
    other = Stage("#saves").tap("import", file=damaged.encode())
    assert stored_text(other, "parlett") == playable(stage, "parlett").source


def test_a_draft_goes_and_comes_back_with_its_box():
    stage = with_a_draft().send(Tap("go", "box=parlett")).tap("forget")
    assert not editor("parlett", device=stage.device).find("mistakes")
    assert editor("parlett", device=stage.tap("restore").device).find("mistakes")


def test_a_match_keeps_its_version_and_says_that_the_box_has_changed():
    stage = editor("cleocatra", "tokens-0").choose("set-goal", "9").tap("close").settle()
    first = playable(stage, "cleocatra").version
    match = stage.tap("play").tap("start").address()[1]
    assert not stage.settle().tap("tool-help").find("other-version")
    later = editor("cleocatra", "tokens-0", device=stage.device).choose("set-goal", "40")
    rules = Stage(f"?pace=0#{match}", device=stage.device).settle().tap("tool-help")
    assert "has 9 points" in rules.text
    told = rules.find("other-version").text
    assert first in told
    assert playable(later, "cleocatra").version in told
    assert first in Stage("#deleted", device=stage.device).text


def test_an_owners_comments_survive_even_the_key_that_they_stood_beside():
    mine = 'power = { verb = "knock_out", target = { camp = "roman", pick = "strongest" } }'
    file = edited_file(
        "company", ("force = 6", "# worn\nforce = 6 # or 8?"), (mine, f"{mine} # hm")
    )
    stage = editor("company", "characters-0", file=file).tap("set-force-8")
    text = stored_text(stage.choose("set-power-verb", ""), "company")
    assert "# worn\nforce = 8 # or 8?\n" in text
    assert "# hm\n" in text
    assert text.partition('id = "obelix"')[2] == file.decode().partition('id = "obelix"')[2]


def test_the_map_is_painted_by_cell_and_by_stroke():
    stage = editor("egypt", "board-0").tap("brush-papyrus").tap("cell-3-0").tap("brush-sand")
    stage.tap("lens", arg="0.5 0.7 0").send(Tap("drag", "1.4 0.7 0"))
    rows = playable(stage, "egypt").map
    assert (rows[0][:8], rows[3][:8]) == ("VVV*~~~~", "~~~....~")
    assert playable(stage.tap("sheet-undo"), "egypt").map[3][:8] == "~" * 8
    stage.tap("whole-map", arg="1 1 0").send(Tap("drag", "0.1 0.1 0"))
    assert stage.find("cell-6-4").attributes["aria-label"] == "t14, The Palace"
    assert "The Palace must be one rectangle" in stage.tap("cell-6-4").find("painter").text
    stage.tap("brush-palace").tap("cell-6-4").tap("more-columns").tap("fewer-rows")
    assert (len(rows := playable(stage, "egypt").map), len(rows[0])) == (13, 21)


def test_another_tabs_change_is_not_overwritten():
    stage = editor("cleocatra", "tokens-0").choose("set-goal", "9")
    editor("cleocatra", "tokens-0", device=stage.device).choose("set-goal", "40")
    assert "another tab" in stage.tap("set-rescuers-2").find("news").text
    assert (playable(stage, "cleocatra").goal, len(EditionStore(stage.device).all())) == (40, 1)


def test_full_storage_is_told_and_spares_the_box_that_was_kept():
    stage = editor("cleocatra", "tokens-0").choose("set-goal", "9")
    kept, stage.device.room = stored_text(stage, "cleocatra"), stage.device.used()
    stage.choose("set-goal", "10").choose("set-goal", "11")
    assert "cannot remember" in stage.find("state").text
    lasting = Memory({k: text for k, text in stage.device.items() if stage.device.is_kept(k)})
    assert [box.toml for box in EditionStore(lasting).all()] == [kept]


@pytest.mark.parametrize("game", GAMES)
def test_a_second_box_gets_a_name_of_its_own(game):
    stage = editor(game).choose("box-name", "My box 2").choose("box-name", "My box")
    stage.send(Tap("go", f"box={game}")).tap("box-standard", value="")
    assert editor(game, device=stage.device).find("box-name").attributes["value"] == "My box 2"


def test_a_box_is_tried_from_above_its_cards_and_the_trial_folds_away():
    stage = editor("cleocatra").tap("show-trial")
    assert stage.select("#trial-paper:has(#trial-progress) ~ #shelf")
    assert not stage.tap("show-trial").settle().find("trial")
