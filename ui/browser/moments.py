"""Plays the moments that a redraw has brought, and ends those that it has taken away."""

import re
from collections.abc import Iterator
from typing import Any

from markupsafe import escape
from pyodide.ffi import to_js
from pyscript import document, window

from ui import moments
from ui.browser.motion import place_of
from ui.moments import Moment, Motion, Place

_DECLARED = re.compile(r'data-moment="([^"]*)"')  # quotes in users' text are escaped


class MomentPlayer:
    """A redraw that changes no moment costs one search of its markup, and no call to the page."""

    def __init__(self) -> None:
        self._playing: dict[str, list[Any]] = {}  # the animations of each `data-moment`, escaped
        self._new: set[str] = set()

    def before_redraw(self, markup: str) -> None:
        declared = {*_DECLARED.findall(markup)}
        for gone in self._playing.keys() - declared:
            for animation in self._playing[gone]:
                animation.cancel()
        self._new = declared - self._playing.keys()
        self._playing = {name: self._playing.get(name, []) for name in declared}

    def start(
        self, root: Any, before: dict[str, Place], now: dict[str, Place], pace: float
    ) -> None:
        """Start the new moments. `before` and `now` are where the pieces were and are."""
        if not self._new:
            return
        places = _Places(before, now)
        # Everything is measured before anything moves, so the page is laid out only once.
        planned = [
            (name, Moment.read(name).after, moved, motion)
            for element in root.querySelectorAll("[data-moment]")
            if escape(name := element.getAttribute("data-moment")) in self._new
            for moved, motion in _motions(element, Moment.read(name), places)
        ]
        for name, after, element, motion in planned:
            timing = {
                "id": "moment",
                "delay": after * pace,
                "duration": motion.duration * pace,
                "easing": motion.easing,
                "fill": "backwards" if motion.holds_first_frame else "none",
            }
            animation = element.animate(to_js(motion.frames), to_js(timing))
            self._playing[escape(name)].append(animation)


class _Places:
    """Finds places by a piece's name or an element's id. Each is measured once."""

    def __init__(self, before: dict[str, Place], now: dict[str, Place]) -> None:
        self._before, self._now = before, dict(now)

    def source(self, name: str) -> Place | None:
        was = self._before.get(name)
        return was if was and was.height else self.target(name)

    def target(self, name: str) -> Place | None:
        if name not in self._now and (element := document.getElementById(name)):
            self._now[name] = place_of(element)
        place = self._now.get(name) or self._before.get(name)
        return place if place and place.height else None


def _motions(element: Any, moment: Moment, places: _Places) -> Iterator[tuple[Any, Motion]]:
    """Each element that a moment moves, and how. A place that is not on show has no flight."""
    kind = moment.kind
    if kind in moments.ON_THE_SPOT:
        yield element, moments.ON_THE_SPOT[kind]
    elif kind == "count":
        yield from zip(element.children, moments.counting(int(moment.source)), strict=True)
    elif (start := places.source(moment.source)) and (
        end := places.target(moment.target) if moment.target else start
    ):
        origin = place_of(element)  # the page's corner, unless an ancestor is transformed
        start, end = (p._replace(x=p.x - origin.x, y=p.y - origin.y) for p in (start, end))
        if moment.target:
            motion = moments.flight(start, end, shrinks=kind == "haul")
        else:
            motion = moments.leaving(kind, start, window.innerWidth)
        yield element, motion
        if kind != "fly":
            # An animation, since the next redraw would remove a style attribute.
            size = {"width": [f"{start.width}px"] * 2, "height": [f"{start.height}px"] * 2}
            yield element.firstElementChild, motion._replace(frames=size)
