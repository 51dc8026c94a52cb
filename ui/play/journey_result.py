"""What a finished match against one rival means for the player's journey."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.match_info import MatchInfo
from ui.cast.rivals import RIVALS
from ui.i18n import _
from ui.store.earning import rival_met, stars_for_a_win
from ui.store.profiles import ProfileStore
from ui.store.standing import standing_in


class Challenge(NamedTuple):
    """A button that starts a match against a rival."""

    label: str
    number: int


class JourneyResult(NamedTuple):
    stars: int  # that this match won
    challenges: Sequence[Challenge]  # the likeliest first; none unless it began on the road


def journey_result(
    info: MatchInfo, game: str, winners: Sequence[int], profiles: ProfileStore
) -> JourneyResult | None:
    number, me = rival_met(info), profiles.current()
    if number is None:
        return None
    has_won = [*winners] == [info.only_person_here]
    stars = stars_for_a_win(info.assists) if has_won else 0
    if not info.device.journey or not me.plays_alone_in(info):
        return JourneyResult(stars, [])
    standing = standing_in(game, me.progress_in(game))
    if has_won and (onward := standing.next_rival):
        label = _("Next: {rival}", rival=RIVALS[onward - 1].name)
        return JourneyResult(stars, [Challenge(label, onward)])
    challenges = [Challenge(_("Rematch"), number)]
    if not has_won and (fairest := standing.fairest) and fairest < number:
        label = _("A fairer match: {rival}", rival=RIVALS[fairest - 1].name)
        challenges.append(Challenge(label, fairest))
    return JourneyResult(stars, challenges)
