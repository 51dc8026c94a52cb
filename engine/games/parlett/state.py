"""A position, and what a seat sees of it."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import State, View
from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.moves import IDEFIX_BIT, cards_in, hand_of
from engine.games.parlett.scoring import Sheet
from engine.rng import Rng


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


@dataclass(frozen=True, slots=True)
class ParlettView(View[Box]):
    round: int
    pile_size: int
    prize: str | None
    hands: tuple[tuple[int, ...], ...]  # public (P11)
    sealed: tuple[bool, ...]  # who has a bid on the table
    bids: tuple[int | None, ...]  # the seat's own, and the others' once they are shown
    bids_shown: bool
    idefix_barred: bool
    peeking: bool
    peeked: str | None  # for Idéfix's owner only
    marker: int
    captured: tuple[tuple[str, ...], ...]
    tricks: tuple[Trick, ...]
    sheets: tuple[tuple[Sheet, ...], ...]

    def unseen(self) -> list[str]:
        """The cards that this seat has not seen this round, in the box's order."""
        cards = list(self.setup.edition.deck)
        for seen in (self.prize, self.peeked, *(c for held in self.captured for c in held)):
            if seen is not None:
                cards.remove(seen)
        return cards


def playable(state: ParlettState, seat: int) -> int:
    """The part of a hand that may be bid for the face-up card."""
    if state.idefix_barred or state.prize not in state.setup.edition.values:
        return state.hands[seat] & ~IDEFIX_BIT
    return state.hands[seat]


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


def view_of(state: ParlettState, seat: int | None) -> ParlettView:
    shown = state.bids_shown
    owns_peek = seat is not None and state.bids[seat] == IDEFIX
    return ParlettView(
        setup=state.setup,
        seat=seat,
        waiting=state.waiting,
        turns=state.turns,
        round=state.round,
        pile_size=len(state.pile),
        prize=state.prize,
        hands=tuple(map(cards_in, state.hands)),
        sealed=tuple(bid is not None for bid in state.bids),
        bids=tuple(bid if shown or s == seat else None for s, bid in enumerate(state.bids)),
        bids_shown=shown,
        idefix_barred=state.idefix_barred,
        peeking=state.peeked is not None,
        peeked=state.peeked if owns_peek else None,
        marker=state.marker,
        captured=tuple(state.captured),
        tricks=state.tricks,
        sheets=state.sheets,
    )


def imagine_state(view: ParlettView, rng: Rng) -> ParlettState:
    pile = view.unseen()
    rng.shuffle(pile)
    state = ParlettState(
        setup=view.setup,
        rng=rng.fork(),
        waiting=view.waiting,
        turns=view.turns,
        round=view.round,
        pile=pile,
        prize=view.prize,
        hands=list(map(hand_of, view.hands)),
        bids=list(view.bids),
        bids_shown=view.bids_shown,
        idefix_barred=view.idefix_barred,
        peeked=view.peeked or (pile.pop() if view.peeking else None),
        marker=view.marker,
        captured=list(view.captured),
        tricks=view.tricks,
        sheets=view.sheets,
    )
    for seat, sealed in enumerate(view.sealed):
        if sealed and state.bids[seat] is None:
            state.bids[seat] = rng.choice(cards_in(playable(state, seat)))
    return state
