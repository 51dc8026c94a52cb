"""Whole messages over a channel, with a heartbeat, and limits on what the other device may send.

A message travels as frames, since a channel carries only short texts. A frame begins with `+` if
more of its message follows, and with `.` if not. A frame of `.` alone is a heartbeat.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ui.host import Host
from ui.network import Channel

FRAME_SIZE = 16_000  # characters
HEARTBEAT = 1000  # milliseconds
# Heartbeats are counted, not timed, so that a device that slept does not blame the other.
_MISSING_AFTER = 3
_QUIET_AFTER = 30  # no more are sent, or a sleeper would wake to a flood of them
_MORE, _LAST = "+", "."


class Limits(NamedTuple):
    message_size: int  # characters
    frames_a_second: int  # more must wait their turn
    waiting_frames: int  # more are a flood


FROM_GUEST = Limits(message_size=FRAME_SIZE, frames_a_second=20, waiting_frames=100)
FROM_HOST = Limits(message_size=8_000_000, frames_a_second=200, waiting_frames=1000)


class Line:
    """One end of an open channel. It closes if the other end breaks a limit."""

    def __init__(
        self,
        host: Host,
        channel: Channel,
        limits: Limits,
        on_message: Callable[[str], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` is called when the other end goes missing or returns, or the line closes."""
        self._host, self._channel, self._limits = host, channel, limits
        self._on_message, self._on_change = on_message, on_change
        self._frames: deque[str] = deque()
        self._message = ""  # as much of it as has been read
        self._allowance = limits.frames_a_second
        self._silence = 0
        self.is_open = True
        channel.on_text, channel.on_close = self._receive, self.close
        host.after(HEARTBEAT, self._beat)

    @property
    def is_heard(self) -> bool:
        """Whether the other end has answered lately."""
        return self.is_open and self._silence <= _MISSING_AFTER

    def send(self, message: str) -> None:
        for start in range(0, len(message), FRAME_SIZE) if self.is_open else ():
            end = start + FRAME_SIZE
            self._channel.send((_MORE if end < len(message) else _LAST) + message[start:end])

    def charge(self, frames: int) -> None:
        """Count a message that was costly to answer as this many more."""
        self._allowance -= frames

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._frames.clear()
            self._channel.close()
            self._on_change()

    def _beat(self) -> None:
        if not self.is_open:
            return
        self._host.after(HEARTBEAT, self._beat)
        if self._silence < _QUIET_AFTER:
            self._channel.send(_LAST)
        self._set_silence(self._silence + 1)
        self._allowance = self._limits.frames_a_second
        self._read_frames()

    def _set_silence(self, beats: int) -> None:
        was_heard, self._silence = self.is_heard, beats
        if self.is_heard != was_heard:
            self._on_change()

    def _receive(self, frame: str) -> None:
        is_frame = frame.startswith((_MORE, _LAST)) and len(frame) <= FRAME_SIZE + 1
        if not is_frame or len(self._frames) == self._limits.waiting_frames:
            self.close()
        elif self.is_open:
            self._frames.append(frame)
            self._set_silence(0)
            self._read_frames()

    def _read_frames(self) -> None:
        while self._frames and self._allowance > 0:
            self._allowance -= 1
            frame = self._frames.popleft()
            self._message += frame[1:]
            if len(self._message) > self._limits.message_size:
                self.close()
            elif frame.startswith(_LAST) and self._message:
                message, self._message = self._message, ""
                self._on_message(message)
