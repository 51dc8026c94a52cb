"""The speaker and the vibration motor. Each plays one thing at a time."""

import random
from array import array
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyscript import window

from ui.browser import synth
from ui.sounds import Buzz, Sound

_HISS_SAMPLES = 16384
_FADE = 0.03  # seconds: how quickly a sound gives way to the next
_LEAD = 0.01  # seconds, so that a sound's start is not already past when it has been built


def can_vibrate() -> bool:
    """A desktop browser may have the call, but no motor."""
    return bool(hasattr(window.navigator, "vibrate") and window.navigator.maxTouchPoints)


def _has_been_tapped() -> bool:
    """Until then a browser refuses to vibrate, and saves sounds up to play them all at once."""
    activation = getattr(window.navigator, "userActivation", None)
    return bool(activation and activation.hasBeenActive)


def _after_paint(work: Callable[[], None]) -> None:
    later = create_once_callable(work)
    window.requestAnimationFrame(create_once_callable(lambda _time: window.setTimeout(later)))


def vibrate(buzz: Buzz, delay: float) -> None:
    """Vibrate after `delay` milliseconds, in place of any vibration still to come."""
    if _has_been_tapped():
        window.navigator.vibrate(to_js([0, round(delay), *buzz] if delay else [*buzz]))


class Speaker:
    """Plays sounds once the table has been painted, so that they never delay a tap."""

    def __init__(self) -> None:
        self._audio: Any = None
        self._hiss: Any = None
        self._output: Any = None  # the volume of the last sound
        self._next: tuple[Sound, float] | None = None

    def play(self, sound: Sound, delay: float) -> None:
        """Play a sound after `delay` milliseconds, in place of the last."""
        if _has_been_tapped() and hasattr(window, "AudioContext") and not window.document.hidden:
            self._next = sound, delay
            _after_paint(self._play_next)

    def _play_next(self) -> None:
        if self._next is None:
            return
        (sound, delay), self._next = self._next, None
        audio = self._audio or self._open()
        now = audio.currentTime
        if audio.state != "running":
            audio.resume().catch(lambda _refusal: None)
            if now:  # it has run before, so the device has put it to sleep
                return
        if self._output:
            self._output.gain.setTargetAtTime(0, now, _FADE)
        self._output = audio.createGain()
        self._output.connect(audio.destination)
        synth.schedule(audio, sound.voices, self._hiss, self._output, now + _LEAD + delay / 1000)

    def _open(self) -> Any:
        audio = self._audio = window.AudioContext.new()
        samples = array("f", (byte / 128 - 1 for byte in random.randbytes(_HISS_SAMPLES)))
        self._hiss = audio.createBuffer(1, _HISS_SAMPLES, audio.sampleRate)
        self._hiss.getChannelData(0).assign(samples)
        return audio
