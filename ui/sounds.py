"""Sounds as data: two kinds of voice, a palette made from them, and the sounds of every table.

A palette function gives a tuple of voices, so they are joined with `+`. Times are in seconds, and
a level of 1 is the usual loudness. `ui/browser/synth.py` plays them.
"""

from typing import Literal, NamedTuple


class Tone(NamedTuple):
    """A note that starts quickly and dies away."""

    at: float
    length: float
    hertz: float
    to: float = 0  # the pitch that it glides to, if any
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "sine"
    level: float = 1
    attack: float = 0.004
    cutoff: float = 0  # it is muffled above this pitch, if any


class Noise(NamedTuple):
    """A hiss through a filter at `hertz`, which starts quickly and dies away."""

    at: float
    length: float
    hertz: float
    to: float = 0  # where the filter sweeps to, if anywhere
    level: float = 1
    attack: float = 0.003
    band: Literal["lowpass", "bandpass", "highpass"] = "bandpass"


Voices = tuple[Tone | Noise, ...]
Buzz = tuple[int, ...]  # milliseconds of vibration and of rest, in turn

TICK: Buzz = (12,)
THUMP: Buzz = (30,)
CHEER: Buzz = (20, 70, 20, 70, 45)


class Sound(NamedTuple):
    """What is heard, and felt, at one event."""

    name: str
    voices: Voices
    buzz: Buzz = ()
    delay: float = 0  # milliseconds at the usual pace, so that it meets a piece as it lands


def note(name: str) -> float:
    """The pitch of a note such as "G4", "F#5" or "Bb3"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return 440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12)


# The palette. Low voices have overtones too, since a phone's speaker has no bass.


def knock(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A wooden piece put down."""
    return (
        Tone(at, 0.11, 520 * pitch, 380 * pitch, level=level, attack=0.002),
        Tone(at, 0.05, 1310 * pitch, level=0.35 * level, attack=0.002),
        Noise(at, 0.03, 2200 * pitch, level=0.6 * level),
    )


def drum(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A hand drum."""
    return (
        Tone(at, 0.36, 210 * pitch, 95 * pitch, "triangle", 1.2 * level),
        Tone(at, 0.14, 370 * pitch, 240 * pitch, level=0.4 * level),
        Noise(at, 0.07, 900 * pitch, level=0.8 * level),
    )


def thud(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A heavy stone dropped, and its grit."""
    return (
        Tone(at, 0.24, 150 * pitch, 55 * pitch, "triangle", 1.2 * level),
        Noise(at, 0.26, 1000 * pitch, 220 * pitch, 2.2 * level, band="lowpass"),
        Noise(at + 0.07, 0.22, 2600 * pitch, 1500 * pitch, 0.2 * level, 0.02),
    )


def card(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A card slid and let go."""
    return (
        Noise(at, 0.12, 1800 * pitch, 4200 * pitch, 0.6 * level, 0.04),
        Noise(at + 0.07, 0.05, 1300 * pitch, level=1.5 * level),
    )


def whoosh(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """Something thrown."""
    return (Noise(at, 0.45, 350 * pitch, 2400 * pitch, 1.4 * level, 0.16),)


def bubble(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """One bubble of a potion."""
    return (Tone(at, 0.12, 380 * pitch, 1100 * pitch, level=0.8 * level, attack=0.012),)


def splash(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """Something falling into water."""
    spray = Noise(at + 0.02, 0.6, 3200 * pitch, 800 * pitch, 1.1 * level, 0.03)
    drops = bubble(at + 0.2, 1.5 * pitch, 0.3 * level) + bubble(at + 0.31, 2 * pitch, 0.2 * level)
    return (*bubble(at, 0.6 * pitch, level), spray, *drops)


def slap(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A wet fish on a cheek."""
    return (
        Noise(at, 0.1, 2400 * pitch, 900 * pitch, 1.8 * level, 0.002),
        Tone(at, 0.12, 340 * pitch, 130 * pitch, level=0.7 * level),
    )


def coin(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A coin that lands on others and bounces once."""
    return (
        Tone(at, 0.1, 2093 * pitch, level=0.45 * level, attack=0.002),
        Tone(at + 0.055, 0.38, 2637 * pitch, level=0.45 * level, attack=0.002),
        Tone(at + 0.055, 0.2, 4310 * pitch, level=0.15 * level, attack=0.002),
    )


def clang(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A helmet struck."""
    partials = ((587, 0.45, 0.5), (941, 0.35, 0.35), (1543, 0.25, 0.25), (2311, 0.14, 0.15))
    return tuple(
        Tone(at, long, hertz * pitch, level=loud * level) for hertz, long, loud in partials
    )


def mew(at: float = 0, pitch: float = 1, level: float = 1) -> Voices:
    """A small cat."""
    return (
        Tone(at, 0.2, 620 * pitch, 1050 * pitch, "sawtooth", 0.4 * level, 0.08, 2600),
        Tone(at + 0.07, 0.42, 900 * pitch, 560 * pitch, "sawtooth", 0.45 * level, 0.06, 1900),
    )


def pluck(at: float = 0, hertz: float = 392, length: float = 0.45, level: float = 1) -> Voices:
    """A lyre's string."""
    return (
        Tone(at, length, hertz, wave="triangle", level=0.7 * level),
        Tone(at, length / 3, hertz, wave="sawtooth", level=0.25 * level, cutoff=6 * hertz),
    )


def horn(at: float = 0, hertz: float = 392, length: float = 0.45, level: float = 1) -> Voices:
    """A soft brass note."""
    return (
        Tone(at, length, hertz, 0, "sawtooth", 0.5 * level, 0.035, 3.5 * hertz),
        Tone(at, length, hertz * 1.004, 0, "sawtooth", 0.3 * level, length / 3, 2.5 * hertz),
    )


def bell(at: float = 0, hertz: float = 1047, length: float = 0.7, level: float = 1) -> Voices:
    """A small chime."""
    return (
        Tone(at, length, hertz, level=0.6 * level),
        Tone(at, length / 2.5, hertz * 2.76, level=0.15 * level),
    )


REFUSAL = Sound("refusal", knock(0, 0.6, 0.7) + knock(0.11, 0.5, 0.7), (10, 60, 10))
YOUR_TURN = Sound(
    "your turn", bell(0, note("G5"), 0.3, 0.4) + bell(0.1, note("D6"), 0.5, 0.4), TICK
)
WIN = Sound(
    "win",
    drum(0, level=0.6)
    + horn(0, note("G3"), 0.25)
    + horn(0.15, note("C4"), 0.25)
    + horn(0.3, note("E4"), 0.25)
    + drum(0.48, level=0.6)
    + horn(0.48, note("G4"), 1)
    + horn(0.48, note("C4"), 1, 0.5)
    + bell(0.62, note("G6"), level=0.4)
    + bell(0.74, note("C7"), level=0.3),
    CHEER,
)
KIND_ENDING = Sound(
    "kind ending",
    pluck(0, note("F4"))
    + pluck(0.2, note("A4"))
    + pluck(0.4, note("G4"))
    + pluck(0.62, note("C5"), 0.85)
    + pluck(0.65, note("E4"), 0.8, 0.5),
)
