"""A scene of `cleocatra`, sorted into what the templates draw."""

from collections import Counter
from typing import NamedTuple

from engine.events import Event, SeatEvent
from engine.games.cleocatra import events
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.legal import action_verbs
from engine.games.cleocatra.moves import DRAW, RESCUE, SEARCH, SWAP, read
from engine.games.cleocatra.state import BLOCKED, BONUS, FIRST, SECOND, SET_UP, STUCK
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _, signed
from ui.tables.cleocatra.input import CleocatraInput, Selection
from ui.tables.cleocatra.moments import Moment
from ui.tables.cleocatra.outcomes import rescue_points
from ui.tables.cleocatra.pieces import descriptions, names
from ui.tables.cleocatra.pieces.board import Board, Spot
from ui.tables.cleocatra.pieces.seats import rescues_of, seats
from ui.tables.input import Control
from ui.tables.scene import Scene


class Slot(NamedTuple):
    """One action in the strip that shows how far the turn has got."""

    number: str
    words: str
    state: str  # "done", "now" or "later"


class Layout:
    def __init__(self, scene: Scene[CleocatraView, Selection]) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.box = view.setup.edition
        self.input = CleocatraInput(scene)
        places = [self._place(cell, control) for cell, control in self.input.empty_places().items()]
        self.moment = moment = Moment(scene)
        self.board = Board(scene, moment, [self._tile(cell) for cell in self.input.tiles], places)
        self.verbs = action_verbs(view.stage, view.advanced)
        self.pile = Counter(view.pile)
        self.names, self.descriptions = names, descriptions
        before = scene.undrafted or view
        self.mover = next(iter(before.waiting), None)
        if scene.beat:
            self.mover = scene.beat.seat if isinstance(scene.beat, SeatEvent) else None
        self.round = before.round
        self.is_last_round = before.last_round
        self.seats = seats(scene, moment)
        self.track_end = max(self.box.goal + 4, *before.points)

    def _tile(self, cell: Cell) -> Spot:
        view, taps, actor = self._view, self.input, self._scene.actor
        verbs, label, hint = taps.verbs_from(cell), descriptions.tile_line(self._scene, cell), ""
        if RESCUE in verbs and actor is not None:
            hint = signed(rescue_points(view, actor, cell))
            label += ", " + _("Rescue: {points}", points=hint)
        return Spot(
            id=taps.control_id(cell),
            cell=cell,
            colour=taps.tiles[cell].colour,
            control=taps.on_tile(cell),
            label=label,
            verb=verbs[0] if len(verbs) == 1 else "",
            hint=hint,
            chosen=cell in (taps.source, taps.tile, taps.target, view.counting),
            inspected=cell in view.inspectors,
        )

    def _place(self, cell: Cell, control: Control) -> Spot:
        taps, label = self.input, descriptions.place_line(self._view, cell)
        colour = taps.tiles[taps.source].colour if taps.source else self._view.drawn
        return Spot(taps.control_id(cell), cell, colour or "", control, label)

    def slots(self) -> list[Slot]:
        """The turn's two actions, as far as they have been taken."""
        scene = self._scene
        now = scene.undrafted or self._view
        shown = _action_of(scene.beat)
        stage = shown.stage if shown else now.stage
        if not (scene.beat or now.waiting):
            return [Slot("", _("The match is over"), "later")]
        if stage == SET_UP:
            return [Slot("", _("Set-up: one tile each"), "now")]
        if stage == STUCK:
            return [Slot("", _("Stuck? Draw a tile first"), "now")]
        if stage == BONUS:
            return [Slot("+", _("Bonus action"), "now")]
        under_way = scene.beat or now.stage == SECOND or now.drawn or now.counting or now.inspection
        taken = _this_turn([*(scene.log if under_way else ()), *scene.drafted])
        first = Slot(
            "1",
            taken.get(FIRST) or _("First action"),
            "done" if taken and not self._view.drawn else "now",
        )
        if SECOND in taken:
            return [first, Slot("2", taken[SECOND], "done")]
        if taken.get(FIRST) == names.action_words(RESCUE)[0]:
            return [first, Slot("2", _("Turn finished"), "later")]
        return [
            first,
            Slot("2", _("Second action"), "now" if self._view.stage == SECOND else "later"),
        ]

    def note(self) -> str:
        """The ability or the note of the tile in hand, or nothing."""
        taps, scene = self.input, self._scene
        cell = taps.tile or taps.source or (scene.draft and read(scene.draft[-1]).cell)
        tile = taps.tiles.get(cell) if cell else None
        colour = tile.colour if tile else self._view.drawn
        if colour is None or scene.actor is None:
            return ""
        return names.tile_words(self.box, colour, self._view.advanced)

    def tip(self) -> str:
        """What a cat says while there is no button to press."""
        if self.is_last_round:
            return _("Last round: rescue as many cats as you can!")
        own = self._view.rescuers[self.mover] if self.mover is not None else ()
        if self.round > 2 and any(own):
            return _("Each of your rescuers next door helps: +1.")
        return _("Stand among different cats, then Rescue. Race to {goal}!", goal=self.box.goal)

    def rescues(self, seat: int) -> list[events.CatsRescued]:
        """The Rescues that make up a seat's score."""
        return rescues_of(self._scene, seat)


class _Action(NamedTuple):
    stage: str
    verb: str


def _action_of(event: Event | None) -> _Action | None:
    """The action that an event belongs to. None for an event that only follows from one."""
    match event:
        case events.TileDrawn(stage=stage) | events.TilePlaced(stage=stage):
            return _Action(stage, DRAW)
        case events.TileMoved(stage=stage):
            return _Action(stage, SEARCH)
        case events.RescuersSwapped(stage=stage):
            return _Action(stage, SWAP)
        case events.CountAsked(stage=stage) | events.CatsRescued(stage=stage):
            return _Action(stage, RESCUE)
        case events.RescuerPlaced(stage=stage, action=verb):
            return _Action(stage, verb)
    return None


def _this_turn(log: list[Event]) -> dict[str, str]:
    """The names of the latest turn's actions, by stage."""
    taken: dict[str, str] = {}
    for stage, verb in filter(None, map(_action_of, reversed(log))):
        if stage == BLOCKED:
            return {FIRST: _("Blocked"), **taken}
        if stage in (FIRST, SECOND):
            taken[stage] = names.action_words(verb)[0]
        if stage != SECOND:
            break
    return taken
