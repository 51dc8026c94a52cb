"""Which bid wins: the highest value, then the most potions, then the marker's nearest (P10)."""

from collections.abc import Sequence

from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.events import DecidedBy
from engine.games.parlett.legal import allows_idefix
from engine.games.parlett.view import ParlettView

Bids = Sequence[int | None]  # by seat


def highest_bid(box: Box, bids: Bids, marker: int) -> tuple[int | None, DecidedBy | None]:
    """The winning seat and what decided it, or two Nones if no Gaul was played."""
    top = _top_value(bids)
    if top == IDEFIX:
        return None, None
    if bids.count(top) == 1:
        return bids.index(top), "value"
    potions = tied_potions(box, bids)
    most = max(potions.values())
    tied = [seat for seat, count in potions.items() if count == most]
    if len(tied) == 1:
        return tied[0], "potions"
    return min(tied, key=lambda seat: (seat - marker) % len(bids)), "marker"


def tied_potions(box: Box, bids: Bids) -> dict[int, int]:
    """The potions of each seat that shares the highest value. Empty if there is no tie."""
    top = _top_value(bids)
    if top == IDEFIX or bids.count(top) == 1:
        return {}
    return {seat: box.gauls[seat].potions[top] for seat, card in enumerate(bids) if card == top}


def sure_outcome(view: ParlettView, seat: int, gaul: int) -> bool | None:
    """True if this bid wins whatever the others play, False if it loses, None if that depends."""
    box = view.setup.edition
    rivals = [(rival, hand) for rival, hand in enumerate(view.hands) if rival != seat and hand]

    def wins_against(rival: int, card: int) -> bool:
        bids: list[int | None] = [None] * len(view.hands)
        bids[seat], bids[rival] = gaul, card
        return highest_bid(box, bids, view.marker)[0] == seat

    if all(wins_against(rival, max(hand)) for rival, hand in rivals):
        return True
    if allows_idefix(box, view.prize, view.idefix_barred):
        return None
    weakest = [(rival, min(set(hand) - {IDEFIX})) for rival, hand in rivals]
    return None if all(wins_against(rival, card) for rival, card in weakest) else False


def _top_value(bids: Bids) -> int:
    top = IDEFIX
    for card in bids:  # faster than `max` with a filter, and the bots' search runs it often
        if card and card > top:
            top = card
    return top
