"""Runs bots of other makers in the arena. One that fails is named, and `normal` takes over."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from engine.bots.add_ons import factory_of
from engine.bots.arena import Player
from engine.bots.levels import BUILT_IN, make_bot
from engine.game import View
from sesterce.bot_files import factory_in_file, is_bot_file, line_at_fault

TIME_LIMIT = 8.0  # seconds, as in the page


class _TimedOut(BaseException):
    """The bot took too long. It is no `Exception`, so that the bot cannot swallow it."""


def _time_out(*_signal: object) -> None:
    raise _TimedOut


@contextmanager
def _time_limit() -> Iterator[None]:
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    signal.signal(signal.SIGALRM, _time_out)
    signal.setitimer(signal.ITIMER_REAL, TIME_LIMIT)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


class _GuardedBot:
    def __init__(self, game: str, name: str, seed: int, failures: list[str]) -> None:
        self._game, self._name, self._seed = game, name, seed
        self._factory = (factory_in_file if is_bot_file(name) else factory_of)(game, name)
        self._failures = failures
        self._replacement: Player | None = None

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        if self._replacement:
            return self._replacement.choose(view, moves)
        try:
            with _time_limit():
                # Made afresh for each decision, as in the page, so it cannot rely on memory.
                move = self._factory(self._game, self._seed).choose(view, [*moves])
            if isinstance(move, str) and move in moves:
                return move
            failure = f"answered with an illegal move, {move!r:.40}"
        except _TimedOut:
            failure = f"did not answer in {TIME_LIMIT:g} seconds"
        except (Exception, SystemExit) as error:
            failure = f"raised {error!r:.200}{line_at_fault(self._name, error)}"
        self._failures.append(f"{self._name} {failure}")
        self._replacement = make_bot(self._game, "normal", self._seed)
        return self.choose(view, moves)


def make_guarded_bot(failures: list[str], game: str, name: str, seed: int) -> Player:
    return (
        make_bot(game, name, seed) if name in BUILT_IN else _GuardedBot(game, name, seed, failures)
    )
