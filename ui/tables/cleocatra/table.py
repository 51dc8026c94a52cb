"""`cleocatra` as a `Table`: what the frame asks of this game."""

from collections.abc import Sequence
from typing import Any

from engine.errors import Problem
from engine.events import Event, SeatEvent
from engine.game import Setup
from engine.games.cleocatra import events
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra import prompts, story
from ui.tables.cleocatra.input import CleocatraInput, Selection
from ui.tables.cleocatra.layout import Layout
from ui.tables.cleocatra.moments import BIG_RESCUE
from ui.tables.cleocatra.pieces import names
from ui.tables.cleocatra.pieces.examples import examples
from ui.tables.scene import Player, Scene
from ui.tables.table import Coup, Headline, Table

# A human has seen their own tiles and rescuers move in a draft, so only the bots' are dwelt on.
_PAUSES_FOR_A_BOT = {
    events.TileDrawn.code: 500,
    events.TilePlaced.code: 900,
    events.TileMoved.code: 1100,
    events.RescuerPlaced.code: 900,
    events.RescuersSwapped.code: 1300,
}
_PAUSES = {
    events.CatsRescued.code: 2400,
    events.InspectorPlaced.code: 1000,
    events.GoalReached.code: 2200,
    events.BonusGranted.code: 1800,
    events.PlayerBlocked.code: 1800,
}


class CleocatraTable(Table[CleocatraView, Selection]):
    selection_type = Selection
    usual_messages = 26
    usual_seats = ("human", "rival:2")
    names = names
    examples = staticmethod(examples)

    def input(self, scene: Scene[CleocatraView, Selection]) -> CleocatraInput:
        return CleocatraInput(scene)

    def layout(self, scene: Scene[CleocatraView, Selection]) -> Layout:
        return Layout(scene)

    def prompt(self, scene: Scene[CleocatraView, Selection]) -> str:
        return prompts.prompt(scene)

    def tell(self, event: Event, view: CleocatraView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: CleocatraView, players: Sequence[Player]) -> str:
        return story.caption(event, view.setup.edition, players)

    def starts_entry(self, event: Event, entry: Sequence[Event]) -> bool:
        return story.starts_turn(event, entry[-1])

    def headline(
        self, entry: Sequence[Event], view: CleocatraView, players: Sequence[Player]
    ) -> Headline:
        return story.headline(entry, view.setup.edition, players)

    def coup(self, event: Event, setup: Setup[Any]) -> Coup | None:
        match event:
            case events.CatsRescued() if event.points >= BIG_RESCUE - 1:
                return Coup(event.seat)
            case events.GoalReached():
                return Coup(event.seat)
            case events.RescuersSwapped():
                return Coup(event.seat, event.rival)
        return None

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        by_bot = isinstance(event, SeatEvent) and not players[event.seat].is_human
        return _PAUSES.get(event.code) or by_bot * _PAUSES_FOR_A_BOT.get(event.code, 0)

    def explain(self, problem: Problem, scene: Scene[CleocatraView, Selection]) -> str | None:
        return prompts.explain(problem, scene)

    def remark(self, about: str, scene: Scene[CleocatraView, Selection]) -> str:
        return prompts.remark(about, scene)

    def option_words(self, name: str) -> tuple[str, str]:
        return _("Advanced rules"), _("Each colour of tile has an ability, and rescuers can walk.")


TABLE = CleocatraTable()
