"""What a puzzle asks for, and what each kind of goal must tell the search."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from engine.game import AnyGame, S
from engine.games import load_game
from engine.puzzles.draws import Case, every_draw


class Goal(NamedTuple):
    """A code with values, which the page puts into words."""

    code: str
    values: Mapping[str, int]


class Unprovable(Exception):
    """Something hidden could matter here in a way that the search does not go through."""


class GoalRules(ABC, Generic[S]):
    """One goal, for one seat, from one position: when it is met, and what could prevent that."""

    code: ClassVar[str]
    amount_name: ClassVar[str] = ""  # the value that says how much is asked, if there is one
    names_rival: ClassVar[bool] = False  # whether there is a value `rival`, which is a seat
    is_small: ClassVar[bool] = False  # whether every line of one deal can be played in a moment

    def __init__(self, game: AnyGame, start: S, seat: int, values: Mapping[str, int]) -> None:
        self.game = game
        self.start = start
        self.seat = seat
        self.amount = values[self.amount_name] if self.amount_name else 0
        self.rival = values["rival"] if self.names_rival else (seat + 1) % start.setup.players

    @abstractmethod
    def applies(self) -> bool:
        """Whether the start is one from which this goal makes sense, and its search is complete."""

    @abstractmethod
    def result(self, state: S) -> bool | None:
        """Whether the goal is met or missed; None while play goes on."""

    @abstractmethod
    def reached(self, state: S) -> int | None:
        """The figure that the goal is about, as it stands."""

    @abstractmethod
    def progress(self, state: S) -> float:
        """How well things look for the solver at a glance. No proof depends on it."""

    @abstractmethod
    def piles(self, state: S, mover: int) -> Mapping[str, str]:
        """The piles from which a draw could matter now, as `every_draw` takes them."""

    def mover(self, state: S) -> int:
        """Who decides next. Among sealed choices the solver is first, so rivals know its choice."""
        return self.seat if self.seat in state.waiting else state.waiting[0]

    def moves(self, state: S, mover: int) -> Sequence[str]:
        """Every move that the seat might have. One may stand for several that come to the same."""
        return self.game.legal_moves(state, mover)

    def useful_moves(self, state: S, mover: int) -> Sequence[str]:
        """Some of `moves`, such that none of the others serves the mover better."""
        return self.moves(state, mover)

    def outcomes(self, state: S, mover: int, move: str) -> Iterator[tuple[Case, S]]:
        """Every position that the move could lead to, with the hidden facts that lead there."""
        if piles := self.piles(state, mover):
            return every_draw(self.game, state, mover, move, piles)
        after = self.game.copy(state)
        self.game.apply(after, mover, move, None)
        return iter([((), after)])

    def without_secrets(self, state: S) -> S:
        """A real position as the search takes it, with unseen hands put back among the unseen."""
        return state

    def key(self, state: S) -> Hashable | None:
        """What identifies a position, if it is worth remembering."""
        return None


AnyGoalRules = GoalRules[Any]


def goal_kinds(game: str) -> dict[str, type[AnyGoalRules]]:
    """A game's kinds of goal, by code."""
    module = import_module(f".{load_game(game).id}.goals", __package__)
    return {kind.code: kind for kind in module.GOALS}
