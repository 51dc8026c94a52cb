"""Lays out the text of `str(view)`. Each game's own `diagram.py` says what goes in it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.game import View

NOTHING, HIDDEN = "-", "?"


def page(view: View[Any], *blocks: Sequence[str]) -> str:
    """A heading, then each block of lines that is not empty."""
    setup = view.setup
    options = [f"{name}={str(value).lower()}" for name, value in setup.options]
    seer = "a spectator" if view.seat is None else f"seat {view.seat}"
    progress = f"waiting for {listed(view.waiting)}" if view.waiting else "over"
    heading = ", ".join([setup.edition.game, *options, f"as seen by {seer}", progress])
    return "\n\n".join("\n".join(map(str.rstrip, lines)) for lines in ([heading], *blocks) if lines)


def listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items)) or NOTHING


def counted(items: Iterable[str]) -> str:
    """The items, with like ones gathered: `cook*2 scout`."""
    return listed(item if n == 1 else f"{item}*{n}" for item, n in Counter(items).items())


def partly_hidden(known: Sequence[str], size: int) -> str:
    """A hand of that size, with a question mark for each card that is not known."""
    return listed([*known, *HIDDEN * (size - len(known))])


def columns(rows: Iterable[Sequence[object]]) -> list[str]:
    """The rows, with their cells lined up."""
    cells = [[NOTHING if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)) for row in cells]


def by_seat(facts: Mapping[str, Sequence[object]]) -> list[str]:
    """A table with a row for each seat, and a column for each fact."""
    rows = enumerate(zip(*facts.values(), strict=True))
    return columns([["seat", *facts], *([seat, *row] for seat, row in rows)])


class Canvas:
    """Characters at any column and row, negative ones included."""

    def __init__(self) -> None:
        self._signs: dict[tuple[int, int], str] = {}

    def write(self, column: int, row: int, text: str) -> None:
        self._signs.update(((column + place, row), sign) for place, sign in enumerate(text))

    def lines(self) -> list[str]:
        """The smallest rectangle that holds all that was written."""
        if not self._signs:
            return []
        across, down = (range(min(axis), max(axis) + 1) for axis in zip(*self._signs, strict=True))
        return ["".join(self._signs.get((column, row), " ") for column in across) for row in down]
