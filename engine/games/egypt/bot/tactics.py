"""What the bots know of `egypt`.

A wall game has too many moves for a plain search, so every level starts from `Appraisal`, which
rates the few that change somebody's distance to go.
"""

from collections.abc import Hashable, Sequence

from engine.games.egypt.bot.appraisal import Appraisal, WallDepth
from engine.games.egypt.bot.candidates import candidates
from engine.games.egypt.bot.distances import steps_between
from engine.games.egypt.bot.features import certainty, seat_features
from engine.games.egypt.bot.tastes import to_taste
from engine.games.egypt.bot.weights import WEIGHTS
from engine.games.egypt.components import SHIFT_LIMIT
from engine.games.egypt.game import GAME
from engine.games.egypt.state import EgyptState
from engine.games.egypt.view import EgyptView
from engine.rng import Rng
from engine.tactics import Candidates, Features, Tactics, Taste

UNRATED = -1000.0
EASY_SEES_WALLS = 0.15  # of its turns
EASY_NOISE = 3.0  # steps
NORMAL_NOISE = 0.2  # enough to vary its way round the board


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
    search_work = 24_000
    brief_work = 500
    work_of_a_seat = 6
    exploration = 1.0
    temperature = 0.025
    trust_in_priors = 3.0
    small_loss = 1.5
    obvious_loss = 6.0
    skills = (1.15, 1.08, 1.28, 2.35, 2.15, 2.65, 3.0, 3.2, 3.41)

    def easy(self, view: EgyptView, moves: Sequence[str], rng: Rng) -> str:
        depth = WallDepth.ONE_WALL if rng.fraction() < EASY_SEES_WALLS else WallDepth.NO_WALL
        return _best(moves, _ratings(view, moves, depth), EASY_NOISE, rng)

    def by_ratings(
        self, view: EgyptView, moves: Sequence[str], ratings: Sequence[float], rng: Rng
    ) -> str:
        return _best(moves, ratings, NORMAL_NOISE, rng)

    def ratings(self, view: EgyptView, moves: Sequence[str]) -> list[float]:
        return _ratings(view, moves, WallDepth.TWO_WALLS)

    def to_taste(self, view: EgyptView, moves: Sequence[str], taste: Taste) -> list[str]:
        return to_taste(view, moves, taste)

    def features(self, state: EgyptState) -> Sequence[Features]:
        return seat_features(state)

    def certainty(self, state: EgyptState) -> float:
        return certainty(state)

    def candidates(self, state: EgyptState, seat: int) -> Candidates:
        return candidates(state, seat)

    def is_settled(self, state: EgyptState) -> bool:
        return not (state.card_played or state.papyrus_used)

    def knowledge(self, state: EgyptState, seat: int) -> Hashable:
        return state.hands[seat], state.papyri[seat]

    def last_turn_to_solve(self, state: EgyptState, seat: int) -> int | None:
        """This one, if the seat is homeward and its best card and Papyrus might get it there."""
        box = state.setup.edition
        reach = max([box.cards[card].steps for card in state.hands[seat]], default=0)
        reach += SHIFT_LIMIT * bool(state.papyri[seat])
        steps = steps_between(state.maze.roads, state.pawns[seat], state.goal(seat))
        return state.turns if state.homeward[seat] and steps and steps <= reach else None


TACTICS = EgyptTactics(WEIGHTS)
