"""A network of `engine/network.py` in a form that numpy can train."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy
from numpy.typing import NDArray

from engine.network import SCALE, Curve

Floats = NDArray[numpy.float32]
Mask = NDArray[numpy.bool_]
# From a batch's numbers and its scores: the slope of the loss at each score.
Slope = Callable[[NDArray[numpy.int64], Floats], Floats]

KNOTS = 7  # values of a feature that have a row of their own
REACH = 3  # ranges past each end that a feature's trend goes on for, for other boxes
BATCH = 512
EPSILON = 0.05  # large, or rounding errors would drive the weights that change no score


def padded(groups: Sequence[Sequence[Sequence[float]]]) -> tuple[Floats, Mask]:
    """Groups of rows as one array, and which of its rows are real."""
    sizes = numpy.array([*map(len, groups)])
    mask = numpy.arange(sizes.max()) < sizes[:, None]
    rows = numpy.array([row for group in groups for row in group], numpy.float32)
    array = numpy.zeros((*mask.shape, rows.shape[1]), numpy.float32)
    array[mask] = rows
    return array, mask


def softmax(scores: Floats, mask: Mask) -> Floats:
    scores = numpy.where(mask, scores, -numpy.inf)
    odds: Floats = numpy.exp(scores - scores.max(1, keepdims=True))
    odds /= odds.sum(1, keepdims=True)
    return odds


def _knots(values: Floats) -> list[int]:
    """Where a feature's curve may bend: at every value, or at quantiles of those seen."""
    seen = numpy.unique(values)
    if len(seen) > KNOTS + 1:
        # The commonest value, often 0 for "does not apply", would take most of the quantiles.
        usual = numpy.median(values)
        quantiles = numpy.linspace(0.003, 0.997, KNOTS - 1)
        seen = numpy.unique([usual, *numpy.quantile(values[values != usual], quantiles).round()])
    return [int(value) for value in seen] if len(seen) > 1 else [int(seen[0]), int(seen[0]) + 1]


class Model:
    """Each feature enters as a trend, and as one ramp between every two knots.

    Weight decay then pulls a curve towards a straight line, which the trend carries past the
    values that were seen.
    """

    def __init__(self, rows: Floats, width: int, has_rivals: bool) -> None:
        self._width, self._has_rivals = width, has_rivals
        self._knots = [_knots(column) for column in rows.T]
        ramps = [(n, a, b) for n, knots in enumerate(self._knots) for a, b in pairwise(knots)]
        trends = [(n, knots[0], knots[-1]) for n, knots in enumerate(self._knots)]
        self._features = numpy.array([n for n, _low, _high in ramps + trends])
        self._low, self._high = numpy.array([r[1:] for r in ramps + trends], numpy.float32).T
        self._ramps = len(ramps)
        self._mean: Floats = numpy.zeros(len(self._low), numpy.float32)
        self._mean = self._inputs(rows[:50_000]).mean(0)
        self._random = numpy.random.default_rng(1)
        shape = len(self._mean) + 1, width * (1 + has_rivals)  # the last row is the bias
        self._weights = self._random.normal(0, 0.03, shape).astype(numpy.float32)
        self._signs = numpy.array([(-1) ** (n + 1) for n in range(width)], numpy.float32)

    def _inputs(self, rows: Floats) -> Floats:
        inputs: Floats = rows.take(self._features, -1)
        inputs -= self._low
        inputs /= self._high - self._low
        ramps, trends = inputs[..., : self._ramps], inputs[..., self._ramps :]
        ramps.clip(0, 1, out=ramps)
        trends *= 4
        inputs -= self._mean
        return inputs

    def _forward(self, rows: Floats, mask: Mask) -> tuple[Floats, Floats, Floats]:
        """The real rows' inputs, how each sum counts towards the score, and the scores."""
        inputs = self._inputs(rows[mask])
        sums = numpy.zeros((*mask.shape, self._weights.shape[1]), numpy.float32)
        sums[mask] = inputs @ self._weights[:-1] + self._weights[-1]
        if self._has_rivals:
            sums = sums[..., : self._width] + _mean_of_others(sums[..., self._width :], mask)
        counts = numpy.sign(sums) * self._signs
        counts[..., 0] = 1
        return inputs, counts, (sums * counts).sum(-1)

    def scores(self, rows: Floats, mask: Mask) -> Floats:
        parts = [slice(start, start + BATCH) for start in range(0, len(rows), BATCH)]
        return numpy.concatenate([self._forward(rows[part], mask[part])[2] for part in parts])

    def train(
        self, rows: Floats, mask: Mask, slope: Slope, steps: int, *, rate: float, decay: float
    ) -> None:
        """Take steps of AdamW, at a rate that falls to nothing."""
        momentum, spread = numpy.zeros_like(self._weights), numpy.zeros_like(self._weights)
        for step in range(1, steps + 1):
            batch = self._random.integers(len(rows), size=BATCH)
            real = mask[batch]
            inputs, counts, scores = self._forward(rows[batch], real)
            at_sums = (slope(batch, scores) * real)[..., None] * counts
            if self._has_rivals:
                at_sums = numpy.concatenate([at_sums, _mean_of_others(at_sums, real)], -1)
            gradient = numpy.vstack([inputs.T @ at_sums[real], at_sums[real].sum(0)])
            momentum += 0.1 * (gradient - momentum)
            spread += 0.01 * (gradient * gradient - spread)
            direction = momentum / (numpy.sqrt(spread / (1 - 0.99**step)) + EPSILON)
            self._weights -= (1 - step / steps) * (rate * direction + decay * self._weights)

    def curves(self) -> list[Curve]:
        """By feature, the whole-number rows that `engine.network` reads."""
        curves: list[Curve] = []
        for feature, knots in enumerate(self._knots):
            reach = REACH * (knots[-1] - knots[0])
            values = [knots[0] - reach, *knots, knots[-1] + reach] if len(knots) > 3 else knots
            rows = numpy.zeros((len(values), len(self._knots)), numpy.float32)
            rows[:, feature] = values
            own = self._features == feature
            weights = self._inputs(rows)[:, own] @ self._weights[:-1][own]
            weights += self._weights[-1] * (feature == 0)
            curves.append(
                dict(zip(values, (SCALE * weights).round().astype(int).tolist(), strict=True))
            )
        return curves


def _mean_of_others(by_seat: Floats, mask: Mask) -> Floats:
    rivals = (mask.sum(1) - 1).astype(numpy.float32)[:, None, None]
    others: Floats = (by_seat.sum(1, keepdims=True) - by_seat) / rivals
    return others
