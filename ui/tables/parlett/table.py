"""`parlett` in the table frame."""

from collections.abc import Sequence

from engine.errors import Problem
from engine.events import Event
from engine.game import OptionValue
from engine.games.parlett.components import Box
from engine.games.parlett.state import ParlettView
from engine.match_info import Seat
from ui.i18n import _
from ui.tables.parlett import story
from ui.tables.parlett.faces import Face, face, faces
from ui.tables.parlett.layout import Layout
from ui.tables.scene import Player, Scene
from ui.tables.table import Advice, Table

_PAUSES = {
    "round_started": 700,
    "bids_shown": 1500,
    "bid_again": 1500,
    "card_won": 1200,
    "idefix_returned": 1500,
    "idefix_looks": 1100,
    "idefix_chose": 1700,
    "idefix_left_alone": 1600,
    "last_cards_drawn": 2600,
}
_BID_LANDS = 400


class ParlettTable(Table[ParlettView, str]):
    usual_seats = ("human", "easy", "normal")
    usual_messages = 17  # a round
    asks_first_player = False  # bids are simultaneous
    score_events = frozenset({"card_won", "idefix_chose", "round_scored"})
    modal_events = frozenset({"round_scored"})

    def layout(self, scene: Scene[ParlettView, str]) -> Layout:
        return Layout(scene)

    def faces(self, box: Box) -> dict[str, Face]:
        return faces(box)

    def prompt(self, scene: Scene[ParlettView, str]) -> str:
        assert scene.actor is not None
        view, box = scene.view, scene.view.setup.edition
        names = [player.name for player in scene.players]
        name = names[scene.actor]
        if scene.drafted:
            return story.placing(scene.drafted[0].values, box, names)
        if view.peeked is not None:
            card = face(box, view.peeked).called
            return _("{name}, Dogmatix has found {card}. Who gets him?", name=name, card=card)
        assert view.prize is not None
        card = face(box, view.prize).called
        if view.idefix_barred:
            return _("{name}, bid again for {card}, without Dogmatix.", name=name, card=card)
        roman = face(box, view.prize).frees
        if not roman:
            return _("{name}, bid a card for {card}.", name=name, card=card)
        return _(
            "{name}, beware! The highest bid takes this Pirate, who frees {roman}.",
            name=name,
            roman=roman,
        )

    def tell(self, event: Event, view: ParlettView, players: Sequence[Player]) -> str:
        return story.tell(event, view.setup.edition, players)

    def caption(self, event: Event, view: ParlettView, players: Sequence[Player]) -> str:
        if event.code == "bids_shown":  # the bids themselves are on the table
            return story.verdict(event.values, view.setup.edition, [p.name for p in players])
        if event.code == "bid_sealed" and not view.waiting:
            return _("All the bids are in…")
        return super().caption(event, view, players)

    def pause(self, event: Event, players: Sequence[Player]) -> int:
        if event.code == "bid_sealed":
            return _BID_LANDS if "bid" in event.values else 0
        return _PAUSES.get(event.code, 0)

    def explain(self, problem: Problem, scene: Scene[ParlettView, str]) -> str | None:
        return {
            "card_not_in_hand": _("That card is spent. Tap a lit one."),
            "idefix_cannot_face_a_pirate": _("Dogmatix cannot be played against a Pirate."),
            "idefix_cannot_join_a_second_bid": _("Dogmatix has had his chance: bid a Gaul."),
        }.get(problem.code)

    def remark(self, about: str, scene: Scene[ParlettView, str]) -> str:
        view = scene.view
        if about == "pile":
            return _("The round ends when the pile is empty, or only one player has cards.")
        if about == "bids" and not view.bids_shown:
            return _("The bids turn over together, once everyone has chosen.")
        if about != "prize" or view.prize is None:
            return ""
        prize = face(view.setup.edition, view.prize)
        if prize.note:
            return prize.note
        if prize.is_pirate:
            return _("At the end of the round, his holder loses {roman}.", roman=prize.frees)
        return _("The highest bid takes {card}. Tap a card in your hand.", card=prize.called)

    def option_words(self, name: str) -> tuple[str, str]:
        return _("Rounds"), _("The printed game has four. A round takes about five minutes.")

    def messages(self, options: dict[str, OptionValue]) -> int:
        return self.usual_messages * options["rounds"]

    def advice(self, seats: Sequence[Seat]) -> Advice:
        if sum(not seat.is_bot for seat in seats) < 2:
            return Advice()
        return Advice(
            {"rounds": 1}, _("The device changes hands at every bid, so we suggest one round.")
        )


TABLE = ParlettTable()
