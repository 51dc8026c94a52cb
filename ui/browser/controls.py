"""Clicks, keys and fields become taps. A control says what it does with `data-act`."""

from collections.abc import Callable
from math import dist, inf
from typing import Any

from pyodide.ffi.wrappers import add_event_listener
from pyscript import document, window

from engine.formats.backups import MAX_BYTES
from ui.app import App
from ui.browser import focus, pointer
from ui.browser.page import Page
from ui.browser.storage import own_prefix
from ui.host import Tap

_FIELDS = ("INPUT", "SELECT")
_FINGER = 24  # pixels


def _tap(control: Any) -> Tap:
    holder = control.closest("[data-token]")
    return Tap(
        act=control.getAttribute("data-act"),
        arg=control.getAttribute("data-arg") or "",
        token=int(holder.getAttribute("data-token")) if holder else None,
        id=control.id,
        value=control.value if control.tagName in _FIELDS else "",
    )


def listen(app: App, page: Page) -> None:
    last_click = (-inf, -inf)
    device = ""
    dragging = False

    def on(target: Any, kind: str, handle: Callable[[Any], None]) -> None:
        add_event_listener(target, kind, lambda event: app.guard(lambda: handle(event)))

    def click(event: Any) -> None:
        nonlocal last_click
        spot = event.clientX, event.clientY
        # A mouse counts its own double clicks; a touch screen may not.
        by_mouse = event.detail > 0 and device == "mouse"
        same_spot, last_click = not by_mouse and dist(spot, last_click) < _FINGER, spot
        control = event.target.closest("[data-act], a")
        if not control or control.tagName in _FIELDS or control.matches(pointer.BOARD):
            return
        if control.tagName == "A" and (event.ctrlKey or event.metaKey or event.shiftKey):
            return  # a new tab, as on any site
        if control.hasAttribute("data-act"):
            event.preventDefault()
            app.tap(_tap(control)._replace(repeated=event.detail > 1, same_spot=same_spot))
        elif page.embed and control.getAttribute("href").startswith("#"):
            event.preventDefault()
            app.tap(Tap("go", control.getAttribute("href")[1:]))

    def edit(event: Any) -> None:
        field = event.target
        if field.type == "file":
            _read_file(field, lambda tap: app.guard(lambda: app.tap(tap)))
        elif field.hasAttribute("data-act"):
            app.tap(_tap(field))

    def key(event: Any) -> None:
        document.documentElement.setAttribute("data-input", "keys")
        target = event.target
        in_field = target.tagName in _FIELDS and event.key != "Escape"
        if in_field or event.ctrlKey or event.metaKey or event.altKey:
            return
        if focus.move_by_arrow(event.key):
            event.preventDefault()
            return
        if event.key in focus.DIRECTIONS and (board := page.root.querySelector(pointer.BOARD)):
            event.preventDefault()
            app.tap(_tap(board)._replace(act="nudge", arg=pointer.direction(board, event.key)))
            return
        if len(event.key) == 1 and event.key != " " and app.settings.get("shortcuts") == "off":
            return
        control = _control_for(page.root, target, event.key)
        if control:
            event.preventDefault()
            if not event.repeat:  # a key held down must not play a move a frame
                app.tap(_tap(control))

    def stored(event: Any) -> None:
        if event.key and event.key.startswith(own_prefix()):
            app.stored_elsewhere(event.key.removeprefix(own_prefix()))

    def press(event: Any) -> None:
        nonlocal device, dragging
        device = event.pointerType
        document.documentElement.setAttribute("data-input", "pointer")
        board = event.target.closest(pointer.BOARD)
        dragging = bool(board) and event.button == 0
        if dragging:
            app.tap(_tap(board)._replace(arg=pointer.position(board, event)))

    def drag(event: Any) -> None:
        if (
            dragging
            and event.isPrimary
            and event.buttons
            and (board := page.root.querySelector(pointer.BOARD))
        ):
            app.tap(_tap(board)._replace(act="drag", arg=pointer.position(board, event)))

    document.documentElement.setAttribute("data-input", "pointer")
    on(document, "pointerdown", press)
    on(document, "pointermove", drag)
    on(page.root, "click", click)
    on(page.root, "input", edit)
    on(document, "keydown", key)
    on(window, "popstate", lambda _event: app.route())
    on(window, "storage", stored)


def _read_file(field: Any, then: Callable[[Tap], None]) -> None:
    tap = _tap(field)
    for file in field.files:
        file.slice(0, MAX_BYTES + 1).arrayBuffer().then(
            lambda data: then(tap._replace(file=data.to_bytes())),
            lambda _unreadable: then(tap),
        )
    field.value = ""  # or the same file could not be picked twice


def _control_for(root: Any, focused: Any, key: str) -> Any:
    """Enter and Space work the focused control, SVG ones too; `data-key` names a shortcut."""
    if key in ("Enter", " "):
        return focused if focused.hasAttribute("data-act") else None
    scope = root.querySelector("[role=dialog]") or root
    return scope.querySelector(f'[data-key="{window.CSS.escape(key.lower())}"]')
