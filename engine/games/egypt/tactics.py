"""What the bots know of `egypt`.

A wall game has too many moves for a plain search, so every level starts from `Appraisal`, which
rates the few that change somebody's distance to go.
"""

from collections.abc import Sequence

from engine.bots.tactics import Tactics, Traits, by_players
from engine.games.egypt import rules
from engine.games.egypt.appraisal import Appraisal, Care
from engine.games.egypt.game import GAME
from engine.games.egypt.standings import standings
from engine.games.egypt.state import EgyptState, EgyptView
from engine.games.egypt.weights import PLAYERS, WEIGHTS
from engine.rng import Rng

UNRATED = -1000.0
EASY_SEES_WALLS = 0.15  # of its turns
EASY_BLUR = 3.0  # steps
NORMAL_BLUR = 0.2  # enough to vary its way round the board
LOOK_AHEAD = 2  # rounds


def _ratings(view: EgyptView, moves: Sequence[str], care: Care) -> list[float]:
    assert view.seat is not None
    # An appraisal reads nothing hidden, so any imagined state will do.
    appraisal = Appraisal(GAME.imagine(view, Rng(0)), view.seat, care)
    rated = {move: worth for worth, move in appraisal.moves()}
    return [rated.get(move, UNRATED) for move in moves]


def _best(moves: Sequence[str], ratings: Sequence[float], blur: float, rng: Rng) -> str:
    near_best = max(ratings) - blur
    contenders = [pair for pair in zip(moves, ratings, strict=True) if pair[1] >= near_best]
    return max(contenders, key=lambda pair: pair[1] + blur * rng.fraction())[0]


class EgyptTactics(Tactics[EgyptState, EgyptView]):
    game = GAME
    search_work = 8000
    margin = 6.0
    trust_in_ratings = 0.1
    weights = by_players(PLAYERS, WEIGHTS)

    def easy(self, view: EgyptView, moves: Sequence[str], rng: Rng) -> str:
        care = Care.ONE_WALL if rng.fraction() < EASY_SEES_WALLS else Care.NO_WALL
        return _best(moves, _ratings(view, moves, care), EASY_BLUR, rng)

    def normal(self, view: EgyptView, moves: Sequence[str], rng: Rng) -> str:
        return _best(moves, self.ratings(view, moves), NORMAL_BLUR, rng)

    def ratings(self, view: EgyptView, moves: Sequence[str]) -> list[float]:
        return _ratings(view, moves, Care.TWO_WALLS)

    def playout(self, state: EgyptState, seat: int, move: str, rng: Rng) -> int:
        """Everyone plays their best-rated move for a while."""
        horizon, work = state.turns + LOOK_AHEAD * state.setup.players, 1
        rules.play(state, seat, move, None)
        while state.waiting and state.turns < horizon:
            appraisal = Appraisal(state, state.waiting[0])
            rules.play(state, appraisal.seat, max(appraisal.moves())[1], None)
            work += appraisal.floods
        return work

    def traits(self, state: EgyptState) -> Sequence[Traits]:
        return standings(state)


TACTICS = EgyptTactics()
