"""The drawings, moments, log and finale of `company`."""

import re
from pathlib import Path

import pytest

from engine.formats.edition_files import built_in_edition
from engine.games.company import events
from engine.games.company.components import CAMPS, TOKENS, TYPES
from engine.games.company.game import GAME
from sesterce import Match
from tests.company.positions import Table
from tests.helpers import finished
from tests.page.stage import Stage, templates
from ui.tables import company
from ui.tables.company.finale import FINALE
from ui.tables.company.pieces import emblems
from ui.tables.company.pieces.faces import face

BOX = built_in_edition(GAME)
DRAWINGS = "".join(path.read_text("utf-8") for path in Path(company.__path__[0]).rglob("*.svg"))
DRAWN = re.findall(r'id="co-([\w-]+)"', DRAWINGS)


def tap(stage, *controls):
    for control in controls:
        stage.settle().tap(control)
    return stage


def test_each_character_and_album_has_a_drawing_of_its_own():
    cards = {emblems.of_character(card.id, card.camp) for card in BOX.characters.values()}
    horizons, landmarks = map(set, zip(*map(emblems.of_album, BOX.albums), strict=True))
    assert (len(cards), len(landmarks)) == (len(BOX.characters), len(BOX.albums))
    assert cards | horizons | landmarks <= {*DRAWN}


def test_every_drawing_that_is_used_exists_once():
    used = {*re.findall(r'href="#co-([\w-]+)"', DRAWINGS), *CAMPS, *TOKENS, *TYPES}
    assert used | {"card", "bonus", "helmet"} <= {*DRAWN}
    assert len(DRAWN) == len({*DRAWN})


def test_an_owners_characters_and_albums_get_general_drawings():
    assert emblems.of_character("oak", "roman") == "roman"
    assert {*emblems.of_album("the_secret_weapon")} <= {*DRAWN}


@pytest.mark.parametrize(
    ("card", "condition", "power"),
    [
        ("obelix", "\N{MINUS SIGN}1 boar", "K.O. legionary"),
        ("goudurix", None, "Draw 3"),
        ("cetautomatix", None, "Rival \N{MINUS SIGN}1 fish"),
        ("tullius_octopus", "Needs legionary centurion", None),
        ("numerobis", None, "Eliminate ≤3"),
    ],
)
def test_a_small_card_gives_the_gist_of_its_text(show, card, condition, power):
    show(Table(card))
    gists = face(BOX, card).condition_gist, face(BOX, card).power_gist
    told = [gist and " ".join([gist.text, *gist.emblems, gist.limit]).strip() for gist in gists]
    assert told == [condition, power]


def test_a_card_picked_from_a_full_hand_is_drawn_again_to_be_read(show):
    stage = tap(show(Table("brutus cesar pepe idefix", "baba")), "hand-brutus-0")
    assert face(BOX, "brutus").power in stage.select("#picked-card .co-text")[0].text


def test_a_held_card_is_read_in_full_without_its_name_in_the_address(show):
    stage = tap(show(Table("brutus cesar", "baba", a_roman="joligibus")), "bonus", "confirm")
    reading = stage.settle().find("hand-cesar-0").tap
    assert (reading.act, "cesar" in reading.arg) == ("show", False)
    assert face(BOX, "cesar").power in stage.send(reading).select("dialog")[0].text


def test_a_player_is_pulled_towards_the_goal_by_their_force(show):
    stage = show(Table("brutus", "baba", a_gaul="asterix", a_roman="joligibus"))
    pulls = [team.attributes["style"] for team in stage.select("#spine-0 .co-team")]
    assert pulls == ["--pulled: 0.4", "--pulled: 0.2"]
    own, rival = ("".join(tally.text.split()) for tally in stage.select("#spine-0 .co-tally"))
    assert (own, rival) == ("You6/15", f"{stage.scene.players[1].name}3/15")


def test_a_bots_plaque_names_its_level(show):
    assert "Easy bot" in show(Table("brutus", "baba")).find("seat-1").text


def play_on_to(stage, beat):
    while not (stage.scene.beat and stage.scene.beat.code == beat):
        assert stage.step()
    return stage


@pytest.mark.parametrize(
    ("taps", "beat", "thrown"),
    [
        ("bonus confirm token-fish fighter-1", "knocked_out", "fish"),
        ("bonus confirm token-potion fighter-2", "potion_given", "potion"),
        ("bonus confirm token-boar fighter-3", "revived", "boar"),
        ("hand-asterix-0 land-0 fighter-1", "knocked_out", "asterix"),
    ],
)
def test_what_acts_on_a_character_is_thrown_at_it(show, taps, beat, thrown):
    table = Table("asterix", "baba", a_roman="joligibus", a_gaul="idefix -pepe")
    stage = play_on_to(tap(show(table, pace=1), *taps.split(), "confirm"), beat)
    assert stage.select(f".flier .co-thrown.{thrown}")
    assert stage.select(f"#{taps.split()[-1]}.{beat}")
    assert not stage.settle().select(".flier")


def test_a_won_album_is_cheered_on_the_table_and_its_helmets_fly_to_the_score(show):
    table = Table(
        "aplusbegalix", "baba", a_gaul="obelix pepe", a_roman="joligibus aerobus -cornedurus"
    )
    stage = tap(show(table, pace=1), "hand-aplusbegalix-0", "land-0", "confirm")
    assert play_on_to(stage, "album_won").find("takings").text.split() == [
        "15",
        "+1",
        "+3",
        "=",
        "19",
    ]
    assert "".join(stage.select("#victor .co-prize")[0].text.split()) == "Hooray!+19"
    assert len(stage.select(".flier .co-thrown")) == 2
    assert not stage.select("dialog")
    assert "+15" in stage.settle().tap("seat-0").select("dialog")[0].text


def test_a_rivals_win_is_shown_but_not_cheered():
    match = Match("company", 2, 1)
    match.meta["seats"] = ["easy", "easy"]
    stage = play_on_to(Stage("?pace=1", match=match), "album_won")
    won = stage.scene.beat
    told = " ".join(stage.select("#victor .co-prize span")[0].text.split())
    assert told == f"{stage.scene.players[won.seat].name} wins"
    assert stage.select(f"#victor .bust.seat-{won.seat} [aria-label=Bot]")


def test_a_turn_that_pays_for_its_card_is_one_entry_of_the_log(show):
    stage = tap(show(Table("cesar", "baba"), humans=2), "lift-curtain", "hand-cesar-0", "land-1")
    tap(stage, "token-legionary", "confirm").settle()
    entries = [entry.text.replace("\N{SOFT HYPHEN}", "") for entry in stage.select(".log-entry")]
    assert ["Lutetia plays Julius Caesar." in entry for entry in entries] == [True]


def test_the_finale_quotes_only_what_its_line_of_the_log_shows():
    templates()
    match = finished("company", 3)
    match.meta["seats"] = ["human", "easy", "easy"]
    scene = Stage("?pace=0", match=match).settle().scene
    assert [*FINALE.tallies(scene)][-1].scores == tuple(match.scores())
    feats = [(seat, feat) for seat in range(3) for feat in FINALE.feats(scene, seat)]
    assert feats
    for seat, (words, line) in feats:
        event = scene.log[line]
        assert event.seat == seat
        if isinstance(event, events.AlbumWon):
            assert BOX.albums[event.album].name.en in words
