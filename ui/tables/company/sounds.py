"""The sound of each event. What is thrown is heard as it lands."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.company import events
from engine.games.company.components import HELMETS
from ui.moments import FLIGHT
from ui.sounds import (
    CHEER,
    THUMP,
    TICK,
    Noise,
    Sound,
    Tone,
    bubble,
    card,
    clang,
    coin,
    drum,
    horn,
    note,
    pluck,
    slap,
    thud,
    whoosh,
)

_CREAK = (Tone(0.2, 0.3, 95, to=150, wave="sawtooth", level=0.35, attack=0.08, cutoff=700),)
_BIRDS = tuple(Tone(0.25 + 0.13 * n, 0.09, 2300, to=3000, level=0.25) for n in range(3))
_GRUNTS = tuple(
    Tone(at, 0.13, 130, to=80, wave="sawtooth", level=0.6, cutoff=600) for at in (0, 0.17)
)
_CROWD = (Noise(0.1, 1.2, 900, to=1400, level=0.4, attack=0.3),)
_FANFARE = (
    horn(0, note("G4"), length=0.14)
    + horn(0.15, note("C5"), length=0.14)
    + horn(0.3, note("E5"), length=0.14)
    + horn(0.45, note("G5"), length=0.5)
)
_GULPS = bubble() + bubble(0.09, pitch=1.25) + bubble(0.18, pitch=1.5)
_SURGE = (Tone(0.28, 0.4, 260, to=1040, wave="triangle", level=0.6),)

_HELMET = Sound("helmet", clang(), delay=FLIGHT)
_SOUNDS = {
    events.CardsDrawn.code: Sound("draw", card(pitch=1.2, level=0.7)),
    events.CharacterPlayed.code: Sound("haul", card() + drum(0.12) + _CREAK, TICK),
    events.KnockedOut.code: Sound(
        "knock-out", slap() + thud(0.14, level=0.6) + _BIRDS, THUMP, FLIGHT
    ),
    events.PotionGiven.code: Sound(
        "potion",
        _GULPS + _SURGE,
        TICK,
        FLIGHT,
    ),
    events.Revived.code: Sound("revival", _GRUNTS + pluck(0.36, note("E5")), TICK, FLIGHT),
    events.Eliminated.code: Sound("elimination", whoosh() + thud(0.45), THUMP),
    events.Called.code: Sound("call", horn(0, note("D4"), length=0.18) + horn(0.2, note("A4"))),
    events.TokenGained.code: Sound(
        "bonus", pluck(0, note("G4")) + pluck(0.08, note("D5")), delay=FLIGHT
    ),
    events.AlbumWon.code: Sound(
        "album", _FANFARE + _CROWD + coin(0.9) + coin(1, pitch=1.15), CHEER
    ),
    events.AlbumRevealed.code: Sound(
        "new-album", card(pitch=0.7) + pluck(0.15, note("C4")) + pluck(0.25, note("G4"))
    ),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    if isinstance(event, events.TokenGained) and event.token in HELMETS:
        return _HELMET
    return _SOUNDS.get(event.code)
