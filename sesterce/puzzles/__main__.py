"""`python -m sesterce.puzzles`: `prove` every puzzle, or `find` more."""

from collections import Counter
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from engine.games import GAMES
from engine.puzzles.catalogue import GRADES, file_of, puzzles_of
from sesterce.puzzles.choosing import choose
from sesterce.puzzles.finding import puzzles_in_match
from sesterce.puzzles.grading import graded
from sesterce.puzzles.proof import faults_of
from sesterce.puzzles.writing import append_puzzles

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.command()
def prove() -> None:
    """Prove every puzzle, and count them."""
    is_sound = True
    for game in GAMES:
        puzzles = puzzles_of(game)
        faults = [f"{game} {p.number}: {fault}" for p in puzzles for fault in faults_of(p)]
        grades = Counter(puzzle.grade for puzzle in puzzles)
        counts = ", ".join(f"{grades[grade]} {grade}" for grade in GRADES)
        typer.echo("\n".join(faults) or f"{game}: {len(puzzles)} proved ({counts})")
        is_sound &= not faults
    raise typer.Exit(0 if is_sound else 1)


@app.command()
def find(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES))],
    matches: Annotated[int, typer.Option(min=1, help="How many to look through.")] = 300,
    each: Annotated[int, typer.Option(min=1, help="The most to add to each grade.")] = 5,
) -> None:
    """Look through new matches, and add the best puzzles to the end of the game's file."""
    if game not in GAMES:
        raise typer.BadParameter(f"choose one of {', '.join(GAMES)}", param_hint="GAME")
    kept = [graded(puzzle) for puzzle in puzzles_of(game)]
    first = max((old.puzzle.seed for old in kept), default=0) + 1
    seeds = track(range(first, first + matches), game, console=Console(stderr=True), transient=True)
    found = [puzzle for seed in seeds for puzzle in puzzles_in_match(game, seed)]
    chosen = choose(found, kept, each)
    append_puzzles(game, file_of(game), (new.puzzle for new in chosen))
    typer.echo(f"{game}: {len(found)} found, {len(chosen)} added after number {len(kept)}")


if __name__ == "__main__":
    app()
