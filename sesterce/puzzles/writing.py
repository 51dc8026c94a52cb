"""Adds puzzles to the end of a game's file. Nothing that is there is ever rewritten."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from engine.puzzles.catalogue import Puzzle, read_puzzles

_HEADER = (
    "# Written by `python -m sesterce.puzzles find`. Only ever add to the end: numbers are kept.\n"
)


def append_puzzles(game: str, file: Path, puzzles: Iterable[Puzzle]) -> None:
    """Append the puzzles, numbered on from the file's last."""
    is_new = not file.exists()
    count = 0 if is_new else len(read_puzzles(game, file.read_text("utf-8")))
    entries = [_entry(number, puzzle) for number, puzzle in enumerate(puzzles, count + 1)]
    with file.open("a", encoding="utf-8", newline="\n") as end:
        end.write(_HEADER * is_new + "".join(entries))


def _entry(number: int, puzzle: Puzzle) -> str:
    moves = ";".join(f"{seat} {move}" for seat, move in puzzle.moves)
    return f"""
[[puzzle]]
number = {number}
grade = "{puzzle.grade}"
goal = "{puzzle.goal.code}"
values = {_table(puzzle.goal.values)}
seat = {puzzle.seat}
lines = {list(puzzle.lines)}
players = {puzzle.players}
options = {_table(puzzle.options)}
seed = {puzzle.seed}
moves = '{moves}'
"""


def _table(values: Mapping[str, int]) -> str:
    return "{" + ", ".join(f"{name} = {json.dumps(v)}" for name, v in values.items()) + "}"
