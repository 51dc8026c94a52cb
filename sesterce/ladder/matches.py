"""Plays one match of a pairing, and times its bots."""

from collections.abc import Callable, Sequence
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from engine.bots.arena import Player, match_seed, play_numbered_match
from engine.bots.levels import Bot
from engine.game import View
from engine.rng import derive_seed
from sesterce.ladder.novice import Novice
from sesterce.ladder.other_commit import OtherCommit, OtherCommitsBot
from sesterce.ladder.pairings import MCTS, NO_WALLS, NOVICE, OLD, TENTH, Pairing
from sesterce.ladder.plain_mcts import PlainMcts


class Result(NamedTuple):
    """How one match went for a pairing's first level."""

    share: float  # of the win
    seconds: float  # of processor time
    rivals_seconds: float  # the mean for another seat


class _WithoutWalls:
    """A bot of `egypt` that is offered no wall to place, unless it has no other move."""

    def __init__(self, bot: Player) -> None:
        self._bot = bot

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        return self._bot.choose(view, [move for move in moves if " wall " not in move] or moves)


class _Timed:
    """A bot, and the processor time of each of its decisions that was not forced."""

    def __init__(self, bot: Player, played: list[tuple[int | None, str]]) -> None:
        self._bot, self._played = bot, played
        self._clock = bot.clock if isinstance(bot, OtherCommitsBot) else process_time
        self.seconds: list[float] = []

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        move = self._think(view, moves) if len(moves) > 1 else moves[0]
        self._played.append((view.seat, move))
        return move

    def _think(self, view: View[Any], moves: Sequence[str]) -> str:
        start = self._clock()
        move = self._bot.choose(view, moves)
        self.seconds.append(self._clock() - start)
        return move

    def start_same_clock(self, view: View[Any], moves: Sequence[str]) -> Callable[[], bool]:
        """Start the clock of a rival, who is given this bot's mean time so far."""
        if not self.seconds:
            self._think(view, moves)
        deadline = process_time() + fmean(self.seconds)
        return lambda: process_time() >= deadline


def play_match(pairing: Pairing, seed: int, number: int) -> Result:
    """Play match `number` of a pairing."""
    series = derive_seed("ladder", seed, pairing.name)
    options = {pairing.option: True} if pairing.option else {}
    played: list[tuple[int | None, str]] = []
    bots: dict[str, list[_Timed]] = {level: [] for level in pairing.levels}

    def player(game: str, level: str, seed: int) -> Player:
        if level == NOVICE:
            return Novice(seed)
        if level == NO_WALLS:
            return _WithoutWalls(Bot(game, "normal", seed))
        if level == MCTS:
            return PlainMcts(seed, lambda *decision: bots["hard"][0].start_same_clock(*decision))
        if level == OLD:
            match = game, len(pairing.levels), match_seed(series, number), options
            return OtherCommitsBot(
                OtherCommit.of(pairing.commit), match, played, seed, pairing.budget
            )
        if level == TENTH:
            return Bot(game, "hard", seed, effort=pairing.budget / 10)
        return Bot(game, level, seed, effort=pairing.budget)

    def make(game: str, level: str, seed: int) -> Player:
        bots[level].append(_Timed(player(game, level, seed), played))
        return bots[level][-1]

    outcome = play_numbered_match(pairing.game, pairing.levels, options, series, number, make)
    if outcome.reached_limit and pairing.levels[0] in ("easy", "normal"):
        raise RuntimeError(f"{pairing.game}, {pairing.name}: match {number} ran out of turns")
    own, theirs = (fmean([sum(bot.seconds) for bot in bots[level]]) for level in pairing.levels[:2])
    return Result(outcome.shares[0], own, theirs)
