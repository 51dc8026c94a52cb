"""The worker's side of a question to a bot. It is sent a view, never a match."""

import pickle
import time
from collections.abc import Sequence
from typing import Any

from engine.bots.levels import make_bot
from engine.game import View

LONGEST_THOUGHT = 2.5  # seconds; only a slow device gets there


def question(level: str, seed: int, view: View[Any], moves: Sequence[str]) -> bytes:
    return pickle.dumps((level, seed, view, moves))


def answer(asked: bytes) -> str:
    level, seed, view, moves = pickle.loads(asked)
    deadline = time.monotonic() + LONGEST_THOUGHT
    game = view.setup.edition.game
    bot = make_bot(game, level, seed, should_stop=lambda: time.monotonic() > deadline)
    return bot.choose(view, moves)
