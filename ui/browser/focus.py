"""Keeps the keyboard's focus through a redraw, and moves it by the arrows."""

from typing import Any

from pyscript import document

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
# These hold focus only until there is something to do.
_IDLE = "[data-rest], [data-arrows] [aria-disabled]"


class FocusKeeper:
    """Gives the focus to the element marked `data-focus` when the focused control goes.

    An element that is newly marked `data-lead` takes it in any case. Within an element marked
    `data-step`, the focus also goes to `data-focus` each time that attribute's value changes.
    """

    def __init__(self) -> None:
        self._had_focus = ""
        self._lead = ""
        self._step = ""

    def before_redraw(self) -> None:
        self._had_focus = document.activeElement.id if document.activeElement else ""

    def after_redraw(self, scope: Any) -> None:
        """Place the focus within `scope`: the sheet on show, or else the whole screen."""
        target = document.getElementById(self._had_focus) if self._had_focus else None
        lead = scope.querySelector("[data-lead]")
        led, self._lead = self._lead, lead.id if lead else ""
        steps, last_step = scope.querySelector("[data-step]"), self._step
        self._step = steps.getAttribute("data-step") if steps else last_step
        if lead and lead.id != led:
            target = lead
        elif not target or not scope.contains(target):
            target = scope.querySelector("[data-focus]") or scope.querySelector("[data-rest]")
        elif target.matches(_IDLE) or (self._step != last_step and steps.contains(target)):
            target = scope.querySelector("[data-focus]") or target
        if target and target != document.activeElement and not is_in_host_page():
            target.focus(preventScroll=True)


def is_in_host_page() -> bool:
    """Whether a page that embeds this one has the focus, which must then be left there."""
    return document.documentElement.hasAttribute("data-embedded") and not document.hasFocus()


def move_by_arrow(key: str) -> bool:
    """Go to the nearest control that way, within the focused one's `data-arrows` group."""
    current = document.activeElement
    group = current.closest("[data-arrows]") if current else None
    if key not in DIRECTIONS or not group:
        return False
    (right, down), (x, y) = DIRECTIONS[key], _centre(current)
    ahead = []
    for control in group.querySelectorAll("[data-act]"):
        cx, cy = _centre(control)
        along, across = (cx - x) * right + (cy - y) * down, (cx - x) * down + (cy - y) * right
        if along > 8 and control.tabIndex >= 0:
            ahead.append((along + 3 * abs(across), control))
    if ahead:
        min(ahead, key=lambda entry: entry[0])[1].focus()
    return True


def _centre(element: Any) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
