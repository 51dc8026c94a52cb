"""The keyboard's place in the page: never lost on a redraw, and moved by the arrows."""

from typing import Any

from pyscript import document, window

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
# These hold focus only until there is something to do.
_IDLE = "[data-rest], [data-arrows] [aria-disabled]"


class Keeper:
    """When the focused control goes, focus moves to the element marked `data-focus`.

    An element that is newly marked `data-lead` takes it in any case.
    """

    def __init__(self, root: Any) -> None:
        self._root = root
        self._screen = ""
        self._dialog = ""
        self._opener = ""  # the id of what had focus when the dialog opened
        self._had_focus = ""
        self._lead = ""

    def before_redraw(self) -> None:
        self._had_focus = document.activeElement.id if document.activeElement else ""

    def after_redraw(self) -> None:
        root = self._root
        dialog = root.querySelector("[role=dialog]")
        screen, dialog_id = root.firstElementChild.id, dialog.id if dialog else ""
        if screen != self._screen:
            window.scrollTo(0, 0)
        if dialog_id and not self._dialog:
            self._opener = self._had_focus
        wanted = self._opener if self._dialog and not dialog_id else self._had_focus
        self._screen, self._dialog = screen, dialog_id
        scope = dialog or root
        target = document.getElementById(wanted) if wanted else None
        lead = scope.querySelector("[data-lead]")
        led, self._lead = self._lead, lead.id if lead else ""
        if lead and lead.id != led:
            target = lead
        elif not target or not scope.contains(target):
            target = scope.querySelector("[data-focus]") or scope.querySelector("[data-rest]")
        elif target.matches(_IDLE):
            target = scope.querySelector("[data-focus]") or target
        # A table in another page must not pull the keyboard away from it.
        elsewhere = (
            document.documentElement.hasAttribute("data-embedded") and not document.hasFocus()
        )
        if target and target != document.activeElement and not elsewhere:
            target.focus(preventScroll=True)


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
