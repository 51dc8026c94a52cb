"""The pyramids as they are drawn: tiles, empty places, and the pieces on them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.events import Event
from engine.games.cleocatra.components import CLEOCATRA
from engine.games.cleocatra.lattice import ORIGIN, Cell
from engine.games.cleocatra.moves import RESCUE
from engine.games.cleocatra.rescue import best_points
from engine.games.cleocatra.state import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra.composer import Composer, Control
from ui.tables.cleocatra.geometry import ROW, RULER, Point, bounds, centre, lie, with_rulers
from ui.tables.cleocatra.places import column_name, place_name, row_name
from ui.tables.cleocatra.position import place_line, tile_line
from ui.tables.scene import Player, Scene


class Spot(NamedTuple):
    """A tile, or an empty place for one."""

    id: str
    name: str
    at: Point
    colour: str
    control: Control
    label: str
    hint: str = ""  # the points of a Rescue from here
    chosen: bool = False
    inspected: bool = False


class Rescuer(NamedTuple):
    player: Player
    number: int | None  # None for the trace of one who has just scored and gone home
    at: Point
    side: int


class Tally(NamedTuple):
    """What a tile brings to a Rescue."""

    at: Point
    points: int


class Board:
    def __init__(self, scene: Scene[CleocatraView, str], composer: Composer) -> None:
        self._scene, self._composer = scene, composer
        self._view = view = scene.view
        self._box = view.setup.edition
        ghosts = composer.ghosts()
        cells = [*composer.tiles, *ghosts] or [ORIGIN]
        self.tight = bounds(cells)
        self.bounds = with_rulers(self.tight)
        self.rulers = _rulers(cells)
        self.lie = lie(scene.log)
        self.tiles = [self._tile(cell) for cell, _tile in view.tiles]
        self.ghosts = [self._ghost(cell, control) for cell, control in ghosts.items()]
        self.inspectors = [(n, centre(cell)) for n, cell in enumerate(view.inspectors) if cell]
        shown = [scene.beat] if scene.beat else scene.drafted
        rescue = next((event for event in reversed(shown) if event.code == "cats_rescued"), None)
        self.rescue = rescue.values if rescue else None
        inspection = None if scene.beat else view.inspection
        self.tallies = _tallies(rescue) if rescue and not inspection else []
        # Where the inspector that the player picks will go.
        only_target = inspection and len(inspection.targets) == 1 and inspection.targets[0]
        self.awaited = centre(only_target) if only_target else None
        self.rescuers = self._rescuers(rescue)
        self.marker, marks = _last_turn(scene.drafted or scene.log)
        self.marks = list(filter(self.bounds.holds, marks))

    def _tile(self, cell: Cell) -> Spot:
        view, composer, actor = self._view, self._composer, self._scene.actor
        tile, control = composer.tiles[cell], composer.on_tile(cell)
        label = [tile_line(self._scene, cell)]
        hint = ""
        if control.verb == RESCUE and actor is not None:
            royal = view.advanced and self._box.abilities[tile.colour] == CLEOCATRA
            hint = f"+{best_points(composer.tiles, view.rescuers[actor], cell) + royal}"
            label.append(_("Rescue: {points}", points=hint))
        chosen = cell in (composer.source, composer.tile, composer.target, view.counting)
        return Spot(
            id=composer.control_id(cell),
            name=place_name(cell),
            at=centre(cell),
            colour=tile.colour,
            control=control,
            label=", ".join(label),
            hint=hint,
            chosen=chosen,
            inspected=cell in view.inspectors,
        )

    def _ghost(self, cell: Cell, control: Control) -> Spot:
        source = self._composer.source
        colour = self._composer.tiles[source].colour if source else self._view.drawn
        control_id, label = self._composer.control_id(cell), place_line(self._view, cell)
        return Spot(control_id, place_name(cell), centre(cell), colour or "", control, label)

    def _rescuers(self, rescue: Event | None) -> list[Rescuer]:
        view, players = self._view, self._scene.players
        standing: list[tuple[int, int | None, Cell]] = [
            (seat, number, cell)
            for seat, own in enumerate(view.rescuers)
            for number, cell in enumerate(own)
            if cell
        ]
        if rescue:
            seat, scorers = (
                rescue.values["seat"],
                (rescue.values["cell"], *rescue.values["assistants"]),
            )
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


def _tallies(rescue: Event) -> list[Tally]:
    values = rescue.values
    royal = values["cell"] if values["ability"] == CLEOCATRA else None
    return [
        Tally(centre(cell), 1 + (cell in values["assistants"]) + (cell == royal))
        for cell in values["tiles"]
    ]


def _last_turn(events: Sequence[Event]) -> tuple[int | None, list[Point]]:
    """Who last changed the table, and where: the places left as well as those reached."""
    seat, cells = None, []
    for event in reversed(events):
        values = event.values
        if "cell" in values:
            if seat not in (None, values["seat"]):
                break
            seat = values["seat"]
            cells += [values["cell"], *[values.get("source")] * (event.code == "tile_moved")]
    return seat, [centre(cell) for cell in dict.fromkeys(cells) if cell]
