"""The sound of each event: stone on sand, a harp, and the cats."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.cleocatra import events
from ui import sounds
from ui.sounds import CHEER, THUMP, TICK, Noise, Sound, bell, drum, horn, knock, note, pluck, thud

_LANDING = 420  # milliseconds, until a gliding piece is down
_LEAP = 0.18  # seconds between two cats
_SCALE = ("D4", "F#4", "A4", "D5")
_MEWS = (1, 1.25, 0.85, 1.5)


def _rescue(cats: int) -> Sound:
    """Each cat mews as it leaps, over a harp that climbs."""
    voices: sounds.Voices = ()
    for cat in range(cats):
        at = cat * _LEAP
        voices += pluck(at, note(_SCALE[cat]), level=0.6) + sounds.mew(at, _MEWS[cat], 0.6)
    ending = bell(cats * _LEAP + 0.15, note("A5"), 0.5, 0.5)
    return Sound(f"rescue of {cats}", voices + ending, TICK, delay=100)


_RESCUES = {cats: _rescue(cats) for cats in range(1, len(_SCALE) + 1)}
_SAND = Noise(0, 0.42, 700, 1500, 0.7, 0.15)
_SOUNDS = {
    events.TileDrawn.code: Sound(
        "tile drawn", sounds.card(pitch=0.6) + bell(0.12, note("D6"), 0.3, 0.3)
    ),
    events.TilePlaced.code: Sound("tile laid", thud(0, 1.5, 0.6) + knock(0, 0.8), TICK, _LANDING),
    events.TileMoved.code: Sound("tile slid", (_SAND, *thud(0.42, 1.5, 0.5), *knock(0.42, 0.7))),
    events.RescuerPlaced.code: Sound(
        "steps", knock(0, 1.3, 0.5) + knock(0.12, 1.55, 0.7), delay=200
    ),
    events.RescuersSwapped.code: Sound(
        "swap", sounds.whoosh(level=0.6) + pluck(0.1, note("A4")) + pluck(0.28, note("Eb4"))
    ),
    events.InspectorPlaced.code: Sound("stamp", drum(0, 0.8) + knock(0, 0.55), THUMP, 520),
    events.BonusGranted.code: Sound(
        "bonus",
        bell(0, note("D5"))
        + bell(0.1, note("F#5"))
        + bell(0.2, note("Bb5"))
        + bell(0.3, note("A5")),
    ),
    events.PlayerBlocked.code: Sound("blocked", sounds.mew(pitch=0.6)),
    events.GoalReached.code: Sound(
        "last round",
        drum(level=0.7)
        + horn(0, note("D4"), 0.22)
        + horn(0.2, note("Eb4"), 0.22)
        + horn(0.4, note("F#4"), 0.22)
        + drum(0.6, level=0.7)
        + horn(0.6, note("A4"), 0.8),
        CHEER,
    ),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    if isinstance(event, events.CatsRescued):
        return _RESCUES[len(event.tiles)]
    return _SOUNDS.get(event.code)
