"""Small neural networks over whole-number features, quick enough to search with in Python.

A feature's value selects a row of weights, and a network sums the rows of all its features. The
first number of that sum counts as it is. The others count by their absolute value, half of them
for and half against, which lets features act on one another.

A row is packed into one large integer, 32 bits a number, so that Python adds it in one step.
All arithmetic is on integers, so a score is the same on every machine.
"""

from bisect import bisect
from collections.abc import Mapping, Sequence
from operator import getitem
from struct import unpack

SCALE = 256  # a stored weight is a whole number of 256ths
_FINER = 16  # rows between two stored ones keep this much more precision
_BITS = 32

Curve = Mapping[int, Sequence[int]]  # a feature's rows, at a few rising values


def read_curves(text: str) -> dict[str, dict[str, Curve]]:
    """By network and feature, from lines of `network feature value weight weight ...`."""
    networks: dict[str, dict[str, dict[int, list[int]]]] = {}
    for line in text.strip().splitlines():
        network, feature, *numbers = line.split()
        value, *row = map(int, numbers)
        networks.setdefault(network, {}).setdefault(feature, {})[value] = row
    return {name: dict(curves) for name, curves in networks.items()}


class _PackedRows(dict[int, int]):
    """A feature's packed row for any value, interpolated when it is first asked for."""

    def __init__(self, curve: Curve) -> None:
        self._curve, self._values = curve, list(curve)

    def __missing__(self, value: int) -> int:
        values = self._values
        within = min(max(value, values[0]), values[-1])
        above = min(bisect(values, within), len(values) - 1)
        low, high = values[above - 1], values[above]
        row = [
            _FINER * (a * (high - within) + b * (within - low)) // (high - low)
            for a, b in zip(self._curve[low], self._curve[high], strict=True)
        ]
        self[value] = packed = sum(weight << _BITS * place for place, weight in enumerate(row))
        return packed


class Network:
    """Scores moves, or the seats of a position."""

    def __init__(self, curves: Mapping[str, Curve], width: int) -> None:
        self._rows = [_PackedRows(curve) for curve in curves.values()]
        self._width = width
        self._format, self._size = f"<{width}i", width * _BITS // 8
        self._sign_bits = sum(1 << _BITS * place + _BITS - 1 for place in range(width))

    def score(self, features: Sequence[int]) -> float:
        """One move's score."""
        return self._output(sum(map(getitem, self._rows, features)))

    def score_seats(self, features: Sequence[Sequence[int]]) -> list[float]:
        """Each seat's score. A row's first half counts for its seat, its second for the rivals."""
        shift, rivals = _BITS * self._width, len(features) - 1
        sums = [sum(map(getitem, self._rows, own)) for own in features]
        # Rounded, not cut: a first half that is negative has borrowed one from the second.
        seconds = [(total + (1 << shift - 1)) >> shift for total in sums]
        everyone = sum(seconds)
        return [
            self._output(rivals * (total - (second << shift)) + everyone - second) / rivals
            for total, second in zip(sums, seconds, strict=True)
        ]

    def _output(self, packed: int) -> float:
        # This gives each number its own two's complement, with no borrow from its neighbour.
        separate = (packed + self._sign_bits) ^ self._sign_bits
        sums = unpack(self._format, separate.to_bytes(self._size, "little"))
        total: int = sums[0] + sum(map(abs, sums[1::2])) - sum(map(abs, sums[2::2]))
        return total / (SCALE * _FINER)
