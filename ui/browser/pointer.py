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
    """Where the pointer is, as fractions of the board's size, from its top left corner."""
    box = board.getBoundingClientRect()
    right, down = (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height
    x, y = _unturned(board, right - 0.5, down - 0.5)
    return f"{x + 0.5} {y + 0.5}"


def direction(board: Any, key: str) -> str:
    """Which way an arrow key points on the board."""
    x, y = _unturned(board, *DIRECTIONS[key])
    return f"{x} {y}"


def _unturned(board: Any, x: float, y: float) -> tuple[float, float]:
    turns = window.getComputedStyle(board).getPropertyValue("--quarter-turns")
    for _ in range(int(turns or 0) % 4):
        x, y = y, -x
    return x, y
