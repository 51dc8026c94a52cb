"""A bot for `parlett` that saves its strong Gauls for Romans of a kind that it already holds."""

from collections.abc import Sequence
from random import Random
from typing import Any


class Thrifty:
    games = ("parlett",)

    def __init__(self, game: str, seed: int) -> None:
        self.seed = seed

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        gauls = [f"bid {value}" for value in sorted(view.hands[view.seat]) if value]
        if view.peeked:
            return moves[-1] if view.peeked.startswith("pirate") else "keep"
        if view.prize in view.captured[view.seat]:
            return gauls[-1]
        return Random(f"{self.seed} {view.pile_size}").choice(gauls[:2])
