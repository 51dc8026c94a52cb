"""What the bots know of `company`."""

from collections.abc import Hashable, Sequence

from engine.games.company.bot.appraisal import Appraisal
from engine.games.company.bot.candidates import candidates
from engine.games.company.bot.features import certainty, seat_features
from engine.games.company.bot.tastes import to_taste
from engine.games.company.bot.weights import WEIGHTS
from engine.games.company.events import CardsDrawn, DiscardsShuffled
from engine.games.company.game import GAME
from engine.games.company.moves import DECLINE, REFRESH
from engine.games.company.state import COST, REFRESHING, TURN, CompanyState
from engine.games.company.view import CompanyView
from engine.rng import Rng
from engine.tactics import Candidates, Features, Tactics, Taste

HARMFUL = -2.0  # sesterces; a move that even a beginner sees is bad
USELESS_REFRESH = 2.0  # a new hand that gains less is a turn thrown away
FORGETS_POWER = 0.4  # of the times that `easy` is offered one
NORMAL_NOISE = 0.2


def _best(state: CompanyState, seat: int, moves: Sequence[str]) -> str:
    return moves[0] if len(moves) == 1 else max(moves, key=Appraisal(state, seat).move)


def _ends_match(view: CompanyView, move: str) -> bool:
    """Whether the seat wins by this move, followed up as `normal` would."""
    state, (seat,) = GAME.imagine(view, Rng(0)), view.waiting
    GAME.apply(state, seat, move, None)
    while state.waiting == (seat,) and state.acting and state.turns == view.turns:
        GAME.apply(state, seat, _best(state, seat, GAME.legal_moves(state, seat)), None)
    return not state.waiting and state.task.seat == seat


def _best_with_noise(moves: Sequence[str], ratings: Sequence[float], rng: Rng, noise: float) -> str:
    noisy = [rating + noise * rng.fraction() for rating in ratings]
    return moves[noisy.index(max(noisy))]


class CompanyTactics(Tactics[CompanyState, CompanyView]):
    game = GAME
    search_work = 33_000
    brief_work = 900
    work_of_a_seat = 5
    exploration = 3.0
    visits_to_grow = 30
    plays_a_round = True
    temperature = 0.025
    trust_in_priors = 3.0
    harmless_events = (CardsDrawn.code, DiscardsShuffled.code)
    small_loss = 1.0
    obvious_loss = 4.0
    skills = (0.0, 1.08, 1.28, 1.47, 1.75, 1.97, 2.4, 2.85, 3.41)

    def ratings(self, view: CompanyView, moves: Sequence[str]) -> list[float]:
        assert view.seat is not None
        # The appraisal reads nothing that was imagined, so any state that fits will do.
        appraisal = Appraisal(GAME.imagine(view, Rng(0)), view.seat)
        return [*map(appraisal.move, moves)]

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

    def by_ratings(
        self, view: CompanyView, moves: Sequence[str], ratings: Sequence[float], rng: Rng
    ) -> str:
        noise = NORMAL_NOISE if view.task.kind == TURN else 0.001
        return _best_with_noise(moves, ratings, rng, noise)

    def to_taste(self, view: CompanyView, moves: Sequence[str], taste: Taste) -> list[str]:
        return to_taste(view, moves, taste)

    def features(self, state: CompanyState) -> Sequence[Features]:
        return seat_features(state)

    def certainty(self, state: CompanyState) -> float:
        return certainty(state)

    def candidates(self, state: CompanyState, seat: int) -> Candidates:
        return candidates(state, seat)

    def is_settled(self, state: CompanyState) -> bool:
        return state.task.kind == TURN

    def knowledge(self, state: CompanyState, seat: int) -> Hashable:
        """Its moves. Hands that differ only in idle cards share one decision of the tree."""
        return tuple(GAME.legal_moves(state, seat))

    def last_turn_to_solve(self, state: CompanyState, seat: int) -> int | None:
        return state.turns if Appraisal(state, seat).is_an_album_from_winning() else None


TACTICS = CompanyTactics(WEIGHTS)
