"""What the bots know of `company`."""

from collections.abc import Sequence

from engine.games.company.bot.appraisal import MATCH_WORTH, Appraisal
from engine.games.company.bot.features import seat_features
from engine.games.company.bot.weights import PLAYERS, WEIGHTS
from engine.games.company.game import GAME
from engine.games.company.moves import DECLINE, REFRESH
from engine.games.company.state import COST, REFRESHING, TURN, CompanyState
from engine.games.company.view import CompanyView
from engine.rng import Rng
from engine.tactics import Features, Tactics, by_players

HARMFUL = -2.0  # sesterces; a move that even a beginner sees is bad
USELESS_REFRESH = 2.0  # a new hand that gains less is a turn thrown away
FORGETS_POWER = 0.4  # of the times that `easy` is offered one
NORMAL_NOISE = 0.2
PLAYOUT_ROUNDS = 2


def _best(state: CompanyState, seat: int, moves: Sequence[str]) -> str:
    return moves[0] if len(moves) == 1 else max(moves, key=Appraisal(state, seat).move)


def _ends_match(view: CompanyView, move: str) -> bool:
    """Whether the seat wins by this move, followed up as `normal` would."""
    state, (seat,) = GAME.imagine(view, Rng(0)), view.waiting
    GAME.apply(state, seat, move, None)
    while state.waiting == (seat,) and state.acting and state.turns == view.turns:
        GAME.apply(state, seat, _best(state, seat, GAME.legal_moves(state, seat)), None)
    return not state.waiting and state.task.seat == seat


def _best_with_noise(moves: Sequence[str], ratings: list[float], rng: Rng, noise: float) -> str:
    noisy = [rating + noise * rng.fraction() for rating in ratings]
    return moves[noisy.index(max(noisy))]


class CompanyTactics(Tactics[CompanyState, CompanyView]):
    game = GAME
    search_work = 3600  # moves
    shortlist = 4
    margin = 10.0
    trust_in_ratings = 0.1
    weights = by_players(PLAYERS, WEIGHTS)

    def ratings(self, view: CompanyView, moves: Sequence[str]) -> list[float]:
        assert view.seat is not None
        # The appraisal reads nothing that was imagined, so any state that fits will do.
        appraisal = Appraisal(GAME.imagine(view, Rng(0)), view.seat)
        # It counts an album that can be finished as won already, and would put the win off.
        near = appraisal.is_an_album_from_winning()
        return [appraisal.move(m) + MATCH_WORTH * (near and _ends_match(view, m)) for m in moves]

    def easy(self, view: CompanyView, moves: Sequence[str], rng: Rng) -> str:
        """Any move that does no plain harm. It forgets powers, but not to win the match."""
        if view.task.kind in (REFRESHING, COST):
            return self.normal(view, moves, rng)
        ratings = self.ratings(view, moves)
        favourite = moves[ratings.index(max(ratings))]
        if _ends_match(view, favourite):
            return favourite
        if DECLINE in moves and rng.fraction() < FORGETS_POWER:
            return DECLINE
        floors = {REFRESH: USELESS_REFRESH}
        harmless = [m for m, r in zip(moves, ratings, strict=True) if r >= floors.get(m, HARMFUL)]
        return rng.choice(harmless or [favourite])

    def normal(self, view: CompanyView, moves: Sequence[str], rng: Rng) -> str:
        noise = NORMAL_NOISE if view.task.kind == TURN else 0.001
        return _best_with_noise(moves, self.ratings(view, moves), rng, noise)

    def playout(self, state: CompanyState, seat: int, move: str, rng: Rng) -> int:
        """Play the move, then let everyone play like `normal` for a few rounds."""
        players = state.setup.players
        horizon, work = state.turns + PLAYOUT_ROUNDS * players + 1, 1
        GAME.apply(state, seat, move, None)
        while state.waiting and (state.turns < horizon or state.task.kind != TURN):
            (mover,) = state.waiting
            GAME.apply(state, mover, _best(state, mover, GAME.legal_moves(state, mover)), None)
            work += 1
        return work

    def features(self, state: CompanyState) -> Sequence[Features]:
        return seat_features(state)


TACTICS = CompanyTactics()
