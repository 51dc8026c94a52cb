"""Report how often a decision that the review marks is a real mistake, or a real find."""

from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from typing import Annotated

import typer

from engine.games import GAMES
from sesterce.coach_check.checking import HEADINGS, Checked, check_match, figures


def _print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _print_figures(name: str, checked: list[Checked]) -> None:
    for kind, is_mistake in (("mistakes", True), ("best moves", False)):
        _print_row([name, kind, *figures([c for c in checked if c.is_mistake == is_mistake])])


def main(
    games: Annotated[list[str] | None, typer.Argument(help="By default all.")] = None,
    matches: Annotated[int, typer.Option(min=1, help="How many to review in each game.")] = 20,
    playouts: Annotated[int, typer.Option(min=2, help="For each move of each mark.")] = 200,
    players: int = 2,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
) -> None:
    """Review matches between bots, and play both moves of each mark out to the end."""
    games = games or [*GAMES]
    for game in games:
        if game not in GAMES:
            raise typer.BadParameter(f"{game} is not one of {', '.join(GAMES)}")
        if players not in GAMES[game].players:
            raise typer.BadParameter(f"{game} cannot be played by {players}")
    _print_row(["game", "marks", *HEADINGS])
    _print_row(["---"] * (2 + len(HEADINGS)))
    everything: list[Checked] = []
    with ProcessPoolExecutor(workers) as pool:
        for game in games:
            check = partial(check_match, game, players, seed, playouts)
            checked = [*chain(*pool.map(check, range(matches)))]
            _print_figures(f"`{game}`", checked)
            everything += checked
    _print_figures("all", everything)


if __name__ == "__main__":
    typer.run(main)
