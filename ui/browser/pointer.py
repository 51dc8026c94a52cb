"""A board that is pointed at: `data-act="point"`.

The screen is told of a press, of each move of the pointer until it lifts, and of the arrow keys.
All are given as the board is drawn. A style that turns it sets `--quarter-turns`, clockwise.
"""

from typing import Any

from pyscript import document, window

from ui.browser import sheets
from ui.browser.focus import DIRECTIONS

BOARD = '[data-act="point"]'


def board() -> Any:
    """The board within reach, if any."""
    return (sheets.current() or document).querySelector(BOARD)


def position(board: Any, event: Any) -> str:
    """Where the pointer is, as fractions of the board's size, and how that is turned."""
    box = board.getBoundingClientRect()
    right, down = (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height
    turns = _quarter_turns(board)
    x, y = _unturned(right - 0.5, down - 0.5, turns)
    return f"{x + 0.5} {y + 0.5} {turns}"


def direction(board: Any, key: str) -> str:
    """Which way an arrow key points on the board."""
    x, y = _unturned(*DIRECTIONS[key], _quarter_turns(board))
    return f"{x} {y}"


def _quarter_turns(board: Any) -> int:
    return int(window.getComputedStyle(board).getPropertyValue("--quarter-turns") or 0) % 4


def _unturned(x: float, y: float, turns: int) -> tuple[float, float]:
    for _ in range(turns):
        x, y = y, -x
    return x, y
