"""The puzzles that come with each game, read from its `puzzles.toml`."""

import pkgutil
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from engine.errors import BadArgument, problem
from engine.game import OptionValue, State
from engine.games import load_game
from engine.match import Match, history_of
from engine.puzzles.goal import AnyGoalRules, Goal, goal_kinds
from engine.puzzles.search import Lines

GRADES = ("easy", "medium", "hard")

Step = tuple[int, str]  # a seat and its move


@dataclass(frozen=True)
class Puzzle:
    """A position of a real match, and a goal that one seat can make sure of."""

    game: str
    number: int  # from 1; it never changes
    grade: str
    goal: Goal
    seat: int
    lines: Lines
    players: int
    options: Mapping[str, OptionValue]
    seed: int
    moves: tuple[Step, ...] = field(repr=False)  # from the deal to the position

    @property
    def ply(self) -> int:
        """How many moves lead to the position."""
        return len(self.moves)

    def match(self) -> Match:
        """A new match, at the puzzle's position."""
        match = Match(self.game, self.players, self.seed, self.options)
        for seat, move in self.moves:
            match.play(seat, move)
        return match

    def state(self) -> State[Any]:
        """The puzzle's position, secrets included."""
        return history_of(self.match()).state

    def rules(self, start: State[Any]) -> AnyGoalRules:
        """The rules of its goal, given its position or one that looks the same to the solver."""
        kind = goal_kinds(self.game)[self.goal.code]
        return kind(load_game(self.game), start, self.seat, self.goal.values)


def file_of(game: str) -> Path:
    """Where a game's puzzles are kept."""
    return Path(__file__).with_name(load_game(game).id) / "puzzles.toml"


def read_puzzles(game: str, text: str) -> tuple[Puzzle, ...]:
    """The puzzles in the text of a `puzzles.toml`."""
    return tuple(
        Puzzle(
            game=game,
            number=entry["number"],
            grade=entry["grade"],
            goal=Goal(entry["goal"], entry["values"]),
            seat=entry["seat"],
            lines=Lines(*entry["lines"]),
            players=entry["players"],
            options=entry["options"],
            seed=entry["seed"],
            moves=tuple((int(step[0]), step[2:]) for step in entry["moves"].split(";")),
        )
        for entry in tomllib.loads(text).get("puzzle", ())
    )


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, in the order of their numbers."""
    file = pkgutil.get_data(f"{__package__}.{load_game(game).id}", "puzzles.toml")  # in a zip too
    return read_puzzles(game, (file or b"").decode())


def load_puzzle(game: str, number: object) -> Puzzle:
    """The puzzle with this number. `BadArgument` gives the range, if there is none."""
    puzzles = puzzles_of(game)
    if type(number) is not int or not 1 <= number <= len(puzzles):
        raise BadArgument(problem("unknown_puzzle", given=number, lowest=1, highest=len(puzzles)))
    return puzzles[number - 1]
