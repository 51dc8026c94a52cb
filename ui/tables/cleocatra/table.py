"""`cleocatra` in the table frame."""

from collections.abc import Sequence

from engine.errors import Problem
from engine.events import Event
from engine.games.cleocatra.lattice import Cell
from engine.games.cleocatra.moves import HERD, SWAP, read
from engine.games.cleocatra.state import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra import story, words
from ui.tables.cleocatra.examples import examples
from ui.tables.cleocatra.layout import Layout
from ui.tables.cleocatra.position import pile_line
from ui.tables.cleocatra.prompts import prompt
from ui.tables.scene import Player, Scene
from ui.tables.table import Table

# A human has seen their own moves as a draft, so only the bots' are dwelt on.
_PAUSES_FOR_A_BOT = {
    "tile_drawn": 500,
    "tile_placed": 900,
    "tile_moved": 1100,
    "rescuer_placed": 900,
    "rescuers_swapped": 1300,
    "cats_rescued": 2200,
    "inspector_placed": 900,
}
_PAUSES = {"goal_reached": 2200, "bonus_granted": 1800, "player_blocked": 1800}


class CleocatraTable(Table[CleocatraView, str]):
    usual_messages = 26
    usual_seats = ("human", "easy")
    score_events = frozenset({"cats_rescued"})
    words = words
    examples = staticmethod(examples)

    def layout(self, scene: Scene[CleocatraView, str]) -> Layout:
        return Layout(scene)

    def prompt(self, scene: Scene[CleocatraView, str]) -> str:
        return prompt(scene)

    def tell(self, event: Event, view: CleocatraView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: CleocatraView, players: Sequence[Player]) -> str:
        return story.caption(event, view.setup.edition, players)

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        by_bot = not players[event.values["seat"]].is_human
        return _PAUSES.get(event.code) or by_bot * _PAUSES_FOR_A_BOT.get(event.code, 0)

    def explain(self, problem: Problem, scene: Scene[CleocatraView, str]) -> str | None:
        reason = words.refusal_words(problem.code)
        if reason is None or scene.picked:
            return reason
        move = read(problem.values["move"])
        return f"{reason} {_ability_at(scene.view, move.source or move.cell)}".strip()

    def remark(self, about: str, scene: Scene[CleocatraView, str]) -> str:
        if about == "pile":
            return pile_line(scene.view)
        if about == "inspectors":
            if scene.view.advanced:
                return _(
                    "Nobody can score from an inspector’s tile. Only Mafdat moves with him on."
                )
            return _("Nobody can score from an inspector’s tile, or move it.")
        if about == HERD:
            return _("No tile beside that rescuer has room for it.")
        if about == SWAP:
            return _("A swap needs your rescuer on Bastet, and a rival who can trade places.")
        if about == "track":
            return words.goal_words(scene.view.setup.edition)
        return _ability_at(scene.view, read(about).cell)

    def option_words(self, name: str) -> tuple[str, str]:
        return _("Advanced rules"), _("Each colour of tile has an ability, and rescuers can walk.")


def _ability_at(view: CleocatraView, cell: Cell | None) -> str:
    tile = dict(view.tiles).get(cell) if cell else None
    return words.tile_words(view.setup.edition, tile.colour, view.advanced) if tile else ""


TABLE = CleocatraTable()
