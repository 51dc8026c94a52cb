"""What the bots know of `company`."""

from collections.abc import Sequence

from engine.bots.tactics import Tactics, Traits
from engine.games.company.appraisal import Appraisal
from engine.games.company.game import GAME
from engine.games.company.state import TURN, CompanyState
from engine.games.company.view import CompanyView
from engine.rng import Rng

EASY_NOISE = 30.0  # sesterces by which a beginner misjudges a turn
HARMFUL = -4.0  # a move that even a beginner sees is bad...
BLUNDER = 20.0  # ...or this much worse than another
NORMAL_NOISE = 0.2
PLAYOUT_ROUNDS = 2


def _best(state: CompanyState, seat: int, moves: Sequence[str]) -> str:
    return moves[0] if len(moves) == 1 else max(moves, key=Appraisal(state, seat).move)


def _ends_match(view: CompanyView, move: str) -> bool:
    """Whether the seat wins by this move, followed up as `normal` would."""
    state, seat = GAME.imagine(view, Rng(0)), view.active
    GAME.apply(state, seat, move, None)
    while state.waiting == (seat,) and state.acting and state.turns == view.turns:
        GAME.apply(state, seat, _best(state, seat, GAME.legal_moves(state, seat)), None)
    return not state.waiting and state.task.seat == seat


def _blurred(moves: Sequence[str], ratings: list[float], rng: Rng, noise: float) -> str:
    blurred = [rating + noise * rng.fraction() for rating in ratings]
    return moves[blurred.index(max(blurred))]


class CompanyTactics(Tactics[CompanyState, CompanyView]):
    game = GAME
    search_work = 4000  # moves
    shortlist = 4
    trust_in_ratings = 0.004
    weights = dict.fromkeys(range(2, 5), (0.04,))

    def ratings(self, view: CompanyView, moves: Sequence[str]) -> list[float]:
        assert view.seat is not None
        # The appraisal reads nothing that was imagined, so any state that fits will do.
        return list(map(Appraisal(GAME.imagine(view, Rng(0)), view.seat).move, moves))

    def easy(self, view: CompanyView, moves: Sequence[str], rng: Rng) -> str:
        """It picks its action loosely, short of a blunder, and carries it out sensibly."""
        if view.task.kind != TURN:
            return self.normal(view, moves, rng)
        ratings = self.ratings(view, moves)
        best = max(ratings)
        if _ends_match(view, favourite := moves[ratings.index(best)]):
            return favourite
        floor = max(min(HARMFUL, best), best - BLUNDER)
        fair = {move: r for move, r in zip(moves, ratings, strict=True) if r >= floor}
        return _blurred(list(fair), list(fair.values()), rng, EASY_NOISE)

    def normal(self, view: CompanyView, moves: Sequence[str], rng: Rng) -> str:
        noise = NORMAL_NOISE if view.task.kind == TURN else 0.001
        return _blurred(moves, self.ratings(view, moves), rng, noise)

    def playout(self, state: CompanyState, seat: int, move: str, rng: Rng) -> int:
        """Everyone plays like `normal` for a few rounds."""
        players = state.setup.players
        horizon, work = state.turns + PLAYOUT_ROUNDS * players + 1, 1
        GAME.apply(state, seat, move, None)
        while state.waiting and (state.turns < horizon or state.task.kind != TURN):
            (mover,) = state.waiting
            GAME.apply(state, mover, _best(state, mover, GAME.legal_moves(state, mover)), None)
            work += 1
        return work

    def traits(self, state: CompanyState) -> list[Traits]:
        return [(Appraisal(state, seat).position(),) for seat in range(state.setup.players)]


TACTICS = CompanyTactics()
