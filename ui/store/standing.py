"""Where a player stands on one game's journey: the next rival, a rating, and the fairest rival."""

from typing import NamedTuple

from engine.bots.levels import BUILT_IN
from engine.bots.rivals import RIVALS, rating
from ui.store.progress import Progress

DUELS_TO_BE_RATED = 5
_DUELS_REMEMBERED = 40
_FADING = 0.95  # what a duel weighs beside the one after it, since players improve
_SPREAD = 400  # how far a player is presumed to be from the opponents they choose, in Elo points
_PER_POINT = 0.00576  # ln(10) / 400: Elo's scale


class Standing(NamedTuple):
    """Rivals go by their numbers, from 1."""

    furthest: int  # the strongest that has been beaten, or 0
    stars: int
    rating: int | None  # None until it means something
    duels_to_go: int  # before there is a rating
    fairest: int | None  # the nearest to the rating

    @property
    def next_rival(self) -> int | None:
        """None once the last has been beaten."""
        return self.furthest + 1 if self.furthest < len(RIVALS) else None

    @property
    def suggested(self) -> int:
        return self.next_rival or self.fairest or len(RIVALS)


def standing_in(game: str, progress: Progress) -> Standing:
    duels = sorted(duel for duel in progress.duels.values() if duel.level in BUILT_IN)
    met = [(rating(game, duel.level), duel.points / 2) for duel in duels[-_DUELS_REMEMBERED:]]
    mine = _likeliest_rating(met) if len(met) >= DUELS_TO_BE_RATED else None
    fairest = None
    if mine is not None:
        fairest = 1 + RIVALS.index(min(RIVALS, key=lambda level: abs(rating(game, level) - mine)))
    return Standing(
        furthest=min(max(progress.stars, default=0), len(RIVALS)),
        stars=sum(progress.stars.values()),
        rating=mine,
        duels_to_go=max(0, DUELS_TO_BE_RATED - len(met)),
        fairest=fairest,
    )


def _likeliest_rating(met: list[tuple[int, float]]) -> int:
    """The Elo rating that best explains these opponents' ratings and scores, the oldest first.

    It is worked out afresh each time, so two devices agree once their duels are merged.
    """
    weighed = [(_FADING**age, *duel) for age, duel in enumerate(reversed(met))]
    usual = sum(w * theirs for w, theirs, _score in weighed) / sum(w for w, *_duel in weighed)
    low, high = usual - 3 * _SPREAD, usual + 3 * _SPREAD
    while high - low > 1:
        guess = (low + high) / 2
        surplus = sum(
            w * (score - 1 / (1 + 10 ** ((theirs - guess) / 400))) for w, theirs, score in weighed
        )
        if surplus * _PER_POINT > (guess - usual) / _SPREAD**2:
            low = guess
        else:
            high = guess
    return max(10, int(round(low, -1)))
