"""A whole position of `parlett`, secrets included."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import State
from engine.games.parlett.components import Box
from engine.games.parlett.scoring import Sheet


class Trick(NamedTuple):
    """Bids that were turned over."""

    round: int
    prize: str
    bids: tuple[int | None, ...]  # by seat; None for one with no cards
    winner: int | None  # None when no Gaul was played


@dataclass(slots=True)
class ParlettState(State[Box]):
    round: int
    pile: list[str]  # the top card is last
    prize: str | None  # the face-up card
    hands: list[int]
    bids: list[int | None]
    bids_shown: bool
    idefix_barred: bool  # P4: the same Roman is bid for again
    peeked: str | None  # the card that the waited-for seat's Idéfix is looking at
    marker: int  # P10
    captured: list[tuple[str, ...]]
    tricks: tuple[Trick, ...]
    sheets: tuple[tuple[Sheet, ...], ...]  # by finished round, then by seat


def copy_state(state: ParlettState) -> ParlettState:
    return ParlettState(
        state.setup,
        state.rng.copy(),
        state.waiting,
        state.turns,
        state.round,
        state.pile.copy(),
        state.prize,
        state.hands.copy(),
        state.bids.copy(),
        state.bids_shown,
        state.idefix_barred,
        state.peeked,
        state.marker,
        state.captured.copy(),
        state.tricks,
        state.sheets,
    )
