"""`parlett` as a `Table`: what the frame asks of this game."""

from collections.abc import Sequence
from types import NoneType
from typing import Any

from engine.errors import Problem
from engine.events import Event
from engine.game import OptionValue, Setup
from engine.games.parlett import events
from engine.games.parlett.components import Box
from engine.games.parlett.view import ParlettView
from engine.match_info import Seat
from ui.i18n import _
from ui.tables.parlett import prompts, story
from ui.tables.parlett.input import ParlettInput
from ui.tables.parlett.layout import Layout
from ui.tables.parlett.pieces.faces import Face, faces
from ui.tables.scene import Player, Scene
from ui.tables.table import Advice, Coup, Headline, Table

_PAUSES = {
    events.RoundStarted.code: 700,
    events.BidsShown.code: 1600,
    events.BidAgain.code: 1500,
    events.CardWon.code: 1500,
    events.IdefixReturned.code: 1500,
    events.IdefixLooks.code: 1300,
    events.IdefixChose.code: 1700,
    events.IdefixLeftAlone.code: 1600,
    events.LastCardsDrawn.code: 2600,
    events.RoundScored.code: 5500,  # the last round's; the others wait for a tap
}
_OWN_BID_PAUSE = 400
_TIE_PAUSE = 2400


class ParlettTable(Table[ParlettView, None]):
    selection_type = NoneType
    usual_seats = ("human", "rival:2", "rival:3")
    has_secrets = True
    usual_messages = 17  # a round
    asks_first_player = False  # bids are simultaneous
    modal_events = frozenset({events.RoundScored.code})

    def input(self, scene: Scene[ParlettView, None]) -> ParlettInput:
        return ParlettInput(scene)

    def layout(self, scene: Scene[ParlettView, None]) -> Layout:
        return Layout(scene)

    def faces(self, box: Box) -> dict[str, Face]:
        return faces(box)

    def prompt(self, scene: Scene[ParlettView, None]) -> str:
        return prompts.prompt(scene)

    def tell(self, event: Event, view: ParlettView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: ParlettView, players: Sequence[Player]) -> str:
        if isinstance(event, events.BidsShown):  # the bids themselves are on the table
            return story.verdict(event, view.setup.edition, players)
        if isinstance(event, events.BidSealed) and not view.waiting:
            return _("All the bids are in…")
        if isinstance(event, events.LastCardsDrawn):  # as are the cards
            name, count = players[event.seat].name, len(event.cards)
            return _(
                "Only {name} has cards left, and draws {count} from the pile.",
                name=name,
                count=count,
            )
        if isinstance(event, events.RoundScored):  # and so are the points
            return _("End of round {number}", number=event.round)
        return super().caption(event, view, players)

    def starts_entry(self, event: Event, entry: Sequence[Event]) -> bool:
        return story.starts_entry(event, entry)

    def headline(
        self, entry: Sequence[Event], view: ParlettView, players: Sequence[Player]
    ) -> Headline:
        return story.headline(entry, view.setup.edition, players)

    def coup(self, event: Event, setup: Setup[Any]) -> Coup | None:
        if not isinstance(event, events.CardWon):
            return None
        if event.card not in setup.edition.values:  # a Pirate
            return Coup(None, event.seat)
        values = setup.edition.values
        return Coup(event.seat) if 3 * values[event.card] >= 2 * max(values.values()) else None

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        if isinstance(event, events.BidSealed):
            return 0 if event.bid is None else _OWN_BID_PAUSE
        if isinstance(event, events.BidsShown) and event.decided_by in ("potions", "marker"):
            return _TIE_PAUSE
        return _PAUSES.get(event.code, 0)

    def explain(self, problem: Problem, scene: Scene[ParlettView, None]) -> str | None:
        return prompts.explain(problem)

    def remark(self, about: str, scene: Scene[ParlettView, None]) -> str:
        return prompts.remark(about, scene)

    def option_words(self, name: str) -> tuple[str, str]:
        return _("Rounds"), _("The printed game has four. A round takes about five minutes.")

    def messages(self, options: dict[str, OptionValue]) -> int:
        return self.usual_messages * options["rounds"]

    def advice(self, seats: Sequence[Seat]) -> Advice:
        if sum(seat.is_human for seat in seats) < 2:
            return Advice()
        return Advice(
            {"rounds": 1}, _("You will pass the device for every card, so try one round first.")
        )


TABLE = ParlettTable()
