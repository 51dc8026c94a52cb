"""`cleocatra` as a `Game`: the entry point to its rules."""

from collections.abc import Sequence

from engine.edition import Edition, Section
from engine.errors import Problem, problem
from engine.events import Emit
from engine.game import Game, Option, Setup
from engine.games.cleocatra import legal, rules
from engine.games.cleocatra.components import Box, read_box
from engine.games.cleocatra.events import EVENT_TYPES
from engine.games.cleocatra.moves import read
from engine.games.cleocatra.refusals import refusing_rule
from engine.games.cleocatra.state import SET_UP, CleocatraState, copy_state
from engine.games.cleocatra.view import CleocatraView, imagine_state, view_of
from engine.rng import Rng


class Cleocatra(Game[Box, CleocatraState, CleocatraView]):
    id = "cleocatra"
    revision = 1
    options = (Option("advanced", default=False, choices=(False, True)),)
    turn_limit = 1200
    view_type = CleocatraView
    event_types = EVENT_TYPES

    def read_edition(self, header: Edition, file: Section) -> Box:
        return read_box(header, file)

    def start(self, setup: Setup[Box], rng: Rng) -> CleocatraState:
        box = setup.edition
        return CleocatraState(
            setup=setup,
            rng=rng,
            waiting=(),
            turns=0,
            advanced=bool(setup.option("advanced")),
            stage=SET_UP,
            pile=box.tiles(setup.players),
            tiles={},
            rescuers=[(None,) * box.rescuers] * setup.players,
            inspectors=(None,) * box.inspectors,
            points=[0] * setup.players,
        )

    def deal(self, state: CleocatraState, emit: Emit) -> None:
        rules.deal(state, emit)

    def legal_moves(self, state: CleocatraState, seat: int) -> Sequence[str]:
        return legal.legal_moves(state, seat)

    def why_not(self, state: CleocatraState, seat: int, move: str) -> Problem | None:
        code = refusing_rule(state, seat, move)
        return problem(code, move=move) if code else None

    def apply(self, state: CleocatraState, seat: int, move: str, emit: Emit) -> None:
        rules.play(state, seat, read(move), emit)

    def copy(self, state: CleocatraState) -> CleocatraState:
        return copy_state(state)

    def view(self, state: CleocatraState, seat: int | None) -> CleocatraView:
        return view_of(state, seat)

    def imagine(self, view: CleocatraView, rng: Rng) -> CleocatraState:
        return imagine_state(view, rng)

    def is_private(self, state: CleocatraState, seat: int) -> bool:
        return False

    def scores(self, state: CleocatraState) -> list[int]:
        return state.points.copy()


GAME = Cleocatra()
