"""The sound of each event."""

from engine.events import Event
from engine.game import Setup
from engine.games.parlett import events
from engine.games.parlett.components import Box
from ui.moments import SLAM
from ui.sounds import (
    CHEER,
    THUMP,
    TICK,
    Noise,
    Sound,
    Tone,
    Voices,
    bubble,
    card,
    clang,
    coin,
    drum,
    horn,
    note,
    pluck,
    splash,
    whoosh,
)


def _sniff(at: float) -> Voices:
    return (Noise(at, 0.09, 2200, 4200, level=1.3, attack=0.04),)


def _yap(at: float, pitch: float = 1) -> Voices:
    return (
        Tone(at, 0.13, 760 * pitch, 380 * pitch, "sawtooth", 0.6, 0.012, 1900),
        Noise(at, 0.07, 1200 * pitch, level=0.6),
    )


def _tune(*notes: str, gap: float) -> Voices:
    """Notes on the camp's horn, one after another."""
    return tuple(voice for n, name in enumerate(notes) for voice in horn(n * gap, note(name), 0.3))


_SEAL = Sound("bid", card())
_SLAM = Sound("bids shown", drum() + drum(0.03, 1.4, 0.5), THUMP, SLAM)
_POTIONS = Sound(
    "potions", _SLAM.voices + bubble(0.55) + bubble(0.68, 1.25) + bubble(0.8, 1.6), THUMP, SLAM
)
_HAUL = Sound("haul", whoosh() + clang(0.36, level=0.7) + coin(0.95), TICK)
_PIRATE = Sound(
    "pirate",
    splash() + pluck(0.3, note("E4")) + pluck(0.5, note("Eb4")) + pluck(0.7, note("A3"), 0.6),
    THUMP,
)
_SNIFF = Sound("sniff", _sniff(0.3) + _sniff(0.45) + _sniff(0.6) + _yap(0.95), TICK)
_SQUABBLE = Sound("dogs", _yap(0) + _yap(0.16, 0.75) + _yap(0.36, 1.15))
_SOUNDS = {
    events.RoundStarted.code: Sound("round", _tune("G3", "C4", "E4", gap=0.14)),
    events.BidSealed.code: _SEAL,
    events.IdefixLooks.code: _SNIFF,
    events.IdefixReturned.code: _SQUABBLE,
    events.IdefixLeftAlone.code: Sound("whine", (Tone(0, 0.5, 1100, 700, "triangle", 0.5, 0.1),)),
    events.LastCardsDrawn.code: Sound("draw", card() + card(0.15, 1.1) + card(0.3, 1.2), TICK),
    events.RoundScored.code: Sound(
        "tally", _tune("C4", "E4", "G4", "C5", gap=0.17) + coin(1), CHEER
    ),
}


def sound_of(event: Event, setup: Setup[Box]) -> Sound | None:
    match event:
        case events.BidsShown():
            return _POTIONS if event.decided_by in ("potions", "marker") else _SLAM
        case events.CardWon() | events.IdefixChose():
            return _HAUL if event.card in setup.edition.values else _PIRATE
    return _SOUNDS.get(event.code)
