"""Turns a `Sound`'s voices into Web Audio nodes."""

from typing import Any

from ui.sounds import Noise, Tone, Voices

_USUAL_GAIN = 0.12  # of full scale, for a voice of level 1
_FADED = 0.01  # the share of its peak that a voice dies away to, before it is closed
_CLOSING = 0.01  # seconds


def schedule(audio: Any, voices: Voices, hiss: Any, output: Any, start: float) -> None:
    """Have an audio context play the voices from `start`. `hiss` is a buffer of white noise."""
    for voice in voices:
        begin = start + voice.at
        end, peak = begin + voice.length, _USUAL_GAIN * voice.level
        source, last, pitch = (
            _tone(audio, voice) if isinstance(voice, Tone) else _noise(audio, voice, hiss)
        )
        pitch.setValueAtTime(voice.hertz, begin)
        if voice.to:
            pitch.exponentialRampToValueAtTime(voice.to, end)
        envelope = audio.createGain()
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, begin)
        gain.linearRampToValueAtTime(peak, begin + voice.attack)
        gain.exponentialRampToValueAtTime(peak * _FADED, end)
        gain.linearRampToValueAtTime(0, end + _CLOSING)
        last.connect(envelope).connect(output)
        source.start(begin)
        source.stop(end + _CLOSING)


def _tone(audio: Any, tone: Tone) -> tuple[Any, Any, Any]:
    """The source, the last node of its chain, and the parameter that sets its pitch."""
    source = last = audio.createOscillator()
    source.type = tone.wave
    if tone.cutoff:
        last = source.connect(audio.createBiquadFilter())
        last.frequency.value = tone.cutoff
    return source, last, source.frequency


def _noise(audio: Any, noise: Noise, hiss: Any) -> tuple[Any, Any, Any]:
    source, band = audio.createBufferSource(), audio.createBiquadFilter()
    source.buffer, source.loop, band.type = hiss, True, noise.band
    return source, source.connect(band), band.frequency
