"""Elo ratings, from the pairings that join each built-in bot to the novice."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log10, sqrt

import numpy

from engine.bots.rivals import RIVALS
from sesterce.ladder.pairings import NORMALS_RIVAL, NOVICE

NOVICES_RATING = 800
# Each starts with a bot that an earlier link has reached.
_LINKS = [
    *pairwise((NOVICE, *RIVALS)),
    (NOVICE, "easy"),
    ("easy", "random"),
    ("easy", "normal"),
    (NORMALS_RIVAL, "normal"),
]


def ratings(duels: Mapping[tuple[str, ...], Sequence[float]]) -> dict[str, int]:
    """From the first level's shares in each pairing. A bot that none reaches is left out.

    Where two ways lead to a bot, least squares settles between them, and trusts the surer more.
    """
    levels, counted = [NOVICE], []
    for known, new in _LINKS:
        for pair in ((known, new), (new, known)):
            if known in levels and pair in duels:
                levels += [new] * (new not in levels)
                counted.append(pair)
    rows, leads = [[float(level == NOVICE) for level in levels]], [float(NOVICES_RATING)]
    for first, second in counted:
        shares = duels[first, second]
        # A drawn match is added, so that no lead is infinite.
        won, lost = sum(shares) + 0.5, len(shares) - sum(shares) + 0.5
        weight = sqrt(won * lost / (won + lost))
        rows.append([weight * ((level == first) - (level == second)) for level in levels])
        leads.append(weight * 400 * log10(won / lost))
    found = numpy.linalg.lstsq(numpy.array(rows), numpy.array(leads))[0]
    return {level: 10 * round(rating / 10) for level, rating in zip(levels, found, strict=True)}
