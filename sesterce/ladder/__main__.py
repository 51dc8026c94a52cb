"""`python -m sesterce.ladder`: play what is missing of each pairing, and report."""

from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from engine.bots.arena import confidence_interval
from engine.games import GAMES
from sesterce.failure import Failure
from sesterce.ladder.matches import Result, play_match
from sesterce.ladder.other_commit import commit_named
from sesterce.ladder.pairings import Pairing, pairings, pairings_against
from sesterce.ladder.ratings import ratings
from sesterce.ladder.results import Results

HEADINGS = ("pairing", "matches", "wins", "95% interval", "aim", "time against a rival’s")


def play_pairing(pairing: Pairing, seed: int, folder: Path, pool: Executor) -> list[Result]:
    """Play the matches that are not stored yet, and give the results of them all."""
    stored = Results(folder, pairing, seed)
    missing = range(len(stored.results), pairing.matches)
    played = pool.map(partial(play_match, pairing, seed), missing)
    label, console = f"{pairing.game}: {pairing.name}", Console(stderr=True)
    for result in track(played, label, len(missing), console=console, transient=True):
        stored.add(result)
    return stored.results[: pairing.matches]


def report_row(pairing: Pairing, results: Sequence[Result]) -> list[str]:
    """A cell for each of `HEADINGS`."""
    shares, seconds, rivals_seconds = zip(*results, strict=True)
    low, high = confidence_interval(sum(shares), len(shares))
    aim = f"{pairing.aim:.1%}" if pairing.aim else ""
    if pairing.band != (0, 1):
        aim = " to ".join(f"{end:.0%}" for end in dict.fromkeys(pairing.band))
    return [
        pairing.name,
        str(len(shares)),
        f"{sum(shares) / len(shares):.1%}",
        f"{low:.1%} to {high:.1%}",
        aim + (", missed" if pairing.is_missed_by(shares) else ""),
        f"{sum(seconds) / sum(rivals_seconds):.2f}" if any(rivals_seconds) else "",
    ]


def measure(
    game: str, chosen: Sequence[Pairing], seed: int, folder: Path, pool: Executor
) -> list[str]:
    """Play and print a game's pairings, and give the names of those that miss their aims."""
    table, duels, missed = Table(*HEADINGS, title=game), {}, []
    for pairing in chosen:
        results = play_pairing(pairing, seed, folder, pool)
        table.add_row(*report_row(pairing, results))
        duels[pairing.levels] = [result.share for result in results]
        if pairing.is_missed_by(duels[pairing.levels]):
            missed.append(f"{game}, {pairing.name}")
    if len(rated := ratings(duels)) > 1:
        table.caption = ", ".join(f"{level} {rating}" for level, rating in rated.items())
    Console().print(table)
    return missed


def main(
    games: Annotated[list[str] | None, typer.Argument(help="By default all.")] = None,
    *,
    against: Annotated[str, typer.Option(help="Play only against this commit's hard.")] = "",
    budget: Annotated[float, typer.Option(min=0, help="With --against: of both bots' work.")] = 1,
    only: Annotated[str, typer.Option(help="Only the pairings with this in their name.")] = "",
    hard: Annotated[bool, typer.Option(help="Also measure hard, which is slow.")] = True,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
    matches: Annotated[int | None, typer.Option(min=1, help="For every pairing.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    folder: Annotated[Path, typer.Option(file_okay=False, help="Keeps the results.")] = Path(
        "build/ladder"
    ),
) -> None:
    """Measure the win rates and ratings of docs/bots.md, and fail if a rate misses its aim.

    Stop it at any time: it carries on from there.
    """
    if unknown := [game for game in games or () if game not in GAMES]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(GAMES)}")
    try:
        commit = against and commit_named(against)
    except Failure as failure:
        raise typer.BadParameter(f"{against} is not a commit here: {failure}") from None
    missed = []
    with ProcessPoolExecutor(workers) as pool:
        try:
            for game in games or GAMES:
                chosen = [
                    pairing._replace(matches=matches or pairing.matches)
                    for pairing in (
                        pairings_against(game, commit, budget) if commit else pairings(game)
                    )
                    if only in pairing.name and (hard or not pairing.searches_at_length)
                ]
                missed += measure(game, chosen, seed, folder, pool)
        finally:
            pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for the whole pairing
    if missed:
        raise SystemExit(f"Aims missed: {'; '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
