"""What the bots know of `egypt`.

A wall game has too many moves for a plain search, so every level starts from `Appraisal`, which
rates the few that change somebody's distance to go.
"""

from collections.abc import Sequence

from engine.games.egypt import rules
from engine.games.egypt.bot.appraisal import Appraisal, WallDepth
from engine.games.egypt.bot.features import seat_features
from engine.games.egypt.bot.weights import PLAYERS, WEIGHTS
from engine.games.egypt.game import GAME
from engine.games.egypt.state import EgyptState
from engine.games.egypt.view import EgyptView
from engine.rng import Rng
from engine.tactics import Features, Tactics, by_players

UNRATED = -1000.0
EASY_SEES_WALLS = 0.15  # of its turns
EASY_NOISE = 3.0  # steps
NORMAL_NOISE = 0.2  # enough to vary its way round the board
LOOK_AHEAD = 2  # rounds


def _ratings(view: EgyptView, moves: Sequence[str], depth: WallDepth) -> list[float]:
    assert view.seat is not None
    # An appraisal reads nothing hidden, so any imagined state will do.
    appraisal = Appraisal(GAME.imagine(view, Rng(0)), view.seat, depth)
    rated = {move: worth for worth, move in appraisal.moves()}
    return [rated.get(move, UNRATED) for move in moves]


def _best(moves: Sequence[str], ratings: Sequence[float], noise: float, rng: Rng) -> str:
    near_best = max(ratings) - noise
    contenders = [pair for pair in zip(moves, ratings, strict=True) if pair[1] >= near_best]
    return max(contenders, key=lambda pair: pair[1] + noise * rng.fraction())[0]


class EgyptTactics(Tactics[EgyptState, EgyptView]):
    game = GAME
    search_work = 8000
    margin = 6.0
    trust_in_ratings = 0.1
    weights = by_players(PLAYERS, WEIGHTS)

    def easy(self, view: EgyptView, moves: Sequence[str], rng: Rng) -> str:
        depth = WallDepth.ONE_WALL if rng.fraction() < EASY_SEES_WALLS else WallDepth.NO_WALL
        return _best(moves, _ratings(view, moves, depth), EASY_NOISE, rng)

    def normal(self, view: EgyptView, moves: Sequence[str], rng: Rng) -> str:
        return _best(moves, self.ratings(view, moves), NORMAL_NOISE, rng)

    def ratings(self, view: EgyptView, moves: Sequence[str]) -> list[float]:
        return _ratings(view, moves, WallDepth.TWO_WALLS)

    def playout(self, state: EgyptState, seat: int, move: str, rng: Rng) -> int:
        """Play the move, then let everyone play their best-rated move for a while."""
        horizon, work = state.turns + LOOK_AHEAD * state.setup.players, 1
        rules.play(state, seat, move, None)
        while state.waiting and state.turns < horizon:
            appraisal = Appraisal(state, state.waiting[0])
            rules.play(state, appraisal.seat, max(appraisal.moves())[1], None)
            work += appraisal.work
        return work

    def features(self, state: EgyptState) -> Sequence[Features]:
        return seat_features(state)


TACTICS = EgyptTactics()
