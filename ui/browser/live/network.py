"""The browser, as the `Network` that live play knows."""

from collections.abc import Callable

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from ui.browser.live.camera import QrCamera
from ui.browser.live.channel import DataChannel
from ui.browser.live.tasks import Guard, in_background
from ui.network import LAN_HEADER, Camera, Channel


class WebRtcNetwork:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self.release = str(document.documentElement.getAttribute("data-release"))

    def channel(self) -> Channel:
        return DataChannel(self._guard)

    def camera(self) -> Camera:
        return QrCamera(self._guard)

    def find_lan_site(self, then: Callable[[str], None]) -> None:
        async def ask() -> None:
            try:  # HEAD, which the offline copy leaves to the server
                response = await window.fetch("./", to_js({"method": "HEAD", "cache": "no-store"}))
                site = response.headers.get(LAN_HEADER) or ""
            except JsException:
                site = ""
            self._guard(lambda: then(site))

        in_background(ask())
