"""The weights under which the winners were likeliest, and how well they foretell others."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import log
from operator import add, mul, sub
from typing import NamedTuple

from engine.bots.tactics import chances_from
from sesterce.fitting.selfplay import Example

RIDGE = 1.0  # keeps the weight of a trait that never varies at zero
STEPS_ON_RESULTS = 4
STEPS_ON_HINDSIGHT = 6
HINDSIGHT = 0.7  # the λ of temporal-difference learning
BANDS = 10


def fit(matches: Sequence[Sequence[Example]]) -> list[float]:
    """Multinomial logistic regression, with the same weights for every seat."""
    weights = [0.0] * len(matches[0][0].traits[0]._fields)
    for _ in range(STEPS_ON_RESULTS):
        weights = _improved(weights, chain(*matches))
    for _ in range(STEPS_ON_HINDSIGHT):
        weights = _improved(weights, chain(*(_in_hindsight(weights, match) for match in matches)))
    return weights


def _in_hindsight(weights: Sequence[float], match: Sequence[Example]) -> list[Example]:
    """Each position with the chances that soon followed, which hold less luck than the result."""
    later, examples = match[-1].shares, []
    for traits, _result in reversed(match):
        examples.append(Example(traits, later))
        now = chances_from(weights, traits)
        later = [HINDSIGHT * a + (1 - HINDSIGHT) * b for a, b in zip(later, now, strict=True)]
    return examples


def _improved(weights: Sequence[float], examples: Iterable[Example]) -> list[float]:
    """One step of Newton's method."""
    rows, all_chances, all_shares = [], list[float](), list[float]()
    for traits, shares in examples:
        chances = chances_from(weights, traits)
        centre = [sum(map(mul, chances, column)) for column in zip(*traits, strict=True)]
        rows += [list(map(sub, own, centre)) for own in traits]
        all_chances += chances
        all_shares += shares
    columns, slope, curvature = list(zip(*rows, strict=True)), [], []
    for i, column in enumerate(columns):
        slope.append(sum(map(mul, all_shares, column)) - RIDGE * weights[i])
        scaled = list(map(mul, all_chances, column))
        curvature.append([sum(map(mul, scaled, other)) for other in columns])
        curvature[i][i] += RIDGE
    return list(map(add, weights, _solve(curvature, slope)))


def _solve(matrix: list[list[float]], sums: list[float]) -> list[float]:
    """By elimination. The matrix is positive definite, so no pivot is zero."""
    rows = [[*row, total] for row, total in zip(matrix, sums, strict=True)]
    for i, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[i] / pivot[i]
                row[:] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] / row[i] for i, row in enumerate(rows)]


class Accuracy(NamedTuple):
    explained: float  # the part of a blind guess's log loss that is saved
    miscalibration: float  # the mean gap between the chance given and the share won, by band


def accuracy(weights: Sequence[float], examples: Sequence[Example]) -> Accuracy:
    loss, gaps, players = 0.0, [0.0] * BANDS, len(examples[0].shares)
    for traits, shares in examples:
        for chance, share in zip(chances_from(weights, traits), shares, strict=True):
            loss -= share and share * log(chance)
            gaps[min(int(chance * BANDS), BANDS - 1)] += share - chance
    count = len(examples)
    return Accuracy(1 - loss / count / log(players), sum(map(abs, gaps)) / count / players)
