"""The pairings, with their aims, and how one of their matches is played."""

from collections.abc import Callable, Sequence
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from engine.bots.arena import Player, play_numbered_match
from engine.bots.levels import Bot
from engine.game import View
from engine.games import GAMES
from engine.rng import derive_seed
from sesterce.ladder.novice import Novice
from sesterce.ladder.plain_mcts import PlainMcts

NOVICE, MCTS = "novice", "mcts"
FAIR_SHARES = 1.3  # what `hard` should win at a full table


class Pairing(NamedTuple):
    game: str
    levels: tuple[str, ...]  # the first is the one measured
    matches: int
    aim: float
    budget: float = 1.0  # the part of its shipped work that `hard` is given

    @property
    def name(self) -> str:
        first, rival, *others = self.levels
        rivals = f"{len(others) + 1} {rival}" if others else rival
        table = f"{first} against {rivals}"
        return table if self.budget == 1 else f"{table}, budget {self.budget:g}"


def pairings(game: str) -> list[Pairing]:
    seats = GAMES[game].players[-1]
    smaller = 0.1 if game == "parlett" else 0.05  # about 10 ms of search a decision
    full_table = ("hard", *["normal"] * (seats - 1))
    return [
        Pairing(game, ("easy", "random"), 400, 0.7),
        Pairing(game, (NOVICE, "easy"), 400, 0.5),
        Pairing(game, ("normal", "easy"), 400, 0.7),
        Pairing(game, ("hard", "normal"), 200, 0.62, smaller),
        Pairing(game, ("hard", MCTS), 100, 0.7, smaller),
        Pairing(game, full_table, 100, FAIR_SHARES / seats, smaller),
        Pairing(game, ("hard", "normal"), 40, 0.62),
    ]


class _Timed:
    """A bot, and the processor time of each of its decisions that was not forced."""

    def __init__(self, bot: Player) -> None:
        self._bot, self._seconds = bot, list[float]()

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        start = process_time()
        move = self._bot.choose(view, moves)
        if len(moves) > 1:
            self._seconds.append(process_time() - start)
        return move

    def start_same_clock(self, view: View[Any], moves: Sequence[str]) -> Callable[[], bool]:
        """For a rival, who is given this bot's mean time so far."""
        if not self._seconds:
            self.choose(view, moves)
        deadline = process_time() + fmean(self._seconds)
        return lambda: process_time() >= deadline


def share_won(pairing: Pairing, seed: int, number: int) -> float:
    """The first level's share of the win, in one match of a pairing."""
    bots: dict[str, _Timed] = {}

    def make(game: str, level: str, seed: int) -> Player:
        if level == NOVICE:
            return Novice(seed)
        if level == MCTS:
            return PlainMcts(seed, lambda view, moves: bots["hard"].start_same_clock(view, moves))
        bots[level] = _Timed(Bot(game, level, seed, effort=pairing.budget))
        return bots[level]

    series = derive_seed("ladder", seed, pairing.name)
    return play_numbered_match(pairing.game, pairing.levels, {}, series, number, make).shares[0]
