"""Learn a game's networks from nothing, by generations of self-play."""

from concurrent.futures import Executor, ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from itertools import count, cycle
from typing import Annotated, NamedTuple

import typer

from engine.games import GAMES
from sesterce.fitting.learner import Examples, Learner, accuracy, examples_of
from sesterce.fitting.selfplay import record_match
from sesterce.fitting.weights_file import weights_text, write_weights

CROWD_GENERATIONS = 2


class Schedule(NamedTuple):
    """How long to learn. Each field is an option of the command."""

    generations: int  # with two players
    matches: int
    crowds: int
    steps: int


def play_generation(
    game: str, weights: str, tables: range, seed: int, matches: int, pool: Executor
) -> Examples:
    """Matches at each of these numbers of players in turn."""
    play = partial(record_match, game, weights)
    seeds = [seed] * matches
    return examples_of([*pool.map(play, cycle(tables), seeds, range(matches), chunksize=20)])


def fit(game: str, schedule: Schedule, pool: Executor) -> str:
    """Learn two-player matches, and then go on from there to larger tables. Gives the weights."""
    generations, matches, crowds, steps = schedule
    tables, seeds = GAMES[game].players, count()

    def play(weights: str, tables: range, matches: int) -> Examples:
        return play_generation(game, weights, tables, next(seeds), matches, pool)

    def improve(size: str, examples: Examples) -> None:
        explained, miscalibration = accuracy(learners[size].chances(examples), examples)
        print(f"{size}, before learning: {explained:.1%} explained, off by {miscalibration:.1%}")
        learners[size].learn(examples)

    # Every size of table is seen first, since that sets the values at which the curves bend.
    learners = {"duel": Learner(play("", tables, matches // 8 + len(tables)), steps)}
    improve("duel", play("", tables[:1], matches))
    for _ in range(generations):
        improve("duel", play(weights_text(game, learners), tables[:1], matches))
    learners["duel"].generations.clear()
    learners["crowd"] = deepcopy(learners["duel"])
    for _ in range(CROWD_GENERATIONS):
        improve("crowd", play(weights_text(game, learners), tables[1:], crowds))
    return weights_text(game, learners)


def main(
    game: str,
    generations: Annotated[int, typer.Option(min=1)] = 4,
    matches: Annotated[int, typer.Option(min=20, help="In a generation of duels.")] = 1200,
    crowds: Annotated[int, typer.Option(min=20, help="The same, at larger tables.")] = 400,
    steps: Annotated[int, typer.Option(min=1, help="The most in a pass of learning.")] = 600,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one a core.")] = None,
) -> None:
    """Rewrite a game's weights.py, from which the bots work out their priors and chances."""
    if game not in GAMES:
        raise typer.BadParameter(f"{game} is not one of {', '.join(GAMES)}")
    schedule = Schedule(generations, matches, crowds, steps)
    with ProcessPoolExecutor(workers) as pool:
        text = fit(game, schedule, pool)
    options = " ".join(f"--{name} {value}" for name, value in schedule._asdict().items())
    write_weights(game, text, options)


if __name__ == "__main__":
    typer.run(main)
