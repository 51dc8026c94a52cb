"""Proves a puzzle from what its solver sees."""

from typing import Any

from engine.game import AnyGame, State
from engine.games import load_game
from engine.puzzles.catalogue import Puzzle
from engine.puzzles.goal import AnyGoalRules
from engine.puzzles.search import Lines, Search
from engine.rng import Rng


def as_seen(game: AnyGame, state: State[Any], seat: int, seed: int = 0) -> State[Any]:
    """A position made from the seat's view alone, so that no secret can reach a proof."""
    imagined: State[Any] = game.imagine(game.view(state, seat), Rng(seed))
    return imagined


def count_lines(rules: AnyGoalRules, most_work: int | None = None) -> Lines:
    """Search every line from the goal's start."""
    return Search(rules, most_work).lines(rules.without_secrets(rules.start))


def faults_of(puzzle: Puzzle, seed: int = 0) -> list[str]:
    """What is untrue of a puzzle: nothing, if it is proved. The seed must make no difference."""
    rules = puzzle.rules(as_seen(load_game(puzzle.game), puzzle.state(), puzzle.seat, seed))
    if not rules.applies():
        return ["its goal does not apply to its position"]
    lines = count_lines(rules)
    faults = [] if lines.certain else ["no line is certain"]
    if lines != puzzle.lines:
        faults.append(f"{lines.certain} of {lines.total} lines succeed, which is not what it says")
    return faults
