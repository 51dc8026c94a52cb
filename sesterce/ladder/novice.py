"""The baseline for `easy`: a player that follows the rule of thumb in a game's `bot/novice.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from engine import games
from engine.game import View
from engine.rng import Rng


@dataclass
class Novice:
    seed: int

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        rule = import_module(f"{games.__name__}.{view.setup.edition.game}.bot.novice")
        ratings = list(map(rule.preference(view, view.seat), moves))
        best = max(ratings)
        liked = [move for move, rating in zip(moves, ratings, strict=True) if rating == best]
        return Rng(self.seed, repr(view)).choice(liked)
