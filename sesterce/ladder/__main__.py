"""`python -m sesterce.ladder`: play what is missing of each pairing, and report."""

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
from sesterce.ladder.pairings import Pairing, pairings, share_won
from sesterce.ladder.results import Results


def play_pairing(pairing: Pairing, seed: int, folder: Path, pool: Executor) -> list[float]:
    """Play the matches that are not stored yet, and give the share won in each match."""
    results = Results(folder, pairing, seed)
    missing = range(len(results.shares), pairing.matches)
    played = pool.map(partial(share_won, pairing, seed), missing)
    label, console = f"{pairing.game}: {pairing.name}", Console(stderr=True)
    for share in track(played, label, len(missing), console=console, transient=True):
        results.add(share)
    return results.shares[: pairing.matches]


def _misses_aim(pairing: Pairing, shares: list[float]) -> bool:
    return sum(shares) / len(shares) < pairing.aim


def report_row(pairing: Pairing, shares: list[float]) -> list[str]:
    rate, (low, high) = sum(shares) / len(shares), confidence_interval(sum(shares), len(shares))
    aim = f"{pairing.aim:.1%}" + (", missed" if _misses_aim(pairing, shares) else "")
    return [pairing.name, str(len(shares)), f"{rate:.1%}", f"{low:.1%} to {high:.1%}", aim]


def main(
    games: Annotated[list[str] | None, typer.Argument(help="By default all.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
    matches: Annotated[int | None, typer.Option(min=1, help="For every pairing.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    folder: Annotated[Path, typer.Option(file_okay=False, help="Keeps the results.")] = Path(
        "build/ladder"
    ),
    hard: Annotated[bool, typer.Option(help="Also measure hard, which is slow.")] = True,
) -> None:
    """Measure the win rates of docs/bots.md, and fail if one misses its aim.

    Stop it at any time: it carries on from there.
    """
    if unknown := [game for game in games or () if game not in GAMES]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(GAMES)}")
    missed = []
    with ProcessPoolExecutor(workers) as pool:
        try:
            for game in games or GAMES:
                table = Table("pairing", "matches", "wins", "95% interval", "aim", title=game)
                for pairing in pairings(game):
                    if "hard" in pairing.levels and not hard:
                        continue
                    pairing = pairing._replace(matches=matches or pairing.matches)
                    shares = play_pairing(pairing, seed, folder, pool)
                    table.add_row(*report_row(pairing, shares))
                    if _misses_aim(pairing, shares):
                        missed.append(f"{game}, {pairing.name}")
                Console().print(table)
        finally:
            pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for the whole pairing
    if missed:
        raise SystemExit(f"Aims missed: {'; '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
