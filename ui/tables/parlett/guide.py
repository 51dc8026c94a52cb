"""The moves and positions of `parlett` in words, for hints and screen readers."""

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import CARD_OF_BID, receiver_of
from engine.games.parlett.view import ParlettView
from ui.i18n import _, listing, ngettext, signed
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.parlett.layout import Layout
from ui.tables.parlett.outcomes import bid_effect, placing
from ui.tables.parlett.pieces.faces import face
from ui.tables.parlett.story import bids_line
from ui.tables.scene import Scene


class ParlettGuide(Guide[ParlettView, None]):
    def meaning(self, scene: Scene[ParlettView, None], move: str) -> Meaning:
        view, seat = scene.view, scene.actor
        assert seat is not None
        if move in CARD_OF_BID:
            card = CARD_OF_BID[move]
            action = _("Play Dogmatix") if card == IDEFIX else _("Bid the {value}", value=card)
            return Meaning(action, bid_effect(view, seat, card))
        receiver = receiver_of(move, seat)
        name, outcome = scene.players[receiver].name, placing(view, seat, receiver)
        words = {"name": name, "points": signed(outcome.points)}
        action = _("Keep the card") if receiver == seat else _("Give the card to {name}", name=name)
        if outcome.idefix_spent:
            return Meaning(action, _("{points} for {name}, and your dog is spent", **words))
        return Meaning(action, _("{points} for {name}, and your dog comes back", **words))

    def staging(self, scene: Scene[ParlettView, None], move: str) -> Staging[None]:
        if move in CARD_OF_BID:
            return Staging(f"hand-{CARD_OF_BID[move]}")
        assert scene.actor is not None
        return Staging(f"receiver-{receiver_of(move, scene.actor)}")

    def position(self, scene: Scene[ParlettView, None]) -> list[Passage]:
        view, layout, box = scene.view, Layout(scene), scene.view.setup.edition
        table = [_("Round {number} of {rounds}", number=view.round, rounds=layout.rounds)]
        if view.prize:
            table.append(_("Up for bids: {card}.", card=face(box, view.prize).called))
        if view.peeked:
            table.append(_("Dogmatix has found {card}.", card=face(box, view.peeked).called))
        table.append(
            ngettext(
                "{n} card is left in the pile.", "{n} cards are left in the pile.", view.pile_size
            )
        )
        if sealed := [player.name for player in scene.players if view.sealed[player.seat]]:
            table.append(
                ngettext(
                    "{names} has bid.", "{names} have bid.", len(sealed), names=listing(sealed)
                )
            )
        if any(card is not None for card in view.bids):
            table.append(bids_line(view.bids, scene.players))
        return [
            Passage(_("On the table"), table),
            Passage(_("Players"), [layout.describe(panel) for panel in layout.seats]),
        ]


GUIDE = ParlettGuide()
