"""Keeps the screen on, where the browser lets us."""

from typing import Any

from pyodide.ffi.wrappers import add_event_listener
from pyscript import document, window


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        # The browser lets go of the lock whenever the page is hidden.
        add_event_listener(document, "visibilitychange", lambda _event: self._request())

    def hold(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._replace(None)
            self._request()

    def _request(self) -> None:
        if self._wanted and not document.hidden and hasattr(window.navigator, "wakeLock"):
            window.navigator.wakeLock.request("screen").then(self._granted, lambda _refusal: None)

    def _granted(self, lock: Any) -> None:
        self._replace(lock)
        if not self._wanted:
            self._replace(None)

    def _replace(self, lock: Any) -> None:
        if self._lock:
            self._lock.release()
        self._lock = lock
