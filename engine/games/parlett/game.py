"""`parlett` as a `Game`: the entry point to its rules."""

from collections.abc import Sequence

from engine.edition import Edition, Section
from engine.errors import Problem, problem
from engine.events import Emit
from engine.game import Game, Option, Setup
from engine.games.parlett import legal, rules
from engine.games.parlett.components import Box, read_box
from engine.games.parlett.events import EVENT_TYPES
from engine.games.parlett.moves import CARD_OF_BID, receiver_of
from engine.games.parlett.refusals import refusing_rule
from engine.games.parlett.state import ParlettState, copy_state
from engine.games.parlett.view import ParlettView, imagine_state, view_of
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
        return legal.legal_moves(state, seat)

    def why_not(self, state: ParlettState, seat: int, move: str) -> Problem | None:
        code = refusing_rule(state, seat, move)
        return problem(code, move=move) if code else None

    def apply(self, state: ParlettState, seat: int, move: str, emit: Emit) -> None:
        if state.peeked is None:
            rules.bid(state, seat, CARD_OF_BID[move], emit)
        else:
            rules.place_peeked(state, seat, receiver_of(move, seat), emit)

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
