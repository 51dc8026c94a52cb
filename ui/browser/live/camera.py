"""The device's camera, whose frames zxing-wasm searches for a QR code."""

from asyncio import sleep
from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from ui.browser.live.tasks import Guard, in_background

_READER, _READER_WASM = "parts/live/index.js", "parts/live/zxing_reader.wasm"
_BETWEEN_FRAMES = 0.12  # seconds
_WIDTH = 1280  # pixels, if the camera has that many


class QrCamera:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._run = 0  # changes at each start and stop, which ends the run before

    def start(
        self, front: bool, on_start: Callable[[bool], None], on_code: Callable[[str], None]
    ) -> None:
        self.stop()
        in_background(self._scan(self._run, front, on_start, on_code))

    def stop(self) -> None:
        self._run += 1

    async def _scan(
        self,
        run: int,
        front: bool,
        on_start: Callable[[bool], None],
        on_code: Callable[[str], None],
    ) -> None:
        def tell(listener: Callable[[Any], None], news: object) -> None:
            if run == self._run:
                self._guard(partial(listener, news))

        stream = await _open_camera(front)
        tell(on_start, stream is not None)
        if stream is None:
            return
        try:
            reader, canvas = await _load_reader(), document.createElement("canvas")
            while run == self._run:
                for text in await _codes_in_sight(stream, canvas, reader):
                    tell(on_code, text)
                await sleep(_BETWEEN_FRAMES)
        except (JsException, OSError):  # the reader did not arrive
            tell(on_start, False)
        finally:
            for track in stream.getTracks():
                track.stop()


async def _open_camera(front: bool) -> Any:
    """The camera's stream. None if it is refused or missing, as it always is over plain HTTP."""
    if not window.isSecureContext:
        return None
    await sleep(2 * _BETWEEN_FRAMES)  # a phone opens one camera at a time: let the last run end
    wanted = {"video": {"facingMode": "user" if front else "environment", "width": _WIDTH}}
    try:
        return await window.navigator.mediaDevices.getUserMedia(to_js(wanted))
    except JsException:
        return None


async def _load_reader() -> Any:
    if not hasattr(window, "ZXingWASM"):
        # Left to itself, the reader would fetch this from another site.
        wasm = await (await window.fetch(_READER_WASM)).arrayBuffer()
        script = document.createElement("script")
        script.src = _READER

        def settle(done: Any, _failed: Any) -> None:
            script.onload = script.onerror = done

        document.head.append(script)
        await window.Promise.new(settle)
        if not hasattr(window, "ZXingWASM"):
            raise OSError(_READER)
        window.ZXingWASM.prepareZXingModule(to_js({"overrides": {"wasmBinary": wasm}}))
    return window.ZXingWASM


async def _codes_in_sight(stream: Any, canvas: Any, reader: Any) -> list[str]:
    video = document.getElementById("camera")
    if not video:
        return []
    if video.srcObject != stream:  # the page has drawn a new element
        video.muted, video.srcObject = True, stream
    if not video.videoWidth:
        return []
    canvas.width, canvas.height = video.videoWidth, video.videoHeight
    drawing = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    drawing.drawImage(video, 0, 0)
    frame = drawing.getImageData(0, 0, canvas.width, canvas.height)
    found = await reader.readBarcodes(
        frame, to_js({"formats": ["QRCode"], "maxNumberOfSymbols": 1})
    )
    return [str(code.text) for code in found if code.isValid]
