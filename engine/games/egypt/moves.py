"""A move's text and its parts: a card or a Papyrus, a verb, and what the verb needs."""

from functools import lru_cache
from typing import NamedTuple

from engine.games.egypt.components import GO, LIFT, PLAIN_EFFECT, PUSH, SLIDE, SPY, SWING, TRADE

WALL, DONE = "wall", "done"
DISCARD = PLAIN_EFFECT

_TARGETS = {
    GO: ("cell",),
    PUSH: ("rival", "cell"),
    WALL: ("wall",),
    LIFT: ("standing",),
    SLIDE: ("standing", "wall"),
    SWING: ("standing", "wall"),
    TRADE: ("card",),
    SPY: ("rival",),
}


class Move(NamedTuple):
    """A move in parts. Those that its verb does not need are empty."""

    source: str  # the card or the Papyrus that is used, or DONE
    verb: str = ""
    rival: int | None = None  # who is pushed, or spied on
    cell: str = ""  # where a pawn ends
    standing: str = ""  # the wall that is lifted or shifted
    wall: str = ""  # where a wall is placed, or shifted to
    card: str = ""  # the card that is traded

    @property
    def text(self) -> str:
        """The move as the engine lists it."""
        return " ".join([str(part) for part in self if part not in ("", None)])


@lru_cache(maxsize=8192)
def read_move(text: str) -> Move:
    """The parts of a move that the engine has listed."""
    if text == DONE:
        return Move(DONE)
    source, verb, *targets = text.split(" ")
    parts = dict(zip(_TARGETS.get(verb, ()), targets, strict=True))
    rival = parts.pop("rival", None)
    return Move(source, verb, None if rival is None else int(rival), **parts)
