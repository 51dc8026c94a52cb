"""The sound of each event."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.company import events
from ui.sounds import THUMP, TICK, Sound, card, clang, coin, slap

_SOUNDS = {
    events.CharacterPlayed.code: Sound("card", card()),
    events.KnockedOut.code: Sound("knock-out", slap(), THUMP),
    events.AlbumWon.code: Sound("album", clang() + coin(0.2), TICK),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    return _SOUNDS.get(event.code)
