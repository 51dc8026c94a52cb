"""What a move would do. Hands are public, so some bids are known to win or to lose."""

from typing import NamedTuple

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.mechanics.bidding import sure_outcome
from engine.games.parlett.rules import spends_idefix
from engine.games.parlett.scoring import worth_of_card
from engine.games.parlett.view import ParlettView
from ui.i18n import _, signed
from ui.tables.parlett.pieces.faces import face


class Placing(NamedTuple):
    """What comes of sending the card that Idéfix found to one seat."""

    points: int  # for that seat
    idefix_spent: bool


def placing(view: ParlettView, seat: int, receiver: int) -> Placing:
    """What would happen if `seat` sent the card to `receiver`."""
    box, card = view.setup.edition, view.peeked
    assert card is not None
    points = worth_of_card(box, view.captured[receiver], card)
    return Placing(points, spends_idefix(box, card, kept=receiver == seat))


def bid_effect(view: ParlettView, seat: int, card: int) -> str:
    """What bidding a card would do, in words that follow a colon."""
    assert view.prize is not None
    if card == IDEFIX:
        if not view.pile_size:
            return _("you keep your Gauls, though the pile has nothing left to sniff")
        return _("alone, he lets you keep the next card or give it away")
    prize, takes = face(view.setup.edition, view.prize), sure_outcome(view, seat, card)
    points = signed(worth_of_card(view.setup.edition, view.captured[seat], view.prize))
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
        return _("you keep your strong Gauls, and may still win {gain}", gain=gain)
    if card < (best := max(view.hands[seat])):
        return _("it saves your {best} for later, and may still win {gain}", best=best, gain=gain)
    return _("if it is highest, it wins {gain}; if not, it comes back", gain=gain)
