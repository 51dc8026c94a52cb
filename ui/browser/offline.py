"""The page's side of the service worker, and of installing."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

from pyodide.ffi import JsException
from pyodide.ffi.wrappers import add_event_listener
from pyscript import document, window

from ui.host import Installation

_HEAD_START = 4  # seconds that the table and the bots get before the rest is downloaded


def _safari_device() -> Literal["", "iphone", "mac"]:
    """Tell which device this is, in a tab of Safari; nothing in an installed app or elsewhere."""
    navigator = window.navigator
    # Only Safari has this, and it is false until the app is installed.
    if getattr(navigator, "standalone", None) is not False:
        return ""
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    return "iphone" if "iPhone" in navigator.userAgent or navigator.maxTouchPoints > 1 else "mac"


class Installer:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        # Missing without HTTPS, and forbidden along with storage.
        try:
            self._workers: Any = getattr(window.navigator, "serviceWorker", None)
        except JsException:
            self._workers = None
        self._registration: Any = None
        self._complete = self._other_tabs = self._updating = False
        add_event_listener(window, "beforeinstallprompt", lambda _event: on_change())
        if self._workers and not document.documentElement.hasAttribute("data-embedded"):
            self._task = asyncio.ensure_future(self._register())

    def status(self) -> Installation:
        registration = self._registration
        return Installation(
            offline=self._complete,
            update=bool(registration and registration.active and registration.waiting),
            other_tabs=self._other_tabs,
            button=bool(getattr(window, "installOffer", None)),
            by_hand=_safari_device(),
        )

    def check(self) -> None:
        if self._registration and self._workers.controller:
            self._workers.controller.postMessage("check")

    def install(self) -> None:
        if offer := getattr(window, "installOffer", None):
            window.installOffer = None  # it can be used once
            offer.prompt()

    def update(self) -> None:
        if self._registration and self._registration.waiting:
            self._updating = True
            self._registration.waiting.postMessage("take-over")

    async def _register(self) -> None:
        workers = self._workers
        if not workers.controller:
            await asyncio.sleep(_HEAD_START)
        try:
            registration = await workers.register("service-worker.js")
        except JsException:
            return
        if not registration:
            return
        self._registration = registration
        add_event_listener(workers, "controllerchange", self._on_new_controller)
        add_event_listener(workers, "message", self._on_message)
        workers.startMessages()
        add_event_listener(registration, "updatefound", self._watch_download)
        add_event_listener(document, "visibilitychange", self._on_return)
        add_event_listener(window, "online", self._on_return)
        self._watch_download(None)
        self._on_change()
        self.check()
        self._look_for_update()
        await workers.ready
        if not workers.controller and registration.active:
            registration.active.postMessage(document.documentElement.dataset.release)

    def _watch_download(self, _event: Any) -> None:
        if worker := self._registration.installing:
            add_event_listener(worker, "statechange", lambda _event: self._on_change())

    def _on_return(self, _event: Any) -> None:
        """Check again when the player or the network is back: an app can stay open for weeks."""
        if not document.hidden:
            self.check()
            self._look_for_update()

    def _look_for_update(self) -> None:
        if self._workers.controller and window.navigator.onLine:
            self._workers.controller.postMessage("look-for-update")

    def _on_new_controller(self, _event: Any) -> None:
        if self._updating:
            window.location.reload()
        else:
            self._complete = False
            self.check()
            self._on_change()

    def _on_message(self, event: Any) -> None:
        before = self.status()
        if event.data == "other-tabs":
            self._other_tabs, self._updating = True, False
        else:
            self._complete = event.data == "complete"
        if self.status() != before:
            self._on_change()
