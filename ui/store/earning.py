"""What a finished match adds to the progress of someone who played it alone."""

from collections.abc import Collection, Sequence

from engine.bots.rivals import RIVALS
from engine.match_info import Assist, MatchInfo
from ui.store.progress import MOST_STARS, DayResult, Duel, Progress

_NUMBERS = {level: number for number, level in enumerate(RIVALS, 1)}


def sole_opponent(info: MatchInfo) -> str:
    """The bot's level, in a match of one person here against one bot. Otherwise nothing."""
    if len(info.seats) != 2 or (seat := info.only_person_here) is None:
        return ""
    other = info.seats[1 - seat]
    return "" if other.belongs_to_a_person else other.played_by


def rival_met(info: MatchInfo) -> int | None:
    """The number of the rival whose stars this match can win, wherever it was started from."""
    if info.device.daily or info.device.taken_over:
        return None
    return _NUMBERS.get(sole_opponent(info))


def stars_for_a_win(assists: Collection[Assist]) -> int:
    """Hints and take-backs cost one star. With open hands or a stand-in, one is left."""
    if Assist.OPEN_HANDS in assists or Assist.STOOD_IN in assists:
        return 1
    return MOST_STARS - bool(assists)


def earned(info: MatchInfo, winners: Collection[int], scores: Sequence[int]) -> Progress:
    """The progress that this match alone would give."""
    seat, at = info.only_person_here, info.device.played_at
    if seat is None:
        return Progress()
    won = seat in winners
    if date := info.device.daily:
        day = DayResult(at, info.id, won, bool(info.assists), seat, tuple(scores))
        return Progress(days={date: day})
    points = 2 * won if len(winners) == 1 else 1
    level, rival = sole_opponent(info), rival_met(info)
    return Progress(
        stars={rival: stars_for_a_win(info.assists)} if rival and points == 2 else {},
        duels={info.id: Duel(at, level, points)} if level and not info.assists else {},
    )
