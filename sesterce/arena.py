"""`sesterce arena`: a series of matches on every core, and its report."""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from functools import partial
from statistics import median
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from engine.bots.arena import Outcome, confidence_interval, play_numbered_match
from engine.errors import Refused
from sesterce import Match
from sesterce.add_on_bots import make_guarded_bot
from sesterce.bot_files import line_at_fault
from sesterce.failure import Failure

_MOST_DIGITS = 18
_MOST_BATCHES = 1000  # the pool holds them all in memory


@dataclass(frozen=True)
class Series:
    game: str
    levels: list[str]
    options: dict[str, Any]
    matches: int
    seed: int
    win_rates: list[float]
    intervals: list[tuple[float, float]]
    median_moves: float
    reached_limit: int
    failures: dict[str, int]  # what went wrong with an add-on, and in how many matches


def read_options(pairs: list[str]) -> dict[str, Any]:
    """Read `NAME=VALUE` pairs. What is no boolean or short number stays text, to be refused."""
    options: dict[str, Any] = {}
    for pair in pairs:
        name, _, text = pair.partition("=")
        flags = {"true": True, "false": False}
        is_number = text.isdecimal() and len(text) <= _MOST_DIGITS
        options[name] = int(text) if is_number else flags.get(text.lower(), text)
    return options


def _play(
    game: str, levels: list[str], options: dict[str, Any], seed: int, number: int
) -> tuple[Outcome, list[str]]:
    failures: list[str] = []
    make = partial(make_guarded_bot, failures)
    with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the report
        return play_numbered_match(game, levels, options, seed, number, make), failures


def run_series(
    game: str, levels: list[str], options: dict[str, Any], matches: int, seed: int
) -> Series:
    # Bad arguments are refused here, before any work starts.
    Match(game, len(levels), seed, options)
    for level in levels:
        try:
            with redirect_stdout(sys.stderr):
                make_guarded_bot([], game, level, seed)
        except Refused:
            raise
        except (Exception, SystemExit) as error:
            cause = f"{error!r}{line_at_fault(level, error)}"
            raise Failure(f"the bot {level} cannot be loaded: {cause}") from None

    play = partial(_play, game, levels, options, seed)
    with ProcessPoolExecutor() as pool:
        played = pool.map(play, range(matches), chunksize=1 + matches // _MOST_BATCHES)
        results = list(track(played, "Playing", total=matches, console=Console(stderr=True)))
    outcomes = [outcome for outcome, _failures in results]
    wins = [sum(shares) for shares in zip(*(o.shares for o in outcomes), strict=True)]
    return Series(
        game=game,
        levels=levels,
        options=options,
        matches=matches,
        seed=seed,
        win_rates=[won / matches for won in wins],
        intervals=[confidence_interval(won, matches) for won in wins],
        median_moves=median(outcome.moves for outcome in outcomes),
        reached_limit=sum(outcome.reached_limit for outcome in outcomes),
        failures=dict(Counter(f for _outcome, failures in results for f in set(failures))),
    )


def print_series(series: Series, as_json: bool) -> None:
    for failure, count in series.failures.items():
        print(f"{failure}; normal took its seat in {count} of the matches", file=sys.stderr)
    if as_json:
        print(json.dumps(asdict(series)))
        return
    table = Table(Column("level", overflow="fold"), "wins", "95% interval")
    for level, rate, (low, high) in zip(
        series.levels, series.win_rates, series.intervals, strict=True
    ):
        table.add_row(Text(level), f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
    print(f"{series.game}: {series.matches} matches, seats rotated, seed {series.seed}")
    Console().print(table)
    print(f"Median length: {series.median_moves:g} moves. At the limit: {series.reached_limit}.")
