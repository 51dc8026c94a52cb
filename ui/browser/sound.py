"""The table's sounds: a few plucked notes, made as they are needed."""

from typing import Any, NamedTuple

from pyodide.ffi import create_once_callable
from pyscript import window

from ui.host import Sound

_LOUDEST = 0.09  # of full scale
_SILENCE = 0.0001  # an exponential fade cannot reach zero
_ATTACK = 0.004


class Note(NamedTuple):
    start: float  # seconds
    length: float
    hertz: float
    bend: float = 1.0  # what the pitch is multiplied by as the note fades


_TUNES: dict[Sound, tuple[Note, ...]] = {
    "piece": (Note(0, 0.07, 420, 0.4),),
    "score": (Note(0, 0.16, 988), Note(0.08, 0.35, 1319)),
    "refusal": (Note(0, 0.1, 196), Note(0.11, 0.16, 165)),
    "turn": (Note(0, 0.18, 784), Note(0.16, 0.4, 1175)),
    "end": (Note(0, 0.2, 523), Note(0.13, 0.2, 659), Note(0.26, 0.2, 784), Note(0.39, 0.8, 1047)),
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, sound: Sound) -> None:
        # A browser holds sounds back until the first tap, and would then play them all at once.
        activation = getattr(window.navigator, "userActivation", None)
        if not (activation and activation.hasBeenActive and hasattr(window, "AudioContext")):
            return
        if self._audio:
            self._play(sound)
        else:  # opening the speaker takes several frames' time, so the table is shown first
            later = create_once_callable(lambda: self._play(sound))
            window.requestAnimationFrame(create_once_callable(lambda _: window.setTimeout(later)))

    def _play(self, sound: Sound) -> None:
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            audio.resume().catch(lambda _refusal: None)
            if audio.currentTime:  # it has run before, so the device has put it to sleep
                return
        for note in _TUNES[sound]:
            self._pluck(note, audio.currentTime + note.start)

    def _pluck(self, note: Note, start: float) -> None:
        audio, end = self._audio, start + note.length
        string, volume = audio.createOscillator(), audio.createGain()
        string.type = "triangle"
        string.frequency.setValueAtTime(note.hertz, start)
        string.frequency.exponentialRampToValueAtTime(note.hertz * note.bend, end)
        volume.gain.setValueAtTime(_SILENCE, start)
        volume.gain.exponentialRampToValueAtTime(_LOUDEST, start + _ATTACK)
        volume.gain.exponentialRampToValueAtTime(_SILENCE, end)
        string.connect(volume).connect(audio.destination)
        string.start(start)
        string.stop(end)
