"""Listens to the page, and gives the app a tap for each control used (`data-act`)."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from engine.formats.backups import MAX_BYTES
from ui.app import App
from ui.browser import keyboard, pointer, sheets
from ui.browser.page import Page
from ui.browser.storage import own_prefix
from ui.browser.taps import is_field, tap_on
from ui.host import Tap


def listen(app: App, page: Page) -> None:
    def on(target: Any, kind: str, handle: Callable[[Any], None]) -> None:
        # In the capture phase, since a dialog's `close` does not bubble.
        listener = create_proxy(lambda event: app.guard(lambda: handle(event)))
        target.addEventListener(kind, listener, capture=True, passive=kind == "wheel")

    controls = _Controls(app, page)
    document.documentElement.setAttribute("data-input", "pointer")
    on(document, "pointerdown", controls.press)
    on(document, "pointermove", controls.drag)
    on(document, "keydown", controls.key)
    on(page.root, "click", controls.click)
    on(page.root, "input", controls.edit)
    on(page.root, "close", controls.sheet_closed)
    on(page.root, "animationend", lambda event: page.readiness.after_animation(event.target))
    for scrolling in ("pointercancel", "wheel"):
        on(document, scrolling, lambda _event: page.readiness.forget())
    on(window, "popstate", lambda _event: app.route())
    on(document, "visibilitychange", lambda _event: app.came_back())
    on(window, "storage", controls.stored)


class _Controls:
    def __init__(self, app: App, page: Page) -> None:
        self._app = app
        self._page = page
        # Of the last press:
        self._too_soon = self._on_board = self._on_backdrop = False

    def press(self, event: Any) -> None:
        document.documentElement.setAttribute("data-input", "pointer")
        self._too_soon = not self._page.readiness.press(event)
        self._on_backdrop = sheets.is_on_backdrop(event)
        board = event.target.closest(pointer.BOARD)
        self._on_board = bool(board) and event.button == 0 and not self._too_soon
        if self._on_board:
            self._app.tap(tap_on(board)._replace(arg=pointer.position(board, event)))

    def drag(self, event: Any) -> None:
        if self._on_board and event.isPrimary and event.buttons and (board := pointer.board()):
            self._app.tap(tap_on(board)._replace(act="drag", arg=pointer.position(board, event)))

    def click(self, event: Any) -> None:
        too_soon, self._too_soon = self._too_soon, False
        by_pointer = event.detail > 0
        if by_pointer and (too_soon or not self._page.readiness.release(event)):
            event.preventDefault()
        elif self._on_backdrop and sheets.is_on_backdrop(event):
            if close := event.target.querySelector("#close"):
                self._app.tap(tap_on(close))
        elif event.target.matches("input[readonly]"):
            event.target.select()  # a link, to be copied by hand
        elif event.target.closest(".full-screen"):
            if not document.documentElement.hasAttribute("data-full-screen"):
                window.open(self._app.address_for_new_tab(), "_blank", "noopener")
        elif control := event.target.closest("[data-act], a"):
            if by_pointer:
                self._page.readiness.note_use(control, event)
            self._use(control, event)

    def _use(self, control: Any, event: Any) -> None:
        if is_field(control) or control.matches(pointer.BOARD):
            return
        if control.tagName == "A" and (event.ctrlKey or event.metaKey or event.shiftKey):
            return  # a new tab, as on any site
        if control.hasAttribute("data-act"):
            event.preventDefault()
            self._app.tap(tap_on(control))
        elif self._page.embed and control.getAttribute("href").startswith("#"):
            event.preventDefault()
            self._app.tap(Tap("go", control.getAttribute("href")[1:]))

    def edit(self, event: Any) -> None:
        app, field = self._app, event.target
        if field.type == "file":
            _read_file(field, lambda tap: app.guard(lambda: app.tap(tap)))
        elif field.hasAttribute("data-act"):
            app.tap(tap_on(field))

    def key(self, event: Any) -> None:
        if getattr(event, "key", None):  # Chrome's autofill sends a `keydown` with none
            document.documentElement.setAttribute("data-input", "keys")
            self._page.readiness.forget()
            keyboard.press(self._app, event)

    def sheet_closed(self, event: Any) -> None:
        """Do as Escape does when the browser itself closes a sheet, as Android's Back may."""
        if not event.target.open:
            sheets.show()
            if control := keyboard.control_with_key("escape"):
                self._app.tap(tap_on(control))

    def stored(self, event: Any) -> None:
        if event.key and event.key.startswith(own_prefix()):
            self._app.stored_elsewhere(event.key.removeprefix(own_prefix()))


def _read_file(field: Any, then: Callable[[Tap], None]) -> None:
    tap = tap_on(field)
    for file in field.files:
        file.slice(0, MAX_BYTES + 1).arrayBuffer().then(
            lambda data: then(tap._replace(file=data.to_bytes())),
            lambda _unreadable: then(tap),
        )
    field.value = ""  # or the same file could not be picked twice
