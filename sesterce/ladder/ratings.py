"""Elo ratings, from the pairings that join each built-in bot to the novice."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log10

from engine.bots.rivals import RIVALS
from sesterce.ladder.pairings import NORMALS_RIVAL, NOVICE

NOVICES_RATING = 800
# A bot that has its rating, and one that gets its own from their matches.
_LINKS = [
    *pairwise((NOVICE, *RIVALS)),
    (NOVICE, "easy"),
    ("easy", "random"),
    (NORMALS_RIVAL, "normal"),
]


def _lead(shares: Sequence[float]) -> float:
    """The Elo lead that these wins imply. A drawn match is added, so that it is never infinite."""
    return 400 * log10((sum(shares) + 0.5) / (len(shares) - sum(shares) + 0.5))


def ratings(duels: Mapping[tuple[str, ...], Sequence[float]]) -> dict[str, int]:
    """From the first level's shares in each pairing. A bot that none reaches is left out."""
    leads = {pair: _lead(shares) for pair, shares in duels.items()}
    leads |= {pair[::-1]: -lead for pair, lead in leads.items()}
    found: dict[str, float] = {NOVICE: NOVICES_RATING}
    for known, new in _LINKS:
        if known in found and (new, known) in leads:
            found[new] = found[known] + leads[new, known]
    return {level: 10 * round(rating / 10) for level, rating in found.items()}
