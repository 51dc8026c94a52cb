"""The legal moves."""

from collections.abc import Sequence

from engine.games.parlett.components import Box
from engine.games.parlett.moves import GIVES, IDEFIX_BIT, KEEP, bids_from
from engine.games.parlett.state import ParlettState


def legal_moves(state: ParlettState, seat: int) -> Sequence[str]:
    """A waited-for seat's bids or, once its Idéfix has found a card, who may get that card."""
    if state.peeked is None:
        return bids_from(playable(state, seat))
    return (KEEP, *GIVES[:seat], *GIVES[seat + 1 : state.setup.players])


def playable(state: ParlettState, seat: int) -> int:
    """The part of a hand that may be bid for the face-up card."""
    if allows_idefix(state.setup.edition, state.prize, state.idefix_barred):
        return state.hands[seat]
    return state.hands[seat] & ~IDEFIX_BIT


def allows_idefix(box: Box, prize: str | None, barred: bool) -> bool:
    """Whether Idéfix may be bid: only for a Roman, and not in a second bid (P4)."""
    return not barred and prize in box.values
