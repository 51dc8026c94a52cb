"""Turns keys into taps.

Enter and Space use the focused control, `data-key` names a control's shortcut, and a text field's
`data-enter` is the id of the control that Enter uses from it.
"""

from typing import Any

from pyscript import document, window

from ui.app import App
from ui.browser import focus, pointer, sheets
from ui.browser.shortcuts import shortcut_for
from ui.browser.taps import is_field, tap_on


def press(app: App, event: Any) -> None:
    """Handle a `keydown`."""
    key, target = event.key, event.target
    if event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
        return
    if key == "Enter" and target.hasAttribute("data-enter"):
        event.preventDefault()
        if not event.repeat:
            _enter(app, target)
    elif _belongs_to_field(target, key):
        return
    elif control := _control_for(app, event):
        event.preventDefault()
        if not event.repeat or key in focus.DIRECTIONS:  # a key held down must not play on and on
            app.tap(tap_on(control))
    elif focus.move_by_arrow(key):
        event.preventDefault()
    elif key in focus.DIRECTIONS and (board := pointer.board()):
        event.preventDefault()
        app.tap(tap_on(board)._replace(act="nudge", arg=pointer.direction(board, key)))
    elif key == "Escape" and sheets.current():
        event.preventDefault()  # this sheet needs an answer


def control_with_key(shortcut: str) -> Any:
    """The control within reach that has this `data-key`, if any."""
    scope = sheets.current() or document
    return scope.querySelector(f'[data-key="{window.CSS.escape(shortcut)}"]')


def _belongs_to_field(target: Any, key: str) -> bool:
    """Whether the focused field uses this key. A slider or a radio button needs no letter."""
    if key == "Escape" or not is_field(target):
        return False
    return key == " " or len(key) > 1 or target.type not in ("range", "radio", "checkbox", "file")


def _control_for(app: App, event: Any) -> Any:
    key = event.key
    if key in ("Enter", " "):  # the browser would not work a control that is drawn in SVG
        return event.target if event.target.hasAttribute("data-act") else None
    if len(key) == 1 and app.settings.get("shortcuts") == "off":
        return None
    return control_with_key(shortcut_for(key, event.code, shift=event.shiftKey))


def _enter(app: App, field: Any) -> None:
    """Go on to the next field that names the same control. From the last, use that control."""
    name = field.getAttribute("data-enter")
    fields = list(document.querySelectorAll(f'[data-enter="{window.CSS.escape(name)}"]'))
    if later := fields[fields.index(field) + 1 :]:
        later[0].focus()
    elif (control := document.getElementById(name)) and not control.matches(":disabled"):
        control.focus()  # a redraw cannot empty a field that has the focus
        app.tap(tap_on(control))
        if field.isConnected and document.activeElement == control:
            field.focus()
