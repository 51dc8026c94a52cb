"""The sound of each event."""

from typing import Any

from engine.events import Event
from engine.game import Setup
from engine.games.parlett import events
from ui.sounds import THUMP, TICK, Sound, card, coin, drum, whoosh

_SOUNDS = {
    events.BidSealed.code: Sound("bid", card()),
    events.BidsShown.code: Sound("bids shown", drum(), THUMP),
    events.CardWon.code: Sound("won", whoosh() + coin(0.3), TICK),
}


def sound_of(event: Event, setup: Setup[Any]) -> Sound | None:
    return _SOUNDS.get(event.code)
