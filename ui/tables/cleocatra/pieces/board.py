"""The pyramids as they are drawn: tiles, empty places, and the pieces on them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.cleocatra import events
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.mechanics.lattice import ORIGIN
from engine.games.cleocatra.scoring import Count
from engine.games.cleocatra.state import Pieces, moved
from engine.games.cleocatra.view import CleocatraView
from ui.tables.cleocatra.moments import Moment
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

_EVENTS_WITH_A_JOURNEY = (events.TileMoved, events.RescuerPlaced, events.RescuersSwapped)
_EVENTS_AT_A_CELL = (
    *_EVENTS_WITH_A_JOURNEY,
    events.TilePlaced,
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
    number: int
    at: Point
    side: int

    @property
    def name(self) -> str:
        return f"rescuer-{self.player.seat}-{self.number}"


class Inspector(NamedTuple):
    """An inspector on a tile."""

    number: int
    at: Point
    is_leaving: bool  # the draft sends him elsewhere
    is_arriving: bool  # in the event being shown


class Tally(NamedTuple):
    """What a tile brings to a Rescue."""

    at: Point
    points: int


class Board:
    """Where everything on the board is drawn."""

    def __init__(
        self,
        scene: Scene[CleocatraView, Any],
        moment: Moment,
        tiles: list[Spot],
        places: list[Spot],
    ) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.tiles, self.places = tiles, places
        cells = [spot.cell for spot in (*tiles, *places)] or [ORIGIN]
        self.tight = bounds(cells)
        self.bounds = with_rulers(self.tight)
        self.rulers = _rulers(cells)
        self.orientation = orientation(scene.log)
        self.shorter_side = self.bounds.width if self.orientation == "tall" else self.bounds.height
        self.rescue = rescue = moment.rescue
        inspection = None if scene.beat else view.inspection
        self.tallies = tallies(rescue.count) if rescue and not inspection else []
        standing = _inspectors_shown(scene)
        self.spare_inspectors = [n for n, cell in enumerate(standing) if cell is None]
        self.inspectors = [
            Inspector(number, centre(cell), cell != view.inspectors[number], cell == moment.stamped)
            for number, cell in enumerate(standing)
            if cell
        ]
        # Where inspectors will go, once the player has picked them and confirmed.
        awaited = [cell for cell in view.inspectors if cell and cell not in standing]
        if inspection and len(inspection.targets) == 1:
            awaited += inspection.targets
        self.awaited = [*map(centre, awaited)]
        self.rescuers = self._rescuers()
        self.marker, marks = _last_turn(scene.drafted or scene.log)
        self.marks = list(filter(self.bounds.holds, marks))

    @property
    def scorer(self) -> Rescuer | None:
        """The rescuer who makes the Rescue that is shown."""
        if not self.rescue:
            return None
        seat, at = self.rescue.seat, centre(self.rescue.cell)
        return next((r for r in self.rescuers if (r.player.seat, r.at) == (seat, at)), None)

    def _rescuers(self) -> list[Rescuer]:
        players = self._scene.players
        standing = [
            (seat, number, cell)
            for seat, own in enumerate(rescuers_shown(self._scene))
            for number, cell in enumerate(own)
            if cell
        ]
        drawn, taken = [], set()
        for seat, number, cell in standing:
            side = 1 if seat % 2 else -1  # each seat has its own corner, if it is free
            side = -side if (cell, side) in taken else side
            taken.add((cell, side))
            drawn.append(Rescuer(players[seat], number, centre(cell), side))
        return drawn


def rescuers_shown(scene: Scene[CleocatraView, Any]) -> list[Pieces]:
    """Each seat's rescuers. Those of a drafted Rescue stay on their tiles until it is confirmed."""
    shown = list(scene.view.rescuers)
    rescue = next((e for e in scene.drafted if isinstance(e, events.CatsRescued)), None)
    if rescue and scene.undrafted:
        own = scene.undrafted.rescuers[rescue.seat]
        for event in scene.drafted:
            if isinstance(event, _EVENTS_WITH_A_JOURNEY) and event.source in own:
                own = moved(own, event.source, event.cell)
        shown[rescue.seat] = own
    return shown


def _inspectors_shown(scene: Scene[CleocatraView, Any]) -> Pieces:
    """The inspectors. Those whom a draft calls wait where they are until it is confirmed."""
    shown = scene.view.inspectors
    for event in reversed(scene.drafted):
        if isinstance(event, events.InspectorPlaced):
            shown = moved(shown, event.cell, event.source)
    return shown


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
