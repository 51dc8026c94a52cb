"""The sound of each event."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.cleocatra import events
from ui.sounds import TICK, Sound, coin, knock, mew

_SOUNDS = {
    events.TilePlaced.code: Sound("tile", knock(pitch=0.8)),
    events.TileMoved.code: Sound("tile moved", knock(pitch=0.7)),
    events.RescuerPlaced.code: Sound("rescuer", knock(pitch=1.2)),
    events.CatsRescued.code: Sound("rescue", mew() + coin(0.3), TICK),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    return _SOUNDS.get(event.code)
