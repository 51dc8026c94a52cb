"""`company` under the contract of every game."""

from collections.abc import Sequence

from engine.edition import Edition, Section
from engine.errors import Problem
from engine.events import Emit, Event
from engine.game import Game, Setup
from engine.games.company import legal, refusals, rules
from engine.games.company.components import COLOURS, Box
from engine.games.company.events import EVENT_TYPES, AlbumWon
from engine.games.company.mechanics.read_box import read_box
from engine.games.company.scoring import sesterces
from engine.games.company.state import CONSOLATION, CompanyState, copy_state
from engine.games.company.view import CompanyView, imagine_state, view_of
from engine.rng import Rng


class Company(Game[Box, CompanyState, CompanyView]):
    id = "company"
    revision = 1
    options = ()
    turn_limit = 2000
    view_type = CompanyView
    event_types = EVENT_TYPES

    def read_edition(self, header: Edition, file: Section) -> Box:
        return read_box(header, file)

    def start(self, setup: Setup[Box], rng: Rng) -> CompanyState:
        return rules.lay_out(setup, rng)

    def deal(self, state: CompanyState, emit: Emit) -> None:
        rules.deal(state, emit)

    def legal_moves(self, state: CompanyState, seat: int) -> Sequence[str]:
        return legal.legal_moves(state, seat)

    def why_not(self, state: CompanyState, seat: int, move: str) -> Problem | None:
        return refusals.why_not(state, seat, move)

    def apply(self, state: CompanyState, seat: int, move: str, emit: Emit) -> None:
        word, _, rest = move.partition(" ")
        rules.MOVES[word](state, seat, rest, emit)

    def copy(self, state: CompanyState) -> CompanyState:
        return copy_state(state)

    def view(self, state: CompanyState, seat: int | None) -> CompanyView:
        return view_of(state, seat)

    def imagine(self, view: CompanyView, rng: Rng) -> CompanyState:
        return imagine_state(view, rng)

    def is_private(self, state: CompanyState, seat: int) -> bool:
        # Every other choice is made with an eye on one's hand.
        return state.task.kind != CONSOLATION

    def scores(self, state: CompanyState) -> list[int]:
        return [sesterces(state, seat) for seat in range(state.setup.players)]

    def winning_camp(self, event: Event) -> str | None:
        return COLOURS[event.side % 2] if isinstance(event, AlbumWon) else None


GAME = Company()
