"""The sound of each event."""

from engine.events import Event
from engine.game import Setup
from engine.games.egypt import events
from engine.games.egypt.components import LIFT, Box
from engine.games.egypt.mechanics.board import PILUM, SABRE
from ui.sounds import (
    CHEER,
    THUMP,
    TICK,
    Noise,
    Sound,
    Tone,
    bell,
    bubble,
    card,
    clang,
    drum,
    horn,
    knock,
    note,
    pluck,
    splash,
    thud,
    whoosh,
)
from ui.tables.egypt.moments import LANDING

_STEPS = Sound("steps", knock(0, 1, 0.7) + knock(0.17, 1.12, 0.7))
_BY_POWER = {
    SABRE: Sound("sail", whoosh(0, 0.7, 0.6) + splash(0.25, 0.8, 0.6)),
    PILUM: Sound(
        "march",
        drum(0, 1.3, 0.6) + drum(0.17, 1.6, 0.4) + drum(0.34, 1.3, 0.6) + clang(0.51, 1.6, 0.25),
    ),
    LIFT: Sound(
        "potion", bubble() + bubble(0.09, 1.25) + bubble(0.18, 1.5) + whoosh(0.25, 1.6, 0.7)
    ),
}
_WALLS = {
    SABRE: Sound("sabre", thud(0, 1.2, 0.7) + clang(0, 1.2, 0.6) + splash(0.05), THUMP, LANDING),
    PILUM: Sound("pilum", thud() + knock(0.14, 0.7, 0.5), THUMP, LANDING),
}
_UNROLLING = (
    card(0, 0.7) + card(0.14, 0.9) + pluck(0.3, note("E4"), 0.25) + pluck(0.42, note("F4"), 0.25)
)
_BY_CODE = {
    events.CardsDealt.code: Sound("deal", card() + card(0.12, 1.1) + card(0.24, 1.2)),
    events.WallLifted.code: Sound(
        "heave",
        (Tone(0, 0.45, 110, 220, "sawtooth", 0.4, 0.2, 700), *whoosh(0.4), *knock(1.1)),
        TICK,
    ),
    events.WallShifted.code: Sound(
        "scrape", (Noise(0, 0.6, 500, 900, 1.2, 0.25), *thud(0.6, 1.2, 0.6)), TICK
    ),
    events.PawnPushed.code: Sound("push", whoosh(0, 1.3) + knock(0.3, 0.8), TICK),
    events.PapyrusDrawn.code: Sound(
        "papyrus found", _UNROLLING + bell(0.54, note("B5"), level=0.5), TICK
    ),
    events.PapyrusUsed.code: Sound("papyrus used", _UNROLLING + pluck(0.54, note("G#4"))),
    events.PalaceReached.code: Sound(
        "palace",
        horn(0, note("E4"), 0.2)
        + horn(0.16, note("F4"), 0.2)
        + horn(0.32, note("G#4"), 0.2)
        + drum(0.5)
        + horn(0.5, note("B4"), 0.8)
        + bell(0.62, note("E6"), level=0.4),
        CHEER,
    ),
}


def sound_of(event: Event, setup: Setup[Box]) -> Sound | None:
    """A move sounds like its card, and a wall like its kind."""
    if isinstance(event, events.PawnMoved):
        return (
            _BY_POWER.get(setup.edition.cards[event.card].power, _STEPS) if event.card else _STEPS
        )
    if isinstance(event, events.WallPlaced):
        return _WALLS[event.kind]
    return _BY_CODE.get(event.code)
