"""The sound of each event."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.egypt import events
from ui.sounds import THUMP, TICK, Sound, bell, knock, thud

_SOUNDS = {
    events.PawnMoved.code: Sound("steps", knock() + knock(0.12, 1.1)),
    events.WallPlaced.code: Sound("wall", thud(), THUMP),
    events.PalaceReached.code: Sound("palace", bell(), TICK),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    return _SOUNDS.get(event.code)
