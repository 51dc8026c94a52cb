"""Pieces glide to where they go.

An element with `data-piece` glides from where that piece was before the redraw. A piece that is
new glides from the one that its `data-from` names.
"""

from typing import Any

from pyodide.ffi import to_js

from ui.moments import Frames, Place

GLIDE = 420  # milliseconds, at the usual pace
_EASING = "cubic-bezier(.3, .8, .3, 1)"


def place_of(element: Any) -> Place:
    box = element.getBoundingClientRect()
    width, height = box.width, box.height
    return Place(box.x + width / 2, box.y + height / 2, width, height)


def _pieces(root: Any) -> list[tuple[str, Any]]:
    return [(e.getAttribute("data-piece"), e) for e in root.querySelectorAll("[data-piece]")]


class Glider:
    """Animates pieces across a redraw: `catch` before it, then `plan` and `start`.

    The last two are apart so that the page can be hit-tested between them, on the same layout.
    """

    def __init__(self) -> None:
        self._planned: list[tuple[Any, Frames]] = []
        self._running: list[Any] = []

    def catch(self, root: Any) -> dict[str, Place]:
        """Stop the pieces, and give where each was by its name, in mid-air or not."""
        places = {name: place_of(element) for name, element in _pieces(root)}
        while self._running:
            self._running.pop().cancel()
        return places

    def plan(self, root: Any, before: dict[str, Place]) -> dict[str, Place]:
        """Work out each piece's way from its place before the redraw. Gives where each is going."""
        self._planned, now = [], {}
        for name, element in _pieces(root):
            now[name] = place_of(element)
            start = before.get(name) or before.get(element.getAttribute("data-from") or "")
            if start and start.height and (frames := _frames(element, start, now[name])):
                self._planned.append((element, frames))
        return now

    def start(self, pace: float) -> None:
        timing = to_js({"id": "glide", "duration": GLIDE * pace, "easing": _EASING})
        self._running = [piece.animate(to_js(frames), timing) for piece, frames in self._planned]


def _frames(element: Any, start: Place, end: Place) -> Frames | None:
    """The keyframes of a glide, or None for a piece that has hardly moved."""
    dx, dy = start.x - end.x, start.y - end.y
    if not end.height or abs(dx) + abs(dy) <= 4:
        return None
    # Inside an SVG, lengths are in its own units.
    parent = element.parentNode
    unit = parent.getScreenCTM().a if hasattr(parent, "getScreenCTM") else 1
    return {
        "translate": [f"{dx / unit}px {dy / unit}px", "0 0"],
        "scale": [str(start.height / end.height), "1"],
        "zIndex": ["5", "5"],
    }
