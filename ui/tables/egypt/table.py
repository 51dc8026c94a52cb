"""`egypt` in the table frame."""

from collections.abc import Sequence
from typing import Any

from engine.errors import Problem
from engine.events import Event
from engine.game import Setup
from engine.games.egypt.components import Box
from engine.games.egypt.events import HandSeen, PalaceReached, PawnPushed, WallPlaced
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.tables.egypt import prompts, story
from ui.tables.egypt.input import EgyptInput, EgyptScene, Selection
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.pieces.drawing import MapDrawing, drawing_of
from ui.tables.egypt.pieces.faces import Face, face
from ui.tables.scene import Player
from ui.tables.table import Coup, Headline, Table


class EgyptTable(Table[EgyptView, Selection]):
    selection_type = Selection
    has_secrets = True
    usual_messages = 40
    usual_seats = ("human", "rival:2", "rival:3")
    secret_events = frozenset({HandSeen.code})

    def input(self, scene: EgyptScene) -> EgyptInput:
        return EgyptInput(scene)

    def layout(self, scene: EgyptScene) -> Layout:
        return Layout(scene)

    def drawing(self, box: Box) -> MapDrawing:
        """The map, for the rules page."""
        return drawing_of(box.board)

    def face(self, box: Box, source: str) -> Face:
        """A card or a Papyrus, for the rules page."""
        return face(box, source)

    def prompt(self, scene: EgyptScene) -> str:
        return prompts.prompt(scene)

    def explain(self, problem: Problem, scene: EgyptScene) -> str | None:
        return prompts.explain(problem, scene)

    def remark(self, about: str, scene: EgyptScene) -> str:
        return prompts.remark(about, scene.view)

    def tell(self, event: Event, view: EgyptView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: EgyptView, players: Sequence[Player]) -> str:
        return story.caption(event, view, players)

    def headline(
        self, entry: Sequence[Event], view: EgyptView, players: Sequence[Player]
    ) -> Headline:
        return story.headline(entry, view.setup.edition, players)

    def coup(self, event: Event, setup: Setup[Any]) -> Coup | None:
        if isinstance(event, PawnPushed):
            return Coup(event.seat, event.rival)
        return Coup(event.seat) if isinstance(event, WallPlaced | PalaceReached) else None

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        return story.pause(event)

    def score_words(self, score: int) -> str:
        return ngettext("{n} step", "{n} steps", -score) if score else _("Home!")

    def gap_words(self, gap: int) -> str:
        return ngettext("{n} step", "{n} steps", gap)

    def option_words(self, name: str) -> tuple[str, str]:
        if name == "quick":
            return _("Quick game"), _("Fewer walls, and no Papyri.")
        return _("Open roads"), _(
            "Every pawn always keeps a way out. In the printed game, walls can trap one."
        )


TABLE = EgyptTable()
