"""The pyramids as they are drawn: tiles, empty places, and the pieces on them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.cleocatra import events
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.mechanics.lattice import ORIGIN
from engine.games.cleocatra.scoring import Count
from engine.games.cleocatra.view import CleocatraView
from ui.tables.cleocatra.pieces.geometry import (
    ROW,
    RULER,
    Point,
    bounds,
    centre,
    orientation,
    with_rulers,
)
from ui.tables.cleocatra.pieces.places import column_name, place_name, row_name
from ui.tables.input import Control
from ui.tables.scene import Player, Scene

_EVENTS_AT_A_CELL = (
    events.TilePlaced,
    events.TileMoved,
    events.RescuerPlaced,
    events.RescuersSwapped,
    events.CountAsked,
    events.CatsRescued,
    events.InspectorPlaced,
)


class Spot(NamedTuple):
    """A tile, or an empty place for one."""

    id: str
    cell: Cell
    colour: str
    control: Control
    label: str
    verb: str = ""  # the one action that a tap would begin
    hint: str = ""  # the points of a Rescue from here
    chosen: bool = False
    inspected: bool = False

    @property
    def name(self) -> str:
        return place_name(self.cell)

    @property
    def at(self) -> Point:
        return centre(self.cell)


class Rescuer(NamedTuple):
    """A rescuer on a tile."""

    player: Player
    number: int | None  # None for the trace of one who has just scored and gone home
    at: Point
    side: int


class Tally(NamedTuple):
    """What a tile brings to a Rescue."""

    at: Point
    points: int


class Board:
    """Where everything on the board is drawn."""

    def __init__(
        self, scene: Scene[CleocatraView, Any], tiles: list[Spot], places: list[Spot]
    ) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.tiles, self.places = tiles, places
        cells = [spot.cell for spot in (*tiles, *places)] or [ORIGIN]
        self.tight = bounds(cells)
        self.bounds = with_rulers(self.tight)
        self.rulers = _rulers(cells)
        self.orientation = orientation(scene.log)
        self.inspectors = [(n, centre(cell)) for n, cell in enumerate(view.inspectors) if cell]
        shown = [scene.beat] if scene.beat else scene.drafted
        rescues = (event for event in reversed(shown) if isinstance(event, events.CatsRescued))
        self.rescue = rescue = next(rescues, None)
        inspection = None if scene.beat else view.inspection
        self.tallies = tallies(rescue.count) if rescue and not inspection else []
        # Where the inspector that the player picks will go.
        only_target = inspection and len(inspection.targets) == 1 and inspection.targets[0]
        self.awaited = centre(only_target) if only_target else None
        self.rescuers = self._rescuers(rescue)
        self.marker, marks = _last_turn(scene.drafted or scene.log)
        self.marks = list(filter(self.bounds.holds, marks))

    def _rescuers(self, rescue: events.CatsRescued | None) -> list[Rescuer]:
        view, players = self._view, self._scene.players
        standing: list[tuple[int, int | None, Cell]] = [
            (seat, number, cell)
            for seat, own in enumerate(view.rescuers)
            for number, cell in enumerate(own)
            if cell
        ]
        if rescue:
            seat, scorers = rescue.seat, (rescue.cell, *rescue.assistants)
            standing += [(seat, None, cell) for cell in scorers if cell not in view.rescuers[seat]]
        drawn, taken = [], set()
        for seat, number, cell in sorted(standing, key=lambda piece: piece[0]):
            side = 1 if seat % 2 else -1  # each seat has its own corner, if it is free
            side = -side if (cell, side) in taken else side
            taken.add((cell, side))
            drawn.append(Rescuer(players[seat], number, centre(cell), side))
        return drawn


def _rulers(cells: Sequence[Cell]) -> list[tuple[float, float, str]]:
    """Where each column's letter and each row's number is written."""
    xs, ys = (sorted(set(values)) for values in zip(*cells, strict=True))
    above, left = round(ROW * ys[0]) - RULER * 0.7, 50 * (xs[0] - 1) - RULER * 0.6
    letters = [(50.0 * x, above, column_name(x)) for x in xs]
    return letters + [(left, round(ROW * (y + 0.5)), row_name(y)) for y in ys]


def tallies(count: Count) -> list[Tally]:
    """The points to show on each tile that a Rescue counts."""
    return [Tally(centre(cell), points) for cell, points in count.points_by_tile().items()]


def _last_turn(log: Sequence[Event]) -> tuple[int | None, list[Point]]:
    """Who last changed the table, and where: the places left as well as those reached."""
    seat, cells = None, []
    for event in reversed(log):
        if isinstance(event, _EVENTS_AT_A_CELL):
            if seat not in (None, event.seat):
                break
            seat = event.seat
            cells.append(event.cell)
            if isinstance(event, events.TileMoved):
                cells.append(event.source)
    return seat, [centre(cell) for cell in dict.fromkeys(cells)]
