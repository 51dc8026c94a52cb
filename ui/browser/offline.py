"""The page's side of the service worker, and of installing."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyodide.ffi.wrappers import add_event_listener
from pyscript import document, window

from ui.host import Installation

_HEAD_START = 4  # seconds that the table and the bots get before the rest is downloaded


class Installer:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        # Missing without HTTPS, and forbidden along with storage.
        try:
            self._workers: Any = getattr(window.navigator, "serviceWorker", None)
        except JsException:
            self._workers = None
        self._registration: Any = None
        self._other_tabs = self._updating = False
        add_event_listener(window, "beforeinstallprompt", lambda _event: on_change())
        if self._workers and not document.documentElement.hasAttribute("data-embedded"):
            self._task = asyncio.ensure_future(self._register())

    def status(self) -> Installation:
        registration = self._registration
        return Installation(
            offline=bool(registration and registration.active and self._workers.controller),
            update=bool(registration and registration.active and registration.waiting),
            other_tabs=self._other_tabs,
            button=bool(getattr(window, "installOffer", None)),
            # Only Safari has this, and it is false until the app is on the home screen.
            by_hand=getattr(window.navigator, "standalone", None) is False,
        )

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
        add_event_listener(workers, "message", self._on_other_tabs)
        workers.startMessages()
        add_event_listener(registration, "updatefound", self._watch_download)
        add_event_listener(document, "visibilitychange", self._look_for_update)
        self._watch_download(None)
        self._on_change()
        await workers.ready
        if not workers.controller and registration.active:
            registration.active.postMessage(document.documentElement.dataset.release)

    def _watch_download(self, _event: Any) -> None:
        if worker := self._registration.installing:
            add_event_listener(worker, "statechange", lambda _event: self._on_change())

    def _look_for_update(self, _event: Any) -> None:
        """An installed app can stay open for weeks."""
        if not document.hidden and window.navigator.onLine:
            self._registration.update().catch(lambda _unreachable: None)

    def _on_new_controller(self, _event: Any) -> None:
        if self._updating:
            window.location.reload()
        else:
            self._on_change()

    def _on_other_tabs(self, _event: Any) -> None:
        self._other_tabs, self._updating = True, False
        self._on_change()
