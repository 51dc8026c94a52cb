"""A board as a drawing: where everything is, and the outlines of its ground."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, cycle, groupby, pairwise, product
from math import dist, hypot
from typing import NamedTuple

from engine.games.egypt.mechanics.bits import members
from engine.games.egypt.mechanics.board import (
    PALACE,
    PAPYRUS,
    PILES,
    SAND,
    SEA,
    VILLAGE,
    WALL_LENGTH,
    Board,
    Line,
    cell_name,
)
from engine.rng import Rng

CELL = 40
WALL_THICKNESS = 22  # with its shadow, as map.html draws it
RIM = 8
LETTERED_RIM = 28  # on the two sides that bear the coordinates
_SIGHTS = {  # drawings of scenery.svg and figures.svg
    SEA[0]: ("rose", "waves", "serpent", "waves", "whale", "waves"),
    SAND[0]: ("pyramids", "dunes", "palm", "camel", "dunes", "sphinx", "palm", "dunes"),
}
_SIGHTS_APART = 2.7 * CELL
_SUPPLY = 0.66  # of its square, which leaves room for the lighthouse between the two
_TARGET = 4 * CELL  # is 44 pixels on the smallest screen

Spot = tuple[float, float]


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Spot:
        return self.x + self.width / 2, self.y + self.height / 2

    def distance(self, spot: Spot) -> float:
        """How far a spot is from the middle of the area's nearest cell."""
        x, y = self.centre
        across = max(abs(spot[0] - x) - (self.width - CELL) / 2, 0)
        return hypot(across, max(abs(spot[1] - y) - (self.height - CELL) / 2, 0))


def frame_round(width: int, height: int) -> Area:
    """The whole drawing of a map of this size, with its rims."""
    rims = LETTERED_RIM + RIM
    return Area(-LETTERED_RIM, -LETTERED_RIM, width + rims, height + rims)


def middle(line: Line) -> Spot:
    """The middle of a wall on this line."""
    x, y, half = line.x * CELL, line.y * CELL, WALL_LENGTH * CELL / 2
    return (x, y + half) if line.vertical else (x + half, y)


def distance_to_wall(line: Line, spot: Spot) -> float:
    """How far a spot is from the nearest point of a wall on this line."""
    x, y = spot[0] - line.x * CELL, spot[1] - line.y * CELL
    along, aside = (y, x) if line.vertical else (x, y)
    return hypot(max(-along, 0, along - WALL_LENGTH * CELL), aside)


def line_at(spot: Spot, vertical: bool) -> Line:
    """The line of the wall whose middle is nearest, whether one fits there or not."""
    x, y = middle(Line(0, 0, vertical))
    return Line(round((spot[0] - x) / CELL), round((spot[1] - y) / CELL), vertical)


def _strokes(lines: Iterable[Line]) -> str:
    """A path along these edges, with one stroke for each straight run."""
    edges, strokes = dict.fromkeys(lines), []
    for x, y, vertical in edges:
        right, down = int(not vertical), int(vertical)
        if Line(x - right, y - down, vertical) not in edges:
            ends = (n for n in count(1) if Line(x + n * right, y + n * down, vertical) not in edges)
            strokes.append(f"M{x * CELL} {y * CELL}{'hv'[vertical]}{next(ends) * CELL}")
    return "".join(strokes)


class MapDrawing:
    """The shapes of one map, with paths as SVG writes them. Get one from `drawing_of`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.width, self.height = board.width * CELL, board.height * CELL
        self.frame = frame_round(self.width, self.height)
        self.areas = {name: self._area(board.extent[place]) for name, place in board.places.items()}
        self.lines = {wall.line.name: wall.line for wall in board.walls}
        self.middles = {name: middle(line) for name, line in self.lines.items()}
        self.columns = [(cell_name(x, 0)[0], x * CELL + CELL // 2) for x in range(board.width)]
        self.rows = [(y + 1, y * CELL + CELL // 2) for y in range(board.height)]

        self.sand = self._fill(SAND + PALACE)
        self.shore = _strokes(self._between(SEA, SAND + PALACE + VILLAGE))
        self.grid = _strokes(self._between(SEA + SAND, SEA + SAND))
        self.piles = self._fill(PILES)
        self.pile_rim = _strokes(self._between(PILES, SEA + SAND + VILLAGE + PALACE))
        self.palisade, self.rampart = (self._closed_sides(signs) for signs in (VILLAGE, PALACE))
        self.gates: list[tuple[Spot, int]] = []  # each with its angle
        self._gate_between: dict[frozenset[str], Spot] = {}
        self._find_gates()
        self.papyri = [self._area(1 << cell) for cell in members(board.cells(PAPYRUS))]
        self.landmarks = {name: self.areas[name] for name in ("village", "palace")} | {
            f"red-{board.names[cell]}": self._area(1 << cell)
            for cell in members(board.papyrus_cells)
        }
        self.sights = list(self._sights())
        self.supplies, self.lighthouse = _spread(self._supplies())
        self.groves = list(zip(cycle(("palm", "peaks", "wood")), self._bare_island(), strict=False))

    def spot(self, x: float, y: float) -> Spot:
        """The spot at these fractions of the whole drawing's width and height."""
        return self.frame.x + x * self.frame.width, self.frame.y + y * self.frame.height

    def target(self, area: Area) -> Area:
        """A square round an area, large enough for a finger, and as far as may be on the map."""
        x, y = area.centre
        left = max(0, min(round(x) - _TARGET // 2, self.width - _TARGET))
        top = max(0, min(round(y) - _TARGET // 2, self.height - _TARGET))
        return Area(left, top, _TARGET, _TARGET)

    def track(self, places: Sequence[str]) -> list[Spot]:
        """A track through these places, which enters and leaves the large ones by their gates."""
        spots = [self.areas[places[0]].centre]
        for step in pairwise(places):
            if gate := self._gate_between.get(frozenset(step)):
                spots.append(gate)
            spots.append(self.areas[step[1]].centre)
        return spots

    def _area(self, cells: int) -> Area:
        xs, ys = zip(*map(self.board.xy, members(cells)), strict=True)
        x, y = min(xs), min(ys)
        return Area(x * CELL, y * CELL, (max(xs) + 1 - x) * CELL, (max(ys) + 1 - y) * CELL)

    def _fill(self, signs: str) -> str:
        path = ""
        for y, row in enumerate(self.board.rows):
            x = 0
            for wanted, run in groupby(sign in signs for sign in row):
                length = len(list(run)) * CELL
                if wanted:
                    path += f"M{x} {y * CELL}h{length}v{CELL}h{-length}z"
                x += length
        return path

    def _between(self, these: str, those: str) -> Iterator[Line]:
        board = self.board
        for line in board.lines():
            (x, y), (other_x, other_y) = line.sides()
            if min(x, y) >= 0 and other_x < board.width and other_y < board.height:
                one, other = board.sign(x, y), board.sign(other_x, other_y)
                if (one in these and other in those) or (one in those and other in these):
                    yield line

    def _closed_sides(self, signs: str) -> str:
        sides = self._between(signs, SEA + SAND + PILES)
        return _strokes(line for line in sides if not self.board.is_open(line))

    def _find_gates(self) -> None:
        board = self.board
        for line in filter(board.is_open, self._between(VILLAGE + PALACE, SEA + SAND)):
            x, y = line.x * CELL, line.y * CELL
            spot = (x, y + CELL / 2) if line.vertical else (x + CELL / 2, y)
            self.gates.append((spot, 90 * line.vertical))
            sides = frozenset(board.names[board.place_at(*side)] for side in line.sides())
            self._gate_between[sides] = spot

    def _sights(self) -> Iterator[tuple[str, Spot]]:
        """Ornaments, scattered over open ground."""
        board = self.board
        corners = list(product(range(1, board.width), range(1, board.height)))
        Rng("sights").shuffle(corners)
        for ground, pictures in _SIGHTS.items():
            taken, picture = [gate for gate, _angle in self.gates], cycle(pictures)
            for x, y in corners:
                around = {board.sign(x - left, y - up) for left, up in product((0, 1), repeat=2)}
                spot = x * CELL, y * CELL
                if around == {ground} and all(dist(spot, t) > _SIGHTS_APART for t in taken):
                    yield next(picture), spot
                    taken.append(spot)

    def _bare_island(self) -> Iterator[Spot]:
        """The middle of every other cell of the piles' place, where nothing else lies."""
        taken = [*self.supplies, *filter(None, [self.lighthouse])]
        for x, y in map(self.board.xy, members(self.board.cells(PILES))):
            spot = x * CELL + CELL // 2, y * CELL + CELL // 2
            if (x + y) % 2 and all(area.distance(spot) > CELL for area in taken):
                yield spot

    def _supplies(self) -> list[Area]:
        """Two squares side by side in the piles' place, as large as it allows."""
        board = self.board
        for side in range(min(board.width, board.height, 5), 1, -1):
            for right, down in ((side, 0), (0, side)):
                block = list(product(range(side + right), range(side + down)))
                fitting = [
                    (x, y)
                    for x, y in product(
                        range(board.width - side - right + 1), range(board.height - side - down + 1)
                    )
                    if all(board.rows[y + dy][x + dx] == PILES for dx, dy in block)
                ]
                if fitting:
                    return self._centred(fitting, side, right, down)
        return []

    def _centred(
        self, fitting: list[tuple[int, int]], side: int, right: int, down: int
    ) -> list[Area]:
        """Two squares, midway between the first place that fits and the last in its block."""
        x, y = far_x, far_y = fitting[0]
        while (far_x + 1, y) in fitting:
            far_x += 1
        while (x, far_y + 1) in fitting and (far_x, far_y + 1) in fitting:
            far_y += 1
        left, top, size = (x + far_x) * CELL // 2, (y + far_y) * CELL // 2, side * CELL
        return [Area(left + n * right * CELL, top + n * down * CELL, size, size) for n in (0, 1)]


def _spread(squares: Sequence[Area]) -> tuple[list[Area], Area | None]:
    """Two squares shrunk towards their far ends, and one of that size between them."""
    if not squares:
        return [], None
    (x, y), (far_x, far_y) = (square.centre for square in squares)
    side, beyond = round(squares[0].width * _SUPPLY), (1 - _SUPPLY) * 0.3
    first, between, last = (
        Area(
            round(x + (far_x - x) * t - side / 2), round(y + (far_y - y) * t - side / 2), side, side
        )
        for t in (-beyond, 0.5, 1 + beyond)
    )
    return [first, last], between


@lru_cache(maxsize=4)
def drawing_of(board: Board) -> MapDrawing:
    return MapDrawing(board)


def path(spots: Iterable[Spot]) -> str:
    return "M" + "L".join([f"{x:g} {y:g}" for x, y in spots])
