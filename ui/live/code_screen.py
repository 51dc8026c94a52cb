"""What the host's and the guest's pairing screens share: showing a code, and reading one."""

from abc import abstractmethod
from functools import lru_cache
from typing import Any, ClassVar, Literal

import segno
from markupsafe import Markup

from ui.host import Tap
from ui.live.codes import Code, Kind, read_code
from ui.live.troubles import PairingError, Trouble
from ui.screen import Context, Screen


@lru_cache(maxsize=1)
def qr_picture(text: str) -> Markup:
    """The text as a QR code. A screen does not tear, so the least error correction will do."""
    return Markup(segno.make_qr(text, error="l").svg_inline(omitsize=True, border=3))


class CodeScreen(Screen):
    """Reads codes of one kind, from the camera or from a field."""

    reads: ClassVar[Kind]

    def __init__(self, context: Context, front_camera: bool) -> None:
        super().__init__(context)
        self.network = context.host.network()
        self.camera_state: Literal["off", "asking", "on", "refused"] = "off"
        self.trouble: Trouble | None = None  # with the last code that was read
        self._camera, self._is_front = self.network.camera(), front_camera
        self._last_scanned = self._typed = self._copied = ""

    @abstractmethod
    def use(self, code: Code) -> None:
        """Act on the other device's code, or raise `PairingError`."""

    @abstractmethod
    def own_code(self) -> str:
        """The code for the other device to read, once there is one."""

    @property
    def state(self) -> str:
        return "playing"  # which keeps the screen on

    def values(self) -> dict[str, Any]:
        code = self.own_code()
        return {
            "code": code,
            "qr": code and qr_picture(code),
            "is_copied": bool(code) and code == self._copied,
            "camera": self.camera_state,
            "is_front": self._is_front,
            "typed": self._typed,
            "trouble": self.trouble,
        }

    def leave(self) -> None:
        self.stop_camera()

    def start_camera(self) -> None:
        self.camera_state = "asking"
        self._camera.start(self._is_front, self.camera_started, self._scanned)

    def camera_started(self, is_on: bool) -> None:
        self.camera_state = "on" if is_on else "refused"
        self.context.redraw()

    def stop_camera(self) -> None:
        self.camera_state = "off"
        self._camera.stop()

    def read(self, text: str) -> None:
        try:
            self.use(read_code(self.reads, text, self.network.release))
            self.trouble, self._typed = None, ""
        except PairingError as error:
            self.trouble = error.trouble
        self.context.redraw()

    def _scanned(self, text: str) -> None:
        if text != self._last_scanned:  # a code stays in sight for many frames
            self._last_scanned = text
            self.read(text)

    def on_camera(self, _tap: Tap) -> None:
        self.start_camera()
        self.context.redraw()

    def on_switch_camera(self, tap: Tap) -> None:
        self._is_front = not self._is_front
        self.on_camera(tap)

    def on_type_code(self, tap: Tap) -> None:
        """A code is pasted, never typed, so it is read at once."""
        self._typed = tap.value
        if tap.value.strip():
            self.read(tap.value)

    def on_copy_code(self, _tap: Tap) -> None:
        code = self.own_code()

        def copied() -> None:
            self._copied = code
            self.context.redraw()

        self.context.host.copy(code, copied)
