"""What the bots must know of a game. Each game's `bot/tactics.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import exp
from operator import mul
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from engine.game import Game, S, V
from engine.rng import Rng


class Features(Protocol):
    """A named tuple of numbers, in the order of the game's `weights.py`."""

    @property
    def _fields(self) -> tuple[str, ...]: ...

    def __iter__(self) -> Iterator[float]: ...


class SearchStart(NamedTuple):
    """The rating of each move, and the imagined states in which a search tries them."""

    ratings: Sequence[float]
    states: Iterator[Any]  # states that fit the view, without end


class Tactics(ABC, Generic[S, V]):
    """One game's part in every level of bot: quick choices, ratings, playouts and features."""

    game: Game[Any, S, V]
    weights: ClassVar[Mapping[int, Sequence[float]]]  # of the features, by number of players
    search_work: ClassVar[int]  # what `hard` may spend on a decision, in the units of `playout`
    shortlist: ClassVar[int] = 6  # how many of the best-rated moves `hard` looks into
    margin: ClassVar[float]  # ...and how far below the best rating they may be
    trust_in_ratings: ClassVar[float]  # how many won playouts a point of rating counts for
    mixing: ClassVar[float] = 0.0  # the chance of winning that `hard` may pay to be unforeseen

    @abstractmethod
    def easy(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A beginner's move: short-sighted, never absurd."""

    @abstractmethod
    def normal(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A good move, found without search."""

    @abstractmethod
    def ratings(self, view: V, moves: Sequence[str]) -> list[float]:
        """How good each move looks without search; -inf rules it out."""

    @abstractmethod
    def playout(self, state: S, seat: int, move: str, rng: Rng) -> int:
        """Play the move, and a short way on from it. Gives the work done."""

    @abstractmethod
    def features(self, state: S) -> Sequence[Features]:
        """By seat, the numbers that tell how an unfinished match stands."""

    def chances(self, state: S) -> list[float]:
        """Each seat's chance of winning."""
        if not state.waiting:
            winners = self.game.leaders(state)
            return [(seat in winners) / len(winners) for seat in range(state.setup.players)]
        return chances_from(self.weights[state.setup.players], self.features(state))

    def start_search(self, view: V, moves: Sequence[str], rng: Rng) -> SearchStart:
        """Rate the moves and imagine the states to try them in. A game may guess better states."""
        return SearchStart(
            self.ratings(view, moves), (self.game.imagine(view, rng) for _ in count())
        )

    def canonical_view(self, view: V) -> V:
        """The view with whatever depends on timing alone removed, so that a seed repeats."""
        return view


AnyTactics = Tactics[Any, Any]


def softmax(worths: Sequence[float], temperature: float = 1.0) -> list[float]:
    """Probabilities that rise with the worths. A lower temperature favours the best more."""
    best = max(worths)
    odds = [exp((worth - best) / temperature) for worth in worths]
    total = sum(odds)
    return [odd / total for odd in odds]


def chances_from(weights: Sequence[float], features: Sequence[Features]) -> list[float]:
    """Each seat's chance of winning, from a weighted sum of its features."""
    return softmax([sum(map(mul, weights, own)) for own in features])


def by_players(
    players: Sequence[int], weights: Mapping[str, Sequence[float]]
) -> dict[int, Sequence[float]]:
    """The weights for each number of players, from the rows of a game's `weights.py`."""
    return dict(zip(players, zip(*weights.values(), strict=True), strict=True))
