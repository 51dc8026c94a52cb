"""What the bots must know of a game. Each game's `tactics.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from itertools import count
from math import exp
from operator import mul
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from engine.game import Game, S, V
from engine.games import load_game
from engine.rng import Rng


class Traits(Protocol):
    """A named tuple of numbers, in the order of the game's `weights.py`."""

    @property
    def _fields(self) -> tuple[str, ...]: ...

    def __iter__(self) -> Iterator[float]: ...


class Survey(NamedTuple):
    """What a search starts from."""

    ratings: Sequence[float]
    worlds: Iterator[Any]  # states that fit the view, without end


class Tactics(ABC, Generic[S, V]):
    game: Game[Any, S, V]
    weights: ClassVar[Mapping[int, Sequence[float]]]  # of the traits, by number of players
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
    def traits(self, state: S) -> Sequence[Traits]:
        """By seat, the numbers that tell how an unfinished match stands."""

    def chances(self, state: S) -> list[float]:
        """Each seat's chance of winning."""
        if not state.waiting:
            winners = self.game.leaders(state)
            return [(seat in winners) / len(winners) for seat in range(state.setup.players)]
        return chances_from(self.weights[state.setup.players], self.traits(state))

    def survey(self, view: V, moves: Sequence[str], rng: Rng) -> Survey:
        return Survey(self.ratings(view, moves), (self.game.imagine(view, rng) for _ in count()))

    def essence(self, view: V) -> V:
        """The view without what depends on timing alone, so that a seed repeats."""
        return view


AnyTactics = Tactics[Any, Any]


def softmax(worths: Sequence[float], temperature: float = 1.0) -> list[float]:
    best = max(worths)
    odds = [exp((worth - best) / temperature) for worth in worths]
    total = sum(odds)
    return [odd / total for odd in odds]


def chances_from(weights: Sequence[float], traits: Sequence[Traits]) -> list[float]:
    return softmax([sum(map(mul, weights, own)) for own in traits])


def by_players(
    players: Sequence[int], weights: Mapping[str, Sequence[float]]
) -> dict[int, Sequence[float]]:
    """A game's `weights.py`, which has a row a trait, turned into a row a number of players."""
    return dict(zip(players, zip(*weights.values(), strict=True), strict=True))


def load_tactics(game: str) -> AnyTactics:
    tactics: AnyTactics = import_module(f"engine.games.{load_game(game).id}.tactics").TACTICS
    return tactics
