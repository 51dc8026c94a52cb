"""`parlett` in words. Hands are public, so what a bid can and cannot do is known for certain."""

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import CARD_OF_BID, GIVES, KEEP
from engine.games.parlett.scoring import score
from engine.games.parlett.state import ParlettView
from ui.i18n import _, listing, ngettext, signed
from ui.tables.guide import Guide, Meaning, Passage, Staging
from ui.tables.parlett.faces import bid_name, face
from ui.tables.parlett.layout import Layout
from ui.tables.scene import Scene


def _worth(view: ParlettView, seat: int, card: str) -> int:
    box, held = view.setup.edition, view.captured[seat]
    return score(box, (*held, card)) - score(box, held)


def _takes(view: ParlettView, seat: int, card: int) -> bool | None:
    """Whether the bid wins whatever the others play; None if that depends on them."""
    gauls = view.setup.edition.gauls
    ours = card, gauls[seat].potions[card]
    hands = [
        [(value, gauls[rival].potions[value]) for value in hand if value != IDEFIX]
        for rival, hand in enumerate(view.hands)
        if rival != seat and hand
    ]
    if all(max(hand) < ours for hand in hands):
        return True
    no_dogs = view.idefix_barred or view.prize not in view.setup.edition.values
    return False if no_dogs and any(min(hand) > ours for hand in hands) else None


def _bid_effect(view: ParlettView, seat: int, card: int) -> str:
    assert view.prize is not None
    if card == IDEFIX:
        if not view.pile_size:
            return _("you keep your Gauls, though the pile has nothing left to sniff")
        return _("alone, he lets you keep the next card or give it away")
    prize, takes = face(view.setup.edition, view.prize), _takes(view, seat, card)
    points = signed(_worth(view, seat, view.prize))
    if prize.is_pirate:
        if takes is None:
            return _(
                "if it is beaten, you lose only this card; if not, you get the Pirate ({points})",
                points=points,
            )
        if takes:
            return _("you keep it, and take the Pirate ({points})", points=points)
        return _("it is sure to be beaten, so the Pirate goes elsewhere")
    copies = view.captured[seat].count(view.prize) + 1
    words = {"card": prize.called, "count": copies, "points": points}
    gain = _("a set of {count}, {points}", **words) if copies > 1 else points
    if takes:
        return _("nothing can beat it for {card}: {gain}", card=prize.called, gain=gain)
    if card == min(value for value in view.hands[seat] if value != IDEFIX):
        return _("your cheapest Gaul saves the strong ones, and may still win {gain}", gain=gain)
    if card < (best := max(view.hands[seat])):
        return _("it saves your {best} for later, and may still win {gain}", best=best, gain=gain)
    return _("if it is highest, it wins {gain}; if not, it comes back", gain=gain)


class ParlettGuide(Guide[ParlettView, str]):
    def meaning(self, scene: Scene[ParlettView, str], move: str) -> Meaning:
        view, seat = scene.view, scene.actor
        assert seat is not None
        if move in CARD_OF_BID:
            card = CARD_OF_BID[move]
            action = _("Play Dogmatix") if card == IDEFIX else _("Bid the {value}", value=card)
            return Meaning(action, _bid_effect(view, seat, card))
        assert view.peeked is not None
        receiver = seat if move == KEEP else GIVES.index(move)
        name = scene.players[receiver].name
        words = {"name": name, "points": signed(_worth(view, receiver, view.peeked))}
        action = _("Keep the card") if move == KEEP else _("Give the card to {name}", name=name)
        if (move == KEEP) == (view.peeked in view.setup.edition.values):
            return Meaning(action, _("{points} for {name}, and your dog is spent", **words))
        return Meaning(action, _("{points} for {name}, and your dog comes back", **words))

    def staging(self, scene: Scene[ParlettView, str], move: str) -> Staging[str]:
        if move in CARD_OF_BID:
            return Staging(f"hand-{CARD_OF_BID[move]}")
        return Staging(f"receiver-{scene.actor if move == KEEP else GIVES.index(move)}")

    def position(self, scene: Scene[ParlettView, str]) -> list[Passage]:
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
        shown = zip(scene.players, view.bids, strict=True)
        if bids := [
            f"{player.name} {bid_name(card)}" for player, card in shown if card is not None
        ]:
            table.append(_("Bids: {bids}.", bids=", ".join(bids)))
        return [
            Passage(_("On the table"), table),
            Passage(_("Players"), [layout.describe(panel) for panel in layout.seats]),
        ]


GUIDE = ParlettGuide()
