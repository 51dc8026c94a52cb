"""`egypt` in the table frame."""

from collections.abc import Sequence

from engine.errors import Problem
from engine.events import Event
from engine.games.egypt.components import Box
from engine.games.egypt.state import EgyptView
from ui.i18n import _, ngettext
from ui.notes import abridged
from ui.tables.egypt import story
from ui.tables.egypt.chart import Chart, chart_of
from ui.tables.egypt.faces import Face, face, wall_words
from ui.tables.egypt.forecast import forecast_of
from ui.tables.egypt.layout import Layout
from ui.tables.egypt.race import race_of
from ui.tables.egypt.selection import PAPYRI, Selection
from ui.tables.input import Aim, Input, Point
from ui.tables.scene import Player, Scene
from ui.tables.table import Table

_PAUSES = {
    "cards_dealt": 700,
    "palace_reached": 1500,
    "village_reached": 1500,
    "wall_placed": 1300,
    "wall_lifted": 1400,
    "wall_shifted": 1400,
    "card_discarded": 1400,
    "card_traded": 1100,
    "papyrus_drawn": 1200,
    "papyrus_used": 1400,
    "hand_seen": 1500,
}
_STEP, _ARRIVAL = 140, 450  # milliseconds; map.css walks a pawn at the same rate
_READING_A_HAND = 3500


class _Input(Input[EgyptView, str]):
    def press(self, at: Point) -> Aim[str]:
        return Selection(self.scene).point(chart_of(self.scene.view.setup.edition.board).spot(*at))

    drag = press

    def nudge(self, right: int, down: int) -> Aim[str]:
        return Selection(self.scene).nudge(right, down)

    def turn(self) -> Aim[str]:
        return Selection(self.scene).turn()


class EgyptTable(Table[EgyptView, str]):
    usual_messages = 40
    usual_seats = ("human", "easy", "normal")
    score_events = frozenset({"palace_reached", "papyrus_drawn"})
    secret_events = frozenset({"hand_seen"})

    def layout(self, scene: Scene[EgyptView, str]) -> Layout:
        return Layout(scene)

    def chart(self, box: Box) -> Chart:
        return chart_of(box.board)

    def face(self, box: Box, source: str) -> Face:
        return face(box, source)

    def prompt(self, scene: Scene[EgyptView, str]) -> str:
        assert scene.actor is not None
        view, selection, name = scene.view, Selection(scene), scene.players[scene.actor].name
        if selection.move:
            return forecast_of(view, selection.move).words(scene.players, most=2)
        if selection.source:
            picked = face(view.setup.edition, selection.source)
            return _("{card}: {text}", card=picked.name, text=abridged(picked.text, 85))
        if view.card_played:
            return _("{name}, use a Papyrus, or end your turn.", name=name)
        if selection.picked == PAPYRI:
            return _("{name}, choose a Papyrus. You will still play a card.", name=name)
        if race_of(view).trips[scene.actor].steps is None:
            return _("{name}, you are shut in! A potion lifts a wall. Choose a card.", name=name)
        if view.homeward[scene.actor]:
            return _("{name}, race home to the Village! Choose a card.", name=name)
        return _("{name}, head for the Palace! Choose a card.", name=name)

    def tell(self, event: Event, view: EgyptView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: EgyptView, players: Sequence[Player]) -> str:
        if "cards" in event.values:  # the cards themselves are in the dock
            return _("{rival} holds these cards.", rival=players[event.values["rival"]].name)
        if event.code == "wall_shifted":  # the map shows from where, and to where
            name = players[event.values["seat"]].name
            return _("{name} shifts {wall}.", name=name, wall=wall_words(event.values["kind"]))
        return super().caption(event, view, players)

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        if "route" in event.values:
            return _STEP * (len(event.values["route"]) - 1) + _ARRIVAL
        return _READING_A_HAND if "cards" in event.values else _PAUSES.get(event.code, 0)

    def explain(self, problem: Problem, scene: Scene[EgyptView, str]) -> str | None:
        reason = story.refusal(problem.code, scene.view, problem.values.get("move", ""))
        if reason and Selection(scene).move:  # Confirm is live, for another place than was meant
            return _("{reason} Nearest place shown.", reason=reason)
        return reason

    def score_words(self, score: int) -> str:
        return ngettext("{n} step", "{n} steps", -score) if score else _("Home!")

    def remark(self, about: str, scene: Scene[EgyptView, str]) -> str:
        view = scene.view
        if about == "pile":
            return story.pile_words(view)
        if about == "reserve":
            return story.reserve_words(view)
        if about == "papyrus":
            return _("Pass over a red cell to draw a Papyrus: a small extra trick.")
        if about == "used":
            return story.refusal("one_papyrus_a_turn", view, "") or ""
        return ""

    def input(self, scene: Scene[EgyptView, str]) -> Input[EgyptView, str]:
        return _Input(scene)

    def option_words(self, name: str) -> tuple[str, str]:
        if name == "quick":
            return _("Quick game"), _("Fewer walls, and no Papyri.")
        return _("Open roads"), _(
            "Every pawn always keeps a way out. In the printed game, walls can trap one."
        )


TABLE = EgyptTable()
