"""What the bots must know of a game. Each game's `bot/tactics.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum
from itertools import count
from math import exp
from typing import Any, ClassVar, Generic, NamedTuple

from engine.game import Game, S, V
from engine.network import Network, read_curves
from engine.rng import Rng

Features = tuple[int, ...]  # a named tuple, in the order of the game's `weights.py`
POINT = 0.01  # of the chance of winning: the unit of a move's score
SEAT_WIDTH, MOVE_WIDTH = 17, 9  # the numbers that each kind of network sums


class Taste(Enum):
    """A kind of move that a rival is fond of."""

    CALM = "calm"
    FIERCE = "fierce"
    GREEDY = "greedy"
    SHOWY = "showy"


class Candidates(NamedTuple):
    """The moves that are worth a search's time."""

    moves: Sequence[str]
    features: Sequence[Features]  # by move; a lone move needs none
    work: int  # what finding them took


class Priors(NamedTuple):
    """The candidates from the most promising down, and the chance that each is the best."""

    moves: Sequence[str]
    chances: Sequence[float]
    work: int


def table_size(players: int) -> str:
    """Which of a game's two pairs of networks serves this many players."""
    return "duel" if players == 2 else "crowd"


class Tactics(ABC, Generic[S, V]):
    """One game's part in every bot: quick choices, features for its networks, and search settings.

    A unit of work is about what playing one move takes.
    """

    game: Game[Any, S, V]
    search_work: ClassVar[int]  # what `hard` may spend on a decision
    brief_work: ClassVar[int]  # what a quick rival may
    work_of_a_seat: ClassVar[int]  # of working out one seat's features
    exploration: ClassVar[float]  # how readily the tree tries a move that has not done best
    visits_to_grow: ClassVar[int] = 1  # a position is judged this often before a search passes it
    plays_a_round: ClassVar[bool] = False  # a search always goes on to the seat's next turn
    trust_in_priors: ClassVar[float]  # how many trials the priors count for
    temperature: ClassVar[float]  # a move that seems to lose this much chance gets 1/e of the prior
    least_prior: ClassVar[float] = 0.001  # of the best; a move with less is not looked into
    mixing: ClassVar[float] = 0.0  # the chance of winning that `hard` may pay to be unforeseen
    harmless_events: ClassVar[tuple[str, ...]] = ()  # they reveal what cannot change this turn
    small_loss: ClassVar[float]  # the rating that a rival may give up for its taste
    obvious_loss: ClassVar[float]  # the rating that even the weakest would not give up
    skills: ClassVar[tuple[float, ...]]  # of the first nine rivals; see `engine.bots.rival_play`

    def __init__(self, weights: str) -> None:
        curves = read_curves(weights)
        sizes = ("duel", "crowd")
        self._seat_networks = {s: Network(curves.get(f"{s}-seat", {}), SEAT_WIDTH) for s in sizes}
        self._move_networks = {s: Network(curves.get(f"{s}-move", {}), MOVE_WIDTH) for s in sizes}

    @abstractmethod
    def easy(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A beginner's move: short-sighted, never absurd."""

    @abstractmethod
    def by_ratings(self, view: V, moves: Sequence[str], ratings: Sequence[float], rng: Rng) -> str:
        """The best-rated move, or one that is nearly as good."""

    @abstractmethod
    def ratings(self, view: V, moves: Sequence[str]) -> list[float]:
        """How good each move looks to `normal`; -inf rules it out."""

    @abstractmethod
    def to_taste(self, view: V, moves: Sequence[str], taste: Taste) -> list[str]:
        """The moves that a player with this taste would like."""

    @abstractmethod
    def candidates(self, state: S, seat: int) -> Candidates:
        """A few legal moves and their features, from what the seat knows."""

    @abstractmethod
    def features(self, state: S) -> Sequence[Features]:
        """By seat, the numbers that tell how an unfinished match stands."""

    @abstractmethod
    def certainty(self, state: S) -> float:
        """How much a lead counts. It is about 1 in mid-match, and grows towards the end."""

    @abstractmethod
    def is_settled(self, state: S) -> bool:
        """Whether a search may judge the position as it stands: never in the middle of a turn."""

    @abstractmethod
    def knowledge(self, state: S, seat: int) -> Hashable:
        """What a waited-for seat knows besides the moves played. It must fix its legal moves."""

    @abstractmethod
    def last_turn_to_solve(self, state: S, seat: int) -> int | None:
        """If the match may be about to end, the last turn that an exact search should play."""

    def normal(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A good move, found without search."""
        return self.by_ratings(view, moves, self.ratings(view, moves), rng)

    def is_plain_to_all(self, view: V) -> bool:
        """Whether the decision is one that no beginner gets wrong, however little is at stake."""
        return False

    def only_secret_pile(self, state: S) -> list[str] | None:
        """The pile, in a game where nothing is hidden but its order and sealed choices."""
        return None

    def imagined_states(self, view: V, rng: Rng) -> Iterator[S]:
        """States that fit the view, without end. A game may guess better than by lot."""
        return (self.game.imagine(view, rng) for _ in count())

    def canonical_view(self, view: V) -> V:
        """The view with whatever depends on timing alone removed, so that a seed repeats."""
        return view

    def chances(self, state: S) -> list[float]:
        """Each seat's chance of winning."""
        players = state.setup.players
        if not state.waiting:
            winners = self.game.leaders(state)
            return [(seat in winners) / len(winners) for seat in range(players)]
        scores = self._seat_networks[table_size(players)].score_seats(self.features(state))
        return softmax(scores, 1 / self.certainty(state))

    def priors(self, state: S, seat: int) -> Priors:
        """What the seat is likely to play, from what it knows."""
        return self.ranked(self.candidates(state, seat), state.setup.players)

    def ranked(self, candidates: Candidates, players: int) -> Priors:
        """The candidates in the order of the network's scores."""
        moves, features, work = candidates
        if len(moves) == 1:
            return Priors(moves, (1.0,), work)
        scores = [*map(self._move_networks[table_size(players)].score, features)]
        chances = softmax(scores, self.temperature / POINT)
        order = sorted(range(len(moves)), key=chances.__getitem__, reverse=True)
        return Priors([moves[n] for n in order], [chances[n] for n in order], work + len(moves))

    def playout(self, state: S, seat: int, move: str, rng: Rng, turns: int | None = None) -> None:
        """Play the move, then the priors' for some turns: by default to the end of its next."""
        horizon = state.turns + (state.setup.players + 1 if turns is None else turns)
        self.game.apply(state, seat, move, None)
        while state.waiting and (state.turns < horizon or not self.is_settled(state)):
            mover = state.waiting[0]
            moves, chances, _work = self.priors(state, mover)
            self.game.apply(
                state, mover, rng.weighted(moves, chances) if self.mixing else moves[0], None
            )


AnyTactics = Tactics[Any, Any]


def softmax(worths: Sequence[float], temperature: float = 1.0) -> list[float]:
    """Probabilities that rise with the worths. A lower temperature favours the best more."""
    best = max(worths)
    odds = [exp((worth - best) / temperature) for worth in worths]
    total = sum(odds)
    return [odd / total for odd in odds]


def uncertainty(chance: float) -> float:
    """How much a move can still change a chance of winning: 1 at evens, less near either end."""
    return max(4 * chance * (1 - chance), 0.15)
