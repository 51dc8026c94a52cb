"""The text of moves. docs/games/cleocatra.md gives the grammar."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.games.cleocatra.components import Cell

DRAW, PLACE, SEARCH, SWAP = "draw", "place", "search", "swap"
DISPATCH, TEAM, HERD, RESCUE = "dispatch", "team", "herd", "rescue"
COUNT, INSPECT, ENTER = "count", "inspect", "enter"
TILE_ACTIONS = (DRAW, SEARCH, SWAP)  # never a turn's second action
ADVANCED_ACTIONS = (HERD, SWAP)
DUTIES = (PLACE, COUNT, INSPECT, ENTER)  # when one is legal, nothing else is

_CELL = r"(-?[0-9]{1,5}),(-?[0-9]{1,5})"
_MOVE = re.compile(rf"([a-z]+)(?: {_CELL} to)?(?: {_CELL})?(?: with ([0-9]))?")


class Move(NamedTuple):
    verb: str
    source: Cell | None  # where a tile or a piece comes from, if it is on the table
    cell: Cell | None
    rival: int | None

    @property
    def text(self) -> str:
        return write(self.verb, self.cell, self.source, self.rival)


@lru_cache(16384)
def write(
    verb: str, cell: Cell | None = None, source: Cell | None = None, rival: int | None = None
) -> str:
    words = [verb]
    if source is not None:
        words.append(f"{source[0]},{source[1]} to")
    if cell is not None:
        words.append(f"{cell[0]},{cell[1]}")
    if rival is not None:
        words.append(f"with {rival}")
    return " ".join(words)


@lru_cache(16384)
def read(text: str) -> Move:
    """Split a move into its parts. Text that is no move gets an empty verb."""
    found = _MOVE.fullmatch(text)
    if found is None:
        return Move("", None, None, None)
    verb, from_x, from_y, x, y, rival = found.groups()
    return Move(
        verb,
        (int(from_x), int(from_y)) if from_x else None,
        (int(x), int(y)) if x else None,
        int(rival) if rival else None,
    )
