"""Pieces glide to where they go.

An element with `data-piece` glides from where that piece was before the redraw. A piece that is
new glides from the one that its `data-from` names.
"""

from typing import Any

from pyodide.ffi import to_js

from ui.moments import Place

GLIDE = 420  # milliseconds, at the usual pace
_EASING = "cubic-bezier(.3, .8, .3, 1)"


def place_of(element: Any) -> Place:
    box = element.getBoundingClientRect()
    width, height = box.width, box.height
    return Place(box.x + width / 2, box.y + height / 2, width, height)


def _pieces(root: Any) -> list[tuple[str, Any]]:
    return [(e.getAttribute("data-piece"), e) for e in root.querySelectorAll("[data-piece]")]


def places(root: Any) -> dict[str, Place]:
    """Where each piece is now, by its name."""
    return {name: place_of(element) for name, element in _pieces(root)}


def glide(root: Any, before: dict[str, Place], pace: float) -> dict[str, Place]:
    """Animate each piece from its place before the redraw. Gives where each is going."""
    pieces = _pieces(root)
    # `before` caught pieces in mid-air, so each starts afresh from there.
    for animation in root.getAnimations(to_js({"subtree": True})):
        if animation.id == "glide":
            animation.cancel()
    journeys, now = [], {}
    for name, element in pieces:
        now[name] = place_of(element)
        start = before.get(name) or before.get(element.getAttribute("data-from") or "")
        if start and start.height and (frames := _frames(element, start, now[name])):
            journeys.append((element, frames))
    timing = to_js({"id": "glide", "duration": GLIDE * pace, "easing": _EASING})
    # Everything is measured before anything moves, so the page is laid out only once.
    for element, frames in journeys:
        element.animate(to_js(frames), timing)
    return now


def _frames(element: Any, start: Place, end: Place) -> dict[str, list[str]] | None:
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
