"""What a seat sees of a position, and a position imagined from that."""

from dataclasses import dataclass

from engine.game import View
from engine.games.parlett.components import IDEFIX, Box
from engine.games.parlett.legal import playable
from engine.games.parlett.moves import cards_in, hand_of
from engine.games.parlett.scoring import Sheet, score
from engine.games.parlett.state import ParlettState, Trick
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class ParlettView(View[Box]):
    """A position without the pile's order, the others' sealed bids, or their Idéfix's find."""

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

    def running_total(self, seat: int) -> int:
        """A seat's points in the match, if this round ended now."""
        earlier = sum(sheets[seat].total for sheets in self.sheets[: self.round - 1])
        return earlier + score(self.setup.edition, self.captured[seat])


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
    """A state that gives this view, with the pile and the sealed bids drawn at random."""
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
