"""Where each game's road runs in its picture, and where the rivals wait along it."""

from typing import NamedTuple

WIDTH, HEIGHT = 2000, 900  # of every picture
_ROUNDNESS = 0.24
Point = tuple[float, float]

# Where the road begins, then each rival's stop, from left to right.
# fmt: off
_POINTS: dict[str, tuple[Point, ...]] = {
    "parlett": (
        (70, 560), (215, 775), (425, 800), (500, 520), (735, 500), (850, 790), (1160, 785),
        (1225, 505), (1440, 610), (1650, 800), (1815, 555),
    ),
    "cleocatra": (
        (-40, 740), (250, 800), (330, 520), (570, 555), (690, 810), (1010, 790), (1120, 515),
        (1350, 575), (1480, 810), (1725, 800), (1825, 520),
    ),
    "egypt": (
        (80, 500), (200, 760), (410, 560), (610, 790), (790, 500), (990, 770), (1190, 520),
        (1380, 790), (1560, 520), (1700, 800), (1860, 500),
    ),
    "company": (
        (70, 620), (220, 800), (440, 770), (520, 505), (760, 480), (900, 770), (1140, 800),
        (1250, 520), (1480, 560), (1620, 805), (1840, 590),
    ),
}
# fmt: on


class Road(NamedTuple):
    points: tuple[Point, ...]

    def path(self, first: int = 0, last: int = 10) -> str:
        """A smooth SVG path between two stops. Stop 0 is where the road begins."""
        legs = (self._leg(number) for number in range(first + 1, last + 1))
        curves = "".join("C" + " ".join(map(_written, leg[1:])) for leg in legs)
        return f"M{_written(self.points[first])}{curves}"

    def beside(self, number: int) -> Point:
        """Where the player stands to meet a rival."""
        x, y = self.points[number]
        return x - 118, y - 34

    def _leg(self, number: int) -> tuple[Point, ...]:
        """The four points of the Bézier curve that ends at a stop."""
        last = len(self.points) - 1
        before, start, end, after = (
            self.points[min(max(place, 0), last)] for place in range(number - 2, number + 2)
        )
        return start, _pulled(start, before, end), _pulled(end, after, start), end


def road_of(game: str) -> Road:
    return Road(_POINTS[game])


def placed(point: Point) -> str:
    """The style that puts an element at this point of the picture."""
    return f"--x: {point[0] / WIDTH:.1%}; --y: {point[1] / HEIGHT:.1%}"


def _pulled(point: Point, away_from: Point, towards: Point) -> Point:
    x, y = (p + (b - a) * _ROUNDNESS for p, a, b in zip(point, away_from, towards, strict=True))
    return x, y


def _written(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"
