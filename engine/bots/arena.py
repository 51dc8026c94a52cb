"""Plays matches between bots, and gives the confidence interval of a win rate."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple, Protocol

from engine.bots.levels import make_bot
from engine.game import OptionValue, View
from engine.match import Match, history_of
from engine.rng import derive_seed


class Player(Protocol):
    def choose(self, view: View[Any], moves: Sequence[str]) -> str: ...


Maker = Callable[[str, str, int], Player]  # from a game, a level and a seed


class Outcome(NamedTuple):
    shares: list[float]  # of the win, in the order of the levels
    moves: int
    reached_limit: bool


def play_out(match: Match, levels: Sequence[str], make: Maker = make_bot) -> None:
    """Finish a match with a bot of the given level in each seat."""
    bots = [
        make(history_of(match).game.id, level, history_of(match).bot_seed(s))
        for s, level in enumerate(levels)
    ]
    while waiting := match.waiting_for():
        seat = waiting[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.legal_moves(seat)))


def match_seed(seed: int, number: int) -> int:
    """The seed of match `number` of a series."""
    return derive_seed(seed, "arena", number)


def play_numbered_match(
    game: str,
    levels: Sequence[str],
    options: Mapping[str, OptionValue],
    seed: int,
    number: int,
    make: Maker = make_bot,
) -> Outcome:
    """Play match `number` of a series in which every level takes every seat in turn."""
    players = len(levels)
    seats = [(entrant + number) % players for entrant in range(players)]
    match = Match(game, players, match_seed(seed, number), options, first=0)
    play_out(match, [levels[seats.index(seat)] for seat in range(players)], make)
    winners = match.winners()
    shares = [(seat in winners) / len(winners) for seat in seats]
    return Outcome(shares, len(match.moves), match.ended_by == "limit")


def confidence_interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate of wins."""
    z = 1.96
    centre = wins + z * z / 2
    reach = z * sqrt(max(wins * (matches - wins), 0) / matches + z * z / 4)
    scale = matches + z * z
    return max((centre - reach) / scale, 0.0), min((centre + reach) / scale, 1.0)
