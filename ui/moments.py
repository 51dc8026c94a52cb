"""The keyframes and timing of moments, which `parts/moments.html` declares in markup.

`ui/browser/moments.py` plays them. Times are in milliseconds at the usual pace, and lengths are
in pixels.
"""

from math import hypot
from typing import Any, NamedTuple

FLIGHT = 520
STAGGER = 90  # between the copies of one flight
SLAM = 180  # until the piece hits the table
LEAVING = 700
COUNTING = 480

Frames = dict[str, list[Any]]  # by CSS property


class Place(NamedTuple):
    """The centre and the size of something on the page."""

    x: float
    y: float
    width: float
    height: float


class Moment(NamedTuple):
    """The parts of a `data-moment` attribute."""

    kind: str
    after: float
    source: str
    target: str

    @classmethod
    def read(cls, attribute: str) -> "Moment":
        _beat, kind, after, source, target = attribute.split("|")
        return cls(kind, float(after), source, target)


class Motion(NamedTuple):
    """One animation."""

    frames: Frames
    duration: float
    easing: str = "linear"
    holds_first_frame: bool = False  # while it waits to start


_SLAM_TIME = SLAM / 0.45
ON_THE_SPOT = {
    "slam": Motion(
        {
            "offset": [0, 0.15, 0.45, 0.6, 0.8, 1],
            "opacity": [0, 1, 1, 1, 1, 1],
            "scale": ["1.9", "1.75", "1", "1.1 .88", ".97 1.04", "1"],
            "rotate": ["-9deg", "-8deg", "0deg", "0deg", "0deg", "0deg"],
        },
        _SLAM_TIME,
        holds_first_frame=True,
    ),
    "shake": Motion({"translate": ["0 0", "0 4px", "-2px -2px", "2px 1px", "-1px 0", "0 0"]}, 260),
    "bump": Motion({"scale": ["1", "1.3", ".95", "1"]}, 320, "ease-out"),
    "pop": Motion({"opacity": [0, 1, 1], "scale": [".3", "1.25", "1"]}, 260, "ease-out", True),
    "wobble": Motion({"rotate": ["0deg", "-11deg", "9deg", "-6deg", "3deg", "0deg"]}, 480),
}


def counting(steps: int) -> tuple[Motion, Motion]:
    """For the final number, which waits unseen, and the reel of `steps` numbers that precede it."""
    reel: Frames = {"opacity": [1, 1], "translate": ["0 0", "0 -100%"]}
    return (
        Motion({"opacity": [0, 0]}, COUNTING, holds_first_frame=True),
        Motion(reel, COUNTING, f"steps({steps})", holds_first_frame=True),
    )


def flight(start: Place, end: Place, shrinks: bool) -> Motion:
    """From one place to another along an arc. A whole piece `shrinks` to fit where it lands."""
    dx, dy = end.x - start.x, end.y - start.y
    lift = min(0.3 * hypot(dx, dy), 110)
    # The arc bows upwards, or sideways when the flight is itself nearly upright.
    bow_x, bow_y = (0, -lift) if abs(dx) > abs(dy) / 2 else (lift / 2 * (1 if dx < 0 else -1), 0)
    first, last = (1, min(end.height / start.height, 1)) if shrinks else (0.6, 0.8)
    times = [step / 10 for step in range(11)]
    arcs = [(t, 4 * t * (1 - t)) for t in times]
    frames: Frames = {
        "translate": [
            f"{start.x + dx * t + bow_x * arc:.1f}px {start.y + dy * t + bow_y * arc:.1f}px"
            for t, arc in arcs
        ],
        "scale": [
            f"{first + (last - first) * t + arc * (0.1 if shrinks else 0.5):.2f}" for t, arc in arcs
        ],
        "rotate": [f"{arc * (12 if dx > 0 else -12):.0f}deg" for _t, arc in arcs],
        "opacity": [1] * 10 + [0.6],
    }
    return Motion(frames, FLIGHT, "cubic-bezier(.4, 0, .7, .9)", holds_first_frame=shrinks)


def leaving(how: str, start: Place, page_width: float) -> Motion:
    """A piece toppling over, sinking, or being carried off by the nearer side."""
    x, y, width, height = start
    side = 1 if x >= page_width / 2 else -1
    if how == "carry":
        way = (page_width + width if side > 0 else -width) - x
        poses = [
            (way * (n / 8) ** 2, -height * (0.08, 0.18)[n % 2], (-7, 7)[n % 2]) for n in range(1, 9)
        ]
    elif how == "sink":
        poses = [(0, height * n / 6, (-8, 8)[n % 2]) for n in range(1, 5)]
    else:
        falls = ((0.15, -0.2, 25), (0.4, 0, 70), (0.55, 0.2, 95), (0.6, 0.14, 85), (0.62, 0.2, 90))
        poses = [(side * width * dx, height * dy, side * turn) for dx, dy, turn in falls]
    frames: Frames = {
        "translate": [f"{x + dx:.1f}px {y + dy:.1f}px" for dx, dy, _turn in [(0, 0, 0), *poses]],
        "rotate": ["0deg", *(f"{turn}deg" for _dx, _dy, turn in poses)],
        "opacity": [1] * len(poses) + [0],
    }
    return Motion(frames, LEAVING, holds_first_frame=True)
