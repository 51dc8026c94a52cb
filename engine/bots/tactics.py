"""What the bots must know of a game. Each game's `tactics.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from math import exp
from operator import mul
from typing import Any, ClassVar, Generic

from engine.game import Game, S, V
from engine.games import load_game
from engine.rng import Rng

Traits = Sequence[float]


class Tactics(ABC, Generic[S, V]):
    game: Game[Any, S, V]
    weights: ClassVar[Mapping[int, Sequence[float]]]  # of the traits, by number of players
    search_work: ClassVar[int]  # what `hard` may spend on a decision, in the units of `playout`
    shortlist: ClassVar[int] = 6  # how many of the best-rated moves `hard` looks into
    trust_in_ratings: ClassVar[float]  # the chance of winning that a point of rating is taken for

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
        weights = self.weights[state.setup.players]
        return softmax([sum(map(mul, weights, traits)) for traits in self.traits(state)])

    def worlds(self, view: V, rng: Rng) -> Iterator[S]:
        """The states to search in. They may run out, where little is hidden."""
        while True:
            yield self.game.imagine(view, rng)

    def essence(self, view: V) -> V:
        """The view without what depends on timing alone, so that a seed repeats."""
        return view


AnyTactics = Tactics[Any, Any]


def softmax(worths: Sequence[float], temperature: float = 1.0) -> list[float]:
    best = max(worths)
    odds = [exp((worth - best) / temperature) for worth in worths]
    total = sum(odds)
    return [odd / total for odd in odds]


def load_tactics(game: str) -> AnyTactics:
    tactics: AnyTactics = import_module(f"engine.games.{load_game(game).id}.tactics").TACTICS
    return tactics
