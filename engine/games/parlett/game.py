"""`parlett` under the contract of every game."""

from collections.abc import Sequence

from engine.edition import Edition, Section
from engine.errors import Problem, problem
from engine.events import Emit
from engine.game import Game, Option, Setup
from engine.games.parlett import rules
from engine.games.parlett.components import IDEFIX, Box, read_box
from engine.games.parlett.events import EVENT_TYPES
from engine.games.parlett.moves import CARD_OF_BID, GIVES, KEEP, bids_from
from engine.games.parlett.state import (
    ParlettState,
    ParlettView,
    copy_state,
    imagine_state,
    playable,
    view_of,
)
from engine.rng import Rng


class Parlett(Game[Box, ParlettState, ParlettView]):
    id = "parlett"
    revision = 1
    options = (Option("rounds", default=4, choices=(1, 2, 3, 4)),)
    turn_limit = 2000
    view_type = ParlettView
    event_types = EVENT_TYPES

    def read_edition(self, header: Edition, file: Section) -> Box:
        return read_box(header, file)

    def start(self, setup: Setup[Box], rng: Rng) -> ParlettState:
        return ParlettState(
            setup=setup,
            rng=rng,
            waiting=(),
            turns=0,
            round=0,
            pile=[],
            prize=None,
            hands=[0] * setup.players,
            bids=[None] * setup.players,
            bids_shown=False,
            idefix_barred=False,
            peeked=None,
            marker=setup.first,
            captured=[()] * setup.players,
            tricks=(),
            sheets=(),
        )

    def deal(self, state: ParlettState, emit: Emit) -> None:
        rules.start_round(state, emit)

    def legal_moves(self, state: ParlettState, seat: int) -> Sequence[str]:
        if state.peeked is None:
            return bids_from(playable(state, seat))
        return (KEEP, *GIVES[:seat], *GIVES[seat + 1 : state.setup.players])

    def why_not(self, state: ParlettState, seat: int, move: str) -> Problem | None:
        card = CARD_OF_BID.get(move)
        if state.peeked is not None:
            if move == GIVES[seat]:
                return problem("cannot_give_to_oneself", move=move)
            return None if card is None else problem("must_keep_or_give_the_card", move=move)
        if card is None:
            peek_move = move == KEEP or move in GIVES
            return problem("no_card_to_keep_or_give", move=move) if peek_move else None
        if not state.hands[seat] >> card & 1:
            return problem("card_not_in_hand", move=move)
        assert card == IDEFIX
        if state.idefix_barred:
            return problem("idefix_cannot_join_a_second_bid", move=move)
        return problem("idefix_cannot_face_a_pirate", move=move)

    def apply(self, state: ParlettState, seat: int, move: str, emit: Emit) -> None:
        if state.peeked is None:
            rules.bid(state, seat, CARD_OF_BID[move], emit)
        else:
            rules.place_peeked(state, seat, seat if move == KEEP else GIVES.index(move), emit)

    def copy(self, state: ParlettState) -> ParlettState:
        return copy_state(state)

    def view(self, state: ParlettState, seat: int | None) -> ParlettView:
        return view_of(state, seat)

    def imagine(self, view: ParlettView, rng: Rng) -> ParlettState:
        return imagine_state(view, rng)

    def is_private(self, state: ParlettState, seat: int) -> bool:
        # Hands are public, so everyone knows a bid that has no alternative.
        return len(self.legal_moves(state, seat)) > 1

    def scores(self, state: ParlettState) -> list[int]:
        seats = range(state.setup.players)
        return [sum(sheets[seat].total for sheets in state.sheets) for seat in seats]


GAME = Parlett()
