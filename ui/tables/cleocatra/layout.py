"""A scene of `cleocatra`, sorted into what the templates draw."""

from collections import Counter
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.cleocatra.moves import DRAW, RESCUE, SEARCH, SWAP, read
from engine.games.cleocatra.state import BLOCKED, BONUS, FIRST, SECOND, SET_UP, STUCK, CleocatraView
from ui.i18n import _
from ui.tables.cleocatra import position, story, words
from ui.tables.cleocatra.board import Board
from ui.tables.cleocatra.composer import Composer
from ui.tables.scene import Scene

_ACTIONS = {
    "tile_drawn": DRAW,
    "tile_placed": DRAW,
    "tile_moved": SEARCH,
    "rescuers_swapped": SWAP,
    "count_asked": RESCUE,
    "cats_rescued": RESCUE,
}


class Slot(NamedTuple):
    number: str
    words: str
    state: str  # "done", "now" or "later"


class Layout:
    def __init__(self, scene: Scene[CleocatraView, str]) -> None:
        self._scene = scene
        self._view = view = scene.view
        self.box = view.setup.edition
        self.composer = Composer(scene)
        self.board = Board(scene, self.composer)
        self.pile = Counter(view.pile)
        self.words, self.position = words, position
        before = scene.undrafted or view
        self.mover = (
            scene.beat.values.get("seat") if scene.beat else next(iter(before.waiting), None)
        )
        self.round = before.turns // before.setup.players + 1
        self.track_end = max(self.box.goal + 4, *view.points)

    def slots(self) -> list[Slot]:
        """The turn's two actions, as far as they have been taken."""
        scene = self._scene
        now = scene.undrafted or self._view
        stage = scene.beat.values.get("stage", now.stage) if scene.beat else now.stage
        if not (scene.beat or now.waiting):
            return [Slot("", _("The match is over"), "later")]
        if stage == SET_UP:
            return [Slot("", _("Set-up: one tile each"), "now")]
        if stage == STUCK:
            return [Slot("", _("Blocked: an Expedition comes first"), "now")]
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
        if taken.get(FIRST) == words.action_words(RESCUE)[0]:
            return [first, Slot("2", _("Turn over"), "later")]
        return [
            first,
            Slot("2", _("Second action"), "now" if self._view.stage == SECOND else "later"),
        ]

    def note(self) -> str:
        """Under the advanced rules, the ability of the tile in hand. Otherwise, the aim."""
        composer, scene = self.composer, self._scene
        cell = composer.tile or composer.source or (scene.draft and read(scene.draft[-1]).cell)
        tile = composer.tiles.get(cell) if cell else None
        colour = tile.colour if tile else self._view.drawn
        if colour is None or scene.actor is None:
            return self._tip()
        return words.tile_words(self.box, colour, self._view.advanced) or self._tip()

    def _tip(self) -> str:
        own = self._view.rescuers[self.mover] if self.mover is not None else ()
        if self.round > 2 and any(own):
            return _("Your other rescuers on the counted tiles assist: +1 each.")
        return _("Stand among different cats, then Rescue. Race to {goal}!", goal=self.box.goal)

    def rescues(self, seat: int) -> list[tuple[dict[str, Any], str]]:
        """Those that make up a score, each with its sum in words."""
        scored = (event.values for event in self._scene.log if event.code == "cats_rescued")
        return [(values, story.rescue_sum(values)) for values in scored if values["seat"] == seat]


def _this_turn(events: list[Event]) -> dict[str, str]:
    """The names of the latest turn's actions, by stage."""
    taken: dict[str, str] = {}
    for event in reversed(events):
        stage = event.values.get("stage")
        if stage == BLOCKED:
            return {FIRST: _("Blocked"), **taken}
        if stage in (FIRST, SECOND):
            verb = _ACTIONS.get(event.code) or event.values["action"]
            taken[stage] = words.action_words(verb)[0]
        if stage not in (None, SECOND):
            break
    return taken
