"""Applies the rule of `tap_guard` to the page.

A control that is not ready is marked `data-unready`. The style dims it and lets the pointer
through, so that not even a field or a menu of the browser's own answers.
"""

from collections.abc import Callable
from math import cos, sin, tau
from typing import Any

from pyscript import document, window

from ui.browser.tap_guard import Spot, TapGuard, Target

_SLIP = 16  # pixels by which a second tap may miss the first
_RING = [(_SLIP * cos(tau * n / 6), _SLIP * sin(tau * n / 6)) for n in range(6)]
_CONTROLS = "[data-act], a, button, input, select, summary, dialog"
# These hold other controls, so they are guarded without being marked.
_BACKGROUNDS = '[data-act="table"], dialog'
# Their words are those of whatever lies on them.
_SURFACES = f'{_BACKGROUNDS}, [data-act="point"]'
# A piece on a table at which nobody may move. Asking about one works at any time.
_IDLE = '.stage :not([data-token] *, [data-act="ask"], [data-act="show"], [data-act="table"])'
_DISABLED = f"[aria-disabled], :disabled, {_IDLE}"


class Readiness:
    def __init__(self, after: Callable[[float, Callable[[], None]], None]) -> None:
        self._after = after
        self._guard = TapGuard()
        self._point: tuple[float, float] | None = None  # of the last tap
        self._marked: dict[Target, Any] = {}

    def press(self, event: Any) -> bool:
        """Note where a finger or a mouse comes down, and say whether that tap may count."""
        self._point = event.clientX, event.clientY
        spot = self._look(self._point, self._guard.tapped)
        return self._is_ready(spot.under, event)

    def release(self, event: Any) -> bool:
        """Whether a click may count: its control may have appeared since the press."""
        if not self._marked:
            return True
        self.unmark()
        element = _control_at(event.clientX, event.clientY)
        self._mark()
        return self._is_ready(_describe(element) if element else None, event)

    def note_use(self, element: Any, event: Any) -> None:
        """Note that a click on this control has counted."""
        self._guard.used(_describe(element), event.timeStamp)

    def forget(self) -> None:
        """Stop watching: the player has scrolled, or has turned to the keyboard."""
        self.unmark()
        self._guard, self._point, self._marked = TapGuard(), None, {}

    def unmark(self) -> None:
        """Take the marks off, as a redraw or a look at the page needs."""
        for element in self._marked.values():
            element.removeAttribute("data-unready")

    def after_redraw(self) -> None:
        if self._point:
            self._look(self._point, lambda spot: self._guard.redrawn(spot, _now()))

    def after_animation(self, element: Any) -> None:
        """Look again if something has come to rest at the last tap, as a rising sheet does."""
        if self._point:
            (x, y), box = self._point, element.getBoundingClientRect()
            if box.left <= x <= box.right and box.top <= y <= box.bottom:
                self.after_redraw()

    def _is_ready(self, control: Target | None, event: Any) -> bool:
        # By the event's own time: a tap made during a slow redraw is handled late.
        return control not in self._marked and control not in self._guard.waiting(event.timeStamp)

    def _look(self, point: tuple[float, float], tell: Callable[[Spot], None]) -> Spot:
        """Tell the guard what lies at this point, and mark what it finds not ready."""
        self.unmark()
        x, y = point
        elements = [centre] if (centre := _control_at(x, y)) else []
        for right, down in _RING:
            if (element := _control_at(x + right, y + down)) and element not in elements:
                elements.append(element)
        controls = list(map(_describe, elements))
        tell(spot := Spot(controls[0] if centre else None, frozenset(controls)))
        self._forget_those_gone(spot)
        now = _now()
        waiting = self._guard.waiting(now)
        for control, element in zip(controls, elements, strict=True):
            if control in waiting:
                if control not in self._marked:
                    self._after(waiting[control] - now, self._unmark_ready)
                self._marked[control] = element
        self._mark()
        return spot

    def _forget_those_gone(self, spot: Spot) -> None:
        """Drop the marks of controls that have left, and their waits if they are not at the spot.

        A wait that outlived its mark would refuse a tap on a control that looks ready.
        """
        for control, element in list(self._marked.items()):
            if not element.isConnected or _describe(element) != control:
                del self._marked[control]
                if control not in spot.around:
                    self._guard.gone(control)

    def _mark(self) -> None:
        for element in self._marked.values():
            if not element.matches(_BACKGROUNDS):
                element.setAttribute("data-unready", "")

    def _unmark_ready(self) -> None:
        now = _now()
        waiting = self._guard.waiting(now)
        for control in self._marked.keys() - waiting.keys():
            self._marked.pop(control).removeAttribute("data-unready")
        if self._marked:
            self._after(min(map(waiting.__getitem__, self._marked)) - now, self._unmark_ready)


def _now() -> float:
    return float(window.performance.now())


def _control_at(x: float, y: float) -> Any:
    element = document.elementFromPoint(x, y)
    return element.closest(_CONTROLS) if element else None


def _describe(element: Any) -> Target:
    sheet = element.closest("dialog")
    return Target(
        id=element.id,
        act=element.getAttribute("data-act") or "",
        arg=element.getAttribute("data-arg") or element.getAttribute("href") or "",
        words="" if element.matches(_SURFACES) else element.textContent,
        enabled=not element.matches(_DISABLED),
        sheet=sheet.querySelector("h2").textContent if sheet else "",
    )
