"""What the bots must know of a game. Each game's `tactics.py` provides it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic

from engine.game import Game, S, V
from engine.games import load_game
from engine.rng import Rng


class Tactics(ABC, Generic[S, V]):
    game: Game[Any, S, V]
    search_work: ClassVar[int]  # what `hard` may spend on a decision, in the units of `playout`
    shortlist: ClassVar[int] = 6  # how many of the best-rated moves `hard` looks into
    trust_in_ratings: ClassVar[float] = 0.5  # their weight beside the mean of the playouts

    @abstractmethod
    def easy(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A beginner's move: short-sighted, never absurd."""

    @abstractmethod
    def normal(self, view: V, moves: Sequence[str], rng: Rng) -> str:
        """A good move, found without search."""

    @abstractmethod
    def ratings(self, view: V, moves: Sequence[str]) -> list[float]:
        """How good each move looks without search, on the scale of `playout`; -inf rules it out."""

    @abstractmethod
    def playout(self, state: S, seat: int, move: str, rng: Rng) -> tuple[float, int]:
        """Play the move, and on from it. Gives the outcome for the seat, and the work done."""

    def essence(self, view: V) -> V:
        """The view without what depends on timing alone, so that a seed repeats."""
        return view


AnyTactics = Tactics[Any, Any]


def load_tactics(game: str) -> AnyTactics:
    tactics: AnyTactics = import_module(f"engine.games.{load_game(game).id}.tactics").TACTICS
    return tactics
