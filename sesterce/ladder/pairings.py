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

NOVICE, MCTS, NO_WALLS = "novice", "mcts", "normal without walls"
FAIR_SHARES = 1.3  # what `hard` should win at a full table


class Pairing(NamedTuple):
    game: str
    levels: tuple[str, ...]  # the first is the one measured
    matches: int
    aim: float
    budget: float = 1.0  # the part of its shipped work that `hard` is given
    option: str = ""  # one that is turned on

    @property
    def name(self) -> str:
        first, rival, *others = self.levels
        rivals = f"{len(others) + 1} {rival}" if others else rival
        table = f"{first} against {rivals}"
        table += f", {self.option}" if self.option else ""
        return table if self.budget == 1 else f"{table}, budget {self.budget:g}"


_FOR_ONE_GAME = [
    Pairing("cleocatra", ("normal", "random"), 400, 0.95, option="advanced"),
    Pairing("egypt", ("normal", NO_WALLS), 400, 0.8),
]


def pairings(game: str) -> list[Pairing]:
    seats = GAMES[game].players[-1]
    smaller = 0.1 if game == "parlett" else 0.05  # about 10 ms of search a decision
    full_table = ("hard", *["normal"] * (seats - 1))
    return [
        Pairing(game, ("easy", "random"), 400, 0.7),
        Pairing(game, (NOVICE, "easy"), 400, 0.5),
        Pairing(game, ("normal", "random"), 400, 0.95),
        Pairing(game, ("normal", "easy"), 400, 0.7),
        *(pairing for pairing in _FOR_ONE_GAME if pairing.game == game),
        Pairing(game, ("hard", "normal"), 200, 0.62, smaller),
        Pairing(game, ("hard", MCTS), 100, 0.7, smaller),
        Pairing(game, full_table, 100, FAIR_SHARES / seats, smaller),
        Pairing(game, ("hard", "normal"), 40, 0.62),
    ]


class _WithoutWalls:
    """A bot of `egypt` that is offered no wall to place, unless it has no other move."""

    def __init__(self, bot: Player) -> None:
        self._bot = bot

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        return self._bot.choose(view, [move for move in moves if " wall " not in move] or moves)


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
        """Start the clock of a rival, who is given this bot's mean time so far."""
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
        if level == NO_WALLS:
            return _WithoutWalls(Bot(game, "normal", seed))
        if level == MCTS:
            return PlainMcts(seed, lambda view, moves: bots["hard"].start_same_clock(view, moves))
        bots[level] = _Timed(Bot(game, level, seed, effort=pairing.budget))
        return bots[level]

    series = derive_seed("ladder", seed, pairing.name)
    options = {pairing.option: True} if pairing.option else {}
    outcome = play_numbered_match(pairing.game, pairing.levels, options, series, number, make)
    if outcome.reached_limit and pairing.levels[0] in ("easy", "normal"):
        raise RuntimeError(f"{pairing.game}, {pairing.name}: match {number} ran out of turns")
    return outcome.shares[0]
