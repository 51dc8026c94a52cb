"""Reads a `Tap` from a control's attributes."""

from typing import Any

from ui.host import Tap


def is_field(element: Any) -> bool:
    return element.tagName in ("INPUT", "SELECT", "TEXTAREA")


def tap_on(control: Any) -> Tap:
    holder = control.closest("[data-token]")
    return Tap(
        act=control.getAttribute("data-act"),
        arg=control.getAttribute("data-arg") or "",
        token=int(holder.getAttribute("data-token")) if holder else None,
        id=control.id,
        value=control.value if is_field(control) else "",
    )
