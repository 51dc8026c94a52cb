"""Fits the weights under which the winners were likeliest, and tests them on other matches."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import log
from typing import NamedTuple

import numpy

from engine.tactics import chances_from
from sesterce.fitting.selfplay import Example

RIDGE = 1.0  # keeps the weight of a feature that never varies at zero
STEPS_ON_RESULTS = 4
STEPS_ON_SMOOTHED = 6
TD_LAMBDA = 0.7  # of temporal-difference learning
BANDS = 10


def fit(matches: Sequence[Sequence[Example]]) -> list[float]:
    """Fit by multinomial logistic regression, with the same weights for every seat."""
    weights = [0.0] * len(matches[0][0].features[0]._fields)
    for _ in range(STEPS_ON_RESULTS):
        weights = _improved(weights, chain(*matches))
    for _ in range(STEPS_ON_SMOOTHED):
        weights = _improved(
            weights, chain(*(_with_smoothed_targets(weights, match) for match in matches))
        )
    return weights


def _with_smoothed_targets(weights: Sequence[float], match: Sequence[Example]) -> list[Example]:
    """Each position with the chances that soon followed, which hold less luck than the result."""
    later, examples = match[-1].shares, []
    for features, _result in reversed(match):
        examples.append(Example(features, later))
        now = chances_from(weights, features)
        later = [TD_LAMBDA * a + (1 - TD_LAMBDA) * b for a, b in zip(later, now, strict=True)]
    return examples


def _improved(weights: Sequence[float], examples: Iterable[Example]) -> list[float]:
    """The weights after one step of Newton's method."""
    features, shares = map(numpy.array, zip(*examples, strict=True))  # by example, then by seat
    chances = numpy.array([chances_from(weights, seats) for seats in features.tolist()])
    centred = features - numpy.einsum("es,esf->ef", chances, features)[:, None]
    slope = numpy.einsum("es,esf->f", shares, centred) - RIDGE * numpy.array(weights)
    curvature = numpy.einsum("es,esf,esg->fg", chances, centred, centred)
    step = numpy.linalg.solve(curvature + RIDGE * numpy.identity(len(weights)), slope)
    return [float(weight) for weight in step + weights]


class Accuracy(NamedTuple):
    explained: float  # the part of a blind guess's log loss that is saved
    miscalibration: float  # the mean gap between the chance given and the share won, by band


def accuracy(weights: Sequence[float], examples: Sequence[Example]) -> Accuracy:
    loss, gaps, players = 0.0, [0.0] * BANDS, len(examples[0].shares)
    for features, shares in examples:
        for chance, share in zip(chances_from(weights, features), shares, strict=True):
            loss -= share and share * log(chance)
            gaps[min(int(chance * BANDS), BANDS - 1)] += share - chance
    count = len(examples)
    return Accuracy(1 - loss / count / log(players), sum(map(abs, gaps)) / count / players)
