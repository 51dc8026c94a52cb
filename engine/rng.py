"""Chance that repeats on every Python and in WebAssembly.

Saves hold only a seed, so nothing here may ever change its results.
"""

import os
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypeVar

from engine.errors import BadArgument, problem
from engine.integers import plain_int

T = TypeVar("T")

SEED_LIMIT = 1 << 53  # JavaScript reads any smaller integer exactly
_MULTIPLIER = 0xDA942042E4DD58B5
_MASK = (1 << 128) - 1


def _digest(parts: tuple[int | str, ...]) -> int:
    return int.from_bytes(sha256("\n".join(map(str, parts)).encode()).digest(), "big")


def derive_seed(*parts: int | str) -> int:
    """A seed from which the parts cannot be worked back."""
    return _digest(parts) % SEED_LIMIT


def seed_or_fresh(given: int | None) -> int:
    """The seed, once checked; or a random one for None."""
    if given is None:
        return int.from_bytes(os.urandom(8), "big") % SEED_LIMIT
    seed = plain_int(given)
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise BadArgument(problem("bad_seed", given=seed, lowest=0, highest=SEED_LIMIT - 1))
    return seed


class Rng:
    """Lehmer's generator on 128 bits: one multiplication a draw, which suits Python's integers."""

    __slots__ = ("state",)

    def __init__(self, *seed: int | str) -> None:
        self.state = _digest(seed) & _MASK | 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rng) and other.state == self.state

    def copy(self) -> "Rng":
        twin = Rng.__new__(Rng)
        twin.state = self.state
        return twin

    def below(self, bound: int) -> int:
        self.state = state = self.state * _MULTIPLIER & _MASK
        return state * bound >> 128

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        self.state = state = self.state * _MULTIPLIER & _MASK
        return (state >> 75) / SEED_LIMIT

    def fork(self) -> "Rng":
        """An unrelated generator, seeded from this one."""
        return Rng(self.below(SEED_LIMIT))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.fraction() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        return items[-1]

    def shuffle(self, items: list[Any]) -> None:
        state = self.state
        for last in range(len(items) - 1, 0, -1):
            state = state * _MULTIPLIER & _MASK
            other = state * (last + 1) >> 128
            items[last], items[other] = items[other], items[last]
        self.state = state
