"""`egypt` under the contract of every game."""

from collections.abc import Sequence

from engine.edition import Edition, Section
from engine.errors import Problem
from engine.events import Emit
from engine.game import Game, Option, Setup
from engine.games.egypt import legal, refusals, rules, scoring
from engine.games.egypt.components import Box, read_box
from engine.games.egypt.events import EVENT_TYPES
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.state import EgyptState, copy_state, papyri_in_play
from engine.games.egypt.view import EgyptView, imagine_state, view_of
from engine.rng import Rng


class Egypt(Game[Box, EgyptState, EgyptView]):
    id = "egypt"
    revision = 1
    options = (
        Option("quick", default=False, choices=(False, True)),
        Option("open_roads", default=False, choices=(False, True)),
    )
    turn_limit = 2000
    view_type = EgyptView
    event_types = EVENT_TYPES

    def read_edition(self, header: Edition, file: Section) -> Box:
        return read_box(header, file)

    def start(self, setup: Setup[Box], rng: Rng) -> EgyptState:
        box, players = setup.edition, setup.players
        reserve: list[str] = []
        for kind, count in box.walls.items():
            reserve += [kind] * ((count + 1) // 2 if setup.option("quick") else count)  # E11
        return EgyptState(
            setup=setup,
            rng=rng,
            waiting=(),
            turns=0,
            pawns=[box.board.village] * players,
            homeward=[False] * players,
            maze=bare_maze(box.board),
            reserve=tuple(sorted(reserve)),
            kept=[()] * players,
            hands=[()] * players,
            pile=list(box.deck),
            played=[],
            papyri=[()] * players,
            papyrus_pile=list(papyri_in_play(setup)),
            card_played=False,
            papyrus_used=False,
            glimpses=(),
        )

    def deal(self, state: EgyptState, emit: Emit) -> None:
        rules.deal(state, emit)

    def legal_moves(self, state: EgyptState, seat: int) -> Sequence[str]:
        return legal.legal_moves(state, seat)

    def why_not(self, state: EgyptState, seat: int, move: str) -> Problem | None:
        return refusals.why_not(state, seat, move)

    def apply(self, state: EgyptState, seat: int, move: str, emit: Emit) -> None:
        rules.play(state, seat, move, emit)

    def copy(self, state: EgyptState) -> EgyptState:
        return copy_state(state)

    def view(self, state: EgyptState, seat: int | None) -> EgyptView:
        return view_of(state, seat)

    def imagine(self, view: EgyptView, rng: Rng) -> EgyptState:
        return imagine_state(view, rng)

    def is_private(self, state: EgyptState, seat: int) -> bool:
        return True

    def scores(self, state: EgyptState) -> list[int]:
        return scoring.scores(state)

    def leaders(self, state: EgyptState) -> list[int]:
        return scoring.leaders(state)


GAME = Egypt()
