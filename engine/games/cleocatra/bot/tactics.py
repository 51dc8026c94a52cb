"""What the bots know of `cleocatra`."""

from collections.abc import Sequence
from math import inf

from engine.games.cleocatra.bot.features import seat_features
from engine.games.cleocatra.bot.planning import Planner
from engine.games.cleocatra.bot.weights import PLAYERS, WEIGHTS
from engine.games.cleocatra.game import GAME
from engine.games.cleocatra.state import CleocatraState
from engine.games.cleocatra.view import CleocatraView
from engine.rng import Rng
from engine.tactics import Features, Tactics, by_players

NORMAL_WIDTH = 12
PLAYOUT_WIDTH = 2
EASY_MOVES_NOTICED = 4  # how many of its moves a beginner notices
EASY_NOISE = 4.5  # points
PLAYOUT_ROUNDS = 1


class CleocatraTactics(Tactics[CleocatraState, CleocatraView]):
    game = GAME
    search_work = 10_000
    margin = 3.0
    trust_in_ratings = 0.15
    weights = by_players(PLAYERS, WEIGHTS)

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

    def normal(self, view: CleocatraView, moves: Sequence[str], rng: Rng) -> str:
        ratings = self.ratings(view, moves)
        good_enough = max(ratings) - 0.01
        return rng.choice([m for m, r in zip(moves, ratings, strict=True) if r >= good_enough])

    def playout(self, state: CleocatraState, seat: int, move: str, rng: Rng) -> int:
        """Play the move, the others' replies, and the seat's next turn."""
        planner = Planner(PLAYOUT_WIDTH)
        horizon = state.turns + PLAYOUT_ROUNDS * state.setup.players + 1
        self.game.apply(state, seat, move, None)
        while state.waiting and state.turns < horizon:
            mover = state.waiting[0]
            self.game.apply(state, mover, planner.best_move(state, mover, rng), None)
        return planner.work + 1

    def features(self, state: CleocatraState) -> Sequence[Features]:
        return seat_features(state)


TACTICS = CleocatraTactics()
