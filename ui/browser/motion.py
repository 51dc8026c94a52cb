"""Pieces glide to where they go.

An element with `data-piece` glides from where that piece was before the redraw. A piece that is
new glides from the one that its `data-from` names.
"""

from typing import Any, NamedTuple

from pyodide.ffi import to_js

GLIDE = 420  # milliseconds, at the usual pace
_EASING = "cubic-bezier(.3, .8, .3, 1)"


class Place(NamedTuple):
    x: float
    y: float
    height: float


def _place(element: Any) -> Place:
    box = element.getBoundingClientRect()
    height = box.height
    return Place(box.x + box.width / 2, box.y + height / 2, height)


def _pieces(root: Any) -> list[tuple[str, Any]]:
    return [(e.getAttribute("data-piece"), e) for e in root.querySelectorAll("[data-piece]")]


def places(root: Any) -> dict[str, Place]:
    """Where each piece is now, by its name."""
    return {name: _place(element) for name, element in _pieces(root)}


def glide(root: Any, before: dict[str, Place], pace: float) -> None:
    """Animate each piece from its place before the redraw."""
    pieces = _pieces(root)
    # `before` caught pieces in mid-air, so each starts afresh from there.
    for animation in root.getAnimations(to_js({"subtree": True})):
        if animation.id == "glide":
            animation.cancel()
    journeys = []
    for name, element in pieces:
        start = before.get(name) or before.get(element.getAttribute("data-from") or "")
        if start and start.height:
            journeys.append((element, start, _place(element)))
    timing = to_js({"id": "glide", "duration": GLIDE * pace, "easing": _EASING})
    for element, start, end in journeys:
        dx, dy = start.x - end.x, start.y - end.y
        if end.height and abs(dx) + abs(dy) > 4:
            # Inside an SVG, lengths are in its own units.
            parent = element.parentNode
            unit = parent.getScreenCTM().a if hasattr(parent, "getScreenCTM") else 1
            frames = {
                "translate": [f"{dx / unit}px {dy / unit}px", "0 0"],
                "scale": [str(start.height / end.height), "1"],
                "zIndex": ["5", "5"],
            }
            element.animate(to_js(frames), timing)
