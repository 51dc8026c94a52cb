"""What the bots know of `cleocatra`."""

from collections.abc import Hashable, Sequence
from math import inf

from engine.games.cleocatra.bot.candidates import candidates
from engine.games.cleocatra.bot.features import certainty, seat_features
from engine.games.cleocatra.bot.planning import Planner
from engine.games.cleocatra.bot.tastes import to_taste
from engine.games.cleocatra.bot.weights import WEIGHTS
from engine.games.cleocatra.game import GAME
from engine.games.cleocatra.state import BLOCKED, FIRST, STUCK, CleocatraState
from engine.games.cleocatra.view import CleocatraView
from engine.rng import Rng
from engine.tactics import Candidates, Features, Tactics, Taste

NORMAL_WIDTH = 12
EASY_MOVES_NOTICED = 4  # how many of its moves a beginner notices
EASY_NOISE = 4.5  # points
MOST_IN_A_TURN = 7  # points


class CleocatraTactics(Tactics[CleocatraState, CleocatraView]):
    game = GAME
    search_work = 28_000
    brief_work = 500
    work_of_a_seat = 4
    exploration = 1.0
    temperature = 0.05
    trust_in_priors = 1.0
    small_loss = 1.0
    obvious_loss = 4.0
    skills = (0.55, 1.36, 1.3, 2.15, 1.63, 2.64, 2.45, 3.05, 3.41)

    def ratings(self, view: CleocatraView, moves: Sequence[str]) -> list[float]:
        assert view.seat is not None
        state, planner = self.game.imagine(view, Rng(0)), Planner(NORMAL_WIDTH)
        tried = planner.candidates(state, view.seat, moves)
        return [planner.worth(state, view.seat, m) if m in tried else -inf for m in moves]

    def easy(self, view: CleocatraView, moves: Sequence[str], rng: Rng) -> str:
        """Plan the turn as `normal` does, but among a few moves drawn at random."""
        assert view.seat is not None
        seat, state, planner = view.seat, self.game.imagine(view, rng), Planner(1)
        # One of each kind first, or the dozens of Searches would hide every other action.
        shuffled = list(moves)
        rng.shuffle(shuffled)
        noticed = list({move.partition(" ")[0]: move for move in shuffled}.values())
        noticed = list(dict.fromkeys(noticed + shuffled[:2]))[:EASY_MOVES_NOTICED]
        return max(
            noticed, key=lambda move: planner.worth(state, seat, move) + EASY_NOISE * rng.fraction()
        )

    def by_ratings(
        self, view: CleocatraView, moves: Sequence[str], ratings: Sequence[float], rng: Rng
    ) -> str:
        good_enough = max(ratings) - 0.01
        return rng.choice([m for m, r in zip(moves, ratings, strict=True) if r >= good_enough])

    def to_taste(self, view: CleocatraView, moves: Sequence[str], taste: Taste) -> list[str]:
        return to_taste(view, moves, taste)

    def features(self, state: CleocatraState) -> Sequence[Features]:
        return seat_features(state)

    def certainty(self, state: CleocatraState) -> float:
        return certainty(state)

    def candidates(self, state: CleocatraState, seat: int) -> Candidates:
        return candidates(state, seat)

    def is_settled(self, state: CleocatraState) -> bool:
        is_busy = state.drawn or state.counting or state.inspection
        return state.stage in (FIRST, BLOCKED, STUCK) and not is_busy

    def knowledge(self, state: CleocatraState, seat: int) -> Hashable:
        """The colours that were drawn."""
        return tuple(state.tiles.values()), state.drawn

    def last_turn_to_solve(self, state: CleocatraState, seat: int) -> int | None:
        """The round's last, once someone has reached the goal or the seat could."""
        goal, players = state.setup.edition.goal, state.setup.players
        if max(*state.points, state.points[seat] + MOST_IN_A_TURN) < goal:
            return None
        return state.turns - state.turns % players + players - 1

    def only_secret_pile(self, state: CleocatraState) -> list[str]:
        return state.pile


TACTICS = CleocatraTactics(WEIGHTS)
