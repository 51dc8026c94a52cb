"""A WebRTC data channel on the local network. It uses no STUN or TURN server."""

from asyncio import sleep
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import window

from ui.browser.live.tasks import Guard, in_background

_GATHERING_STEP, _GATHERING_STEPS = 0.02, 150  # seconds; one slow interface must not hold us up


class DataChannel:
    def __init__(self, guard: Guard) -> None:
        self.on_open: Callable[[], None] = lambda: None
        self.on_text: Callable[[str], None] = lambda _text: None
        self.on_close: Callable[[], None] = lambda: None
        self._guard, self._is_closed = guard, False
        self._peer = window.RTCPeerConnection.new(to_js({"iceServers": []}))
        self._data = self._peer.createDataChannel("play", to_js({"negotiated": True, "id": 0}))
        self._listener = create_proxy(lambda event: guard(lambda: self._handle(event)))
        # A page that is going away hangs up, so that the other device knows at once.
        self._heard = [(self._data, kind) for kind in ("open", "message", "close")]
        self._heard += [(self._peer, "connectionstatechange"), (window, "pagehide")]
        for target, kind in self._heard:
            target.addEventListener(kind, self._listener)

    def offer(self, then: Callable[[str], None]) -> None:
        self._negotiate(self._describe(then))

    def answer(self, offer: str, then: Callable[[str], None]) -> None:
        async def steps() -> None:
            await self._set_remote("offer", offer)
            await self._describe(then)

        self._negotiate(steps())

    def accept(self, answer: str) -> None:
        self._negotiate(self._set_remote("answer", answer))

    def send(self, text: str) -> None:
        if self._data.readyState == "open":
            try:
                self._data.send(text)
            except JsException:  # its buffer is full, so a text would be lost
                self._peer.close()
                in_background(self._fail_soon())

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            for target, kind in self._heard:
                target.removeEventListener(kind, self._listener)
            self._peer.close()

    async def _set_remote(self, kind: str, sdp: str) -> None:
        await self._peer.setRemoteDescription(to_js({"type": kind, "sdp": sdp}))

    async def _describe(self, then: Callable[[str], None]) -> None:
        await self._peer.setLocalDescription()
        for _step in range(_GATHERING_STEPS):
            if self._is_closed or self._peer.iceGatheringState == "complete":
                break
            await sleep(_GATHERING_STEP)
        if not self._is_closed:
            self._guard(lambda: then(str(self._peer.localDescription.sdp)))

    def _negotiate(self, steps: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await steps
            except JsException:  # the browser refuses the other device's description
                self._guard(self._fail)

        in_background(attempt())

    def _handle(self, event: Any) -> None:
        if event.type == "open":
            self.on_open()
        elif event.type == "message":
            self.on_text(event.data if isinstance(event.data, str) else "")
        elif event.type != "connectionstatechange" or self._peer.connectionState == "failed":
            self._fail()

    async def _fail_soon(self) -> None:
        self._guard(self._fail)

    def _fail(self) -> None:
        if not self._is_closed:
            self.close()
            self.on_close()
