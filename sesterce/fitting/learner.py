"""Improves one pair of networks from each generation of self-play."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from engine.tactics import MOVE_WIDTH, SEAT_WIDTH
from sesterce.fitting.model import BATCH, Floats, Mask, Model, padded, softmax
from sesterce.fitting.selfplay import Record

REMEMBERED = 6  # generations
# By pass: how much of a position's target comes from past the next position. Without the first,
# which learns from results alone, cards and tokens that pay off late are valued far too low.
TD_LAMBDAS = (1.0, 0.85, 0.7)
FOCUS = 5  # points; a move that seems this much worse counts for a third
BANDS = 10


class Examples(NamedTuple):
    """The records of some matches, as arrays."""

    positions: Floats
    seats: Mask
    certainties: Floats
    shares: Floats  # by position: its match's result
    positions_left: NDArray[numpy.int64]  # in its match
    decisions: Floats
    moves: Mask
    gains: Floats


class Accuracy(NamedTuple):
    explained: float  # the part of a blind guess's log loss that is saved
    miscalibration: float  # the mean gap between the chance given and the share won, by band


def examples_of(records: Sequence[Record]) -> Examples:
    lengths = [len(record.positions) for record in records]
    shares = padded([[[share] for share in record.shares] for record in records])[0][..., 0]
    return Examples(
        *padded([rows for record in records for rows in record.positions]),
        numpy.array([c for record in records for c in record.certainties], numpy.float32)[:, None],
        shares.repeat(lengths, 0),
        numpy.concatenate([numpy.arange(length)[::-1] for length in lengths]),
        *padded([rows for record in records for rows in record.decisions]),
        padded([[[g] for g in gains] for record in records for gains in record.gains])[0][..., 0],
    )


def _joined(generations: Sequence[Examples]) -> Examples:
    def join(arrays: Sequence[Floats]) -> Floats:
        if arrays[0].ndim == 1:
            return numpy.concatenate(arrays)
        widest = max(array.shape[1] for array in arrays)
        margins = [[(0, 0), (0, widest - a.shape[1]), (0, 0)][: a.ndim] for a in arrays]
        return numpy.concatenate([*map(numpy.pad, arrays, margins)])

    return Examples._make(map(join, zip(*generations, strict=True)))


def accuracy(chances: Floats, examples: Examples) -> Accuracy:
    """How well these chances, by position and seat, foretold the results."""
    given, won = chances[examples.seats], examples.shares[examples.seats]
    loss = -(won * numpy.log(given + 1e-9)).sum() / numpy.log(examples.seats.sum(1)).sum()
    gaps = numpy.bincount((given * BANDS).astype(int).clip(max=BANDS - 1), won - given)
    return Accuracy(float(1 - loss), float(abs(gaps).sum() / len(given)))


class Learner:
    """The network that judges seats, and the one that ranks moves."""

    def __init__(self, first: Examples, most_steps: int) -> None:
        self._most_steps = most_steps  # of a pass
        self.seats = Model(first.positions[first.seats], SEAT_WIDTH, has_rivals=True)
        self.moves = Model(first.decisions[first.moves], MOVE_WIDTH, has_rivals=False)
        self.generations = deque[Examples](maxlen=REMEMBERED)

    def chances(self, examples: Examples) -> Floats:
        scores = self.seats.scores(examples.positions, examples.seats)
        return softmax(scores * examples.certainties, examples.seats)

    def learn(self, examples: Examples) -> None:
        self.generations.append(examples)
        remembered = _joined(self.generations)
        for td_lambda in TD_LAMBDAS:
            self._learn_chances(remembered, td_lambda)
        # Old gains were judged by a weaker network, so they are dropped sooner.
        self._learn_priors(_joined([*self.generations][-3:]))

    def _learn_chances(self, examples: Examples, td_lambda: float) -> None:
        """Temporal differences: the chances that followed hold less luck than the result."""
        chances, targets = self.chances(examples), examples.shares.copy()
        for left in range(1, examples.positions_left.max() + 1):
            (now,) = numpy.nonzero(examples.positions_left == left)
            targets[now] = td_lambda * targets[now + 1] + (1 - td_lambda) * chances[now + 1]

        def slope(batch: NDArray[numpy.int64], scores: Floats) -> Floats:
            certainty = examples.certainties[batch]
            errors: Floats = softmax(scores * certainty, examples.seats[batch]) - targets[batch]
            return errors * certainty

        steps = min(len(targets) // BATCH + 200, self._most_steps)
        self.seats.train(examples.positions, examples.seats, slope, steps, rate=0.003, decay=0.006)

    def _learn_priors(self, examples: Examples) -> None:
        """Least squares on the gains, in which the moves that seem best count most."""

        def slope(batch: NDArray[numpy.int64], scores: Floats) -> Floats:
            real = examples.moves[batch]
            priors = softmax(scores / numpy.float32(FOCUS), real)
            # A move that the priors have given up still counts a little, so that it can come back.
            weights = priors + 0.02 * real
            errors = (scores - examples.gains[batch]) * real
            errors -= (weights * errors).sum(1, keepdims=True) / weights.sum(1, keepdims=True)
            weighted: Floats = (weights * errors.clip(-40, 40)).astype(numpy.float32)
            return weighted

        steps = self._most_steps
        self.moves.train(examples.decisions, examples.moves, slope, steps, rate=0.04, decay=0.002)
