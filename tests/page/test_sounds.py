"""Which sounds and vibrations a table gives, and when it gives none."""

import pytest

from engine.games.parlett.events import BidSealed
from sesterce import Match
from tests.helpers import finished, history_of, near_the_end
from tests.page.stage import Stage
from ui import sounds
from ui.host import Tap
from ui.tables import TABLES, sound_of


def table(**options):
    match = Match("parlett", 2, seed=1)
    match.meta["seats"] = ["human", "easy"]
    match.play(1, "bid 2")
    stage = Stage("?pace=1", match=match, **options).settle()
    assert (stage.sounds, stage.buzzes) == ([], [])
    return stage


def test_each_beat_and_a_refusal_have_their_own_sound_and_some_a_buzz():
    stage = table().tap("hand-10").settle()
    assert len(set(stage.sounds)) >= 3
    assert stage.tap("hand-10").sounds[-1] == "refusal"
    assert stage.buzzes[-1] == sounds.REFUSAL.buzz


def test_a_skip_plays_one_sound_at_most():
    stage = table().tap("hand-10")
    stage.sounds.clear()
    assert stage.tap("status").scene.beat is None
    assert len(stage.sounds) <= 1


@pytest.mark.parametrize("setting", ["sound", "vibration"])
def test_sound_and_vibration_are_turned_off_separately(setting):
    stage = table().tap("tool-menu").choose(f"{setting}-off").tap("close").settle()
    stage.tap("hand-10").settle()
    assert (bool(stage.sounds), bool(stage.buzzes)) == (setting != "sound", setting != "vibration")


def test_an_embed_is_silent_until_asked_and_never_vibrates():
    stage = table()
    stage.embed = "a frame"
    assert stage.tap("hand-10").settle().sounds == []
    assert not stage.tap("tool-menu").find("vibration-on")
    stage.choose("sound-on").tap("close").settle()
    assert stage.tap("hand-9").settle().sounds
    assert stage.buzzes == []
    assert "sound" not in stage.device


def test_a_device_with_no_motor_has_no_setting_for_it():
    stage = table()
    stage.can_vibrate = False
    assert not stage.tap("tool-menu").find("vibration-on")


def test_a_game_chooses_its_sound_without_the_secret(monkeypatch):
    monkeypatch.setattr("ui.tables.parlett.sounds.sound_of", lambda event, _setup: event)
    assert sound_of(BidSealed(0, 9), Match("parlett", 2, 1).view(0).setup).bid is None


def test_the_winner_hears_a_fanfare_the_loser_a_kind_tune_and_a_later_visit_neither():
    heard = {}
    for seats in (["human", "easy"], ["easy", "human"]):
        stage = Stage("?pace=0", match=near_the_end("egypt", seats, 1)).settle()
        if stage.state != "over":
            last_move = finished("egypt", level="normal").moves[-1][1]
            stage.send(Tap("play", last_move, stage.scene.token)).settle()
        heard[seats.index("human") in Match.from_json(stage.saved()).winners()] = stage.sounds[-1]
        stage.sounds.clear()
        stage.reload()
        assert stage.settle().tap("ledger").sounds == []
    assert heard == {True: "win", False: "kind ending"}


@pytest.mark.parametrize("game", TABLES)
def test_every_sound_is_short_and_can_be_built(game):
    match = finished(game, 3)
    setup = match.view(None).setup
    heard = {sound_of(event, setup) for event in history_of(match).events(None)} - {None}
    assert len(heard) >= 3
    for sound in [*heard, sounds.WIN, sounds.KIND_ENDING, sounds.YOUR_TURN, sounds.REFUSAL]:
        for voice in sound.voices:
            assert 0 < voice.attack < voice.length <= 1.5 - voice.at, sound.name
            assert 0 < voice.level <= 3, sound.name
            assert 30 < voice.hertz < 12000, sound.name


def test_notes_are_in_concert_pitch():
    assert [round(sounds.note(name)) for name in ("A4", "C4", "F#5", "Bb3")] == [440, 262, 740, 233]
