"""The order in which a game's puzzles are offered, and their addresses."""

from collections.abc import Mapping

from engine.puzzles.catalogue import GRADES, Puzzle, puzzles_of
from ui.store.progress import PuzzleResult


def address_of(puzzle: Puzzle) -> str:
    """The fragment that opens a puzzle."""
    return f"puzzle={puzzle.game}-{puzzle.number}"


def easiest_first(game: str) -> list[Puzzle]:
    return sorted(puzzles_of(game), key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.number))


def next_unsolved(
    game: str, results: Mapping[int, PuzzleResult], after: int | None = None
) -> Puzzle | None:
    """The first unsolved puzzle after the one numbered `after`, going round at the end.

    By default it follows the one solved last, so whoever skips to a grade stays in it.
    """
    solved = {number: result.at for number, result in results.items() if result.solved}
    puzzles = easiest_first(game)
    last = after or max(solved, key=solved.__getitem__, default=None)
    start = next((place for place, one in enumerate(puzzles, 1) if one.number == last), 0)
    others = [one for one in puzzles[start:] + puzzles[:start] if one.number != after]
    return next((one for one in others if one.number not in solved), None)
