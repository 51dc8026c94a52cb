"""Fit a game's weights at each number of players, and check them on other matches."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from typing import Annotated

import typer

from engine.games import GAMES
from sesterce.fitting.regression import accuracy, fit
from sesterce.fitting.selfplay import examples
from sesterce.fitting.weights_file import write_weights

HELD_OUT = 4  # one match in this many only checks the fit


def main(
    game: str,
    matches: Annotated[int, typer.Option(min=20, help="Divided by the number of rivals.")] = 1200,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
    write: Annotated[bool, typer.Option(help="Rewrite the game's weights.py.")] = True,
) -> None:
    """Fit the weights from which the bots and the review work out each seat's chances."""
    if game not in GAMES:
        raise typer.BadParameter(f"{game} is not one of {', '.join(GAMES)}")
    weights = {}
    with ProcessPoolExecutor(workers) as pool:
        for players in GAMES[game].players:
            play = partial(examples, game, players, seed)
            played = list(pool.map(play, range(matches // (players - 1)), chunksize=10))
            unseen = list(chain(*played[::HELD_OUT]))
            del played[::HELD_OUT]
            weights[players] = fit(played)
            explained, miscalibration = accuracy(weights[players], unseen)
            print(f"{players} players: {explained:.0%} explained, off by {miscalibration:.1%}")
    if write:
        write_weights(game, unseen[0].features[0]._fields, weights)


if __name__ == "__main__":
    typer.run(main)
