"""What the menu's leading button does: resume a match, play today's deal, or meet a rival."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ui.address import DAILY_RANGE
from ui.cast.rivals import RIVALS, Rival
from ui.store.entries import Entry
from ui.store.profiles import Profile
from ui.store.standing import standing_in

_HOUR = 3_600_000  # milliseconds
_STILL_FRESH = 72 * _HOUR  # a match left for longer is listed, but no longer leads
_SAME_SITTING = 3 * _HOUR


class Lead(NamedTuple):
    kind: Literal["resume", "daily", "rival"]
    game: str
    fragment: str
    entry: Entry | None = None  # to resume
    rival: Rival | None = None


def lead_for(me: Profile, entries: Sequence[Entry], now: int, today: str, fallback: str) -> Lead:
    """`entries` come latest first. `fallback` is the game for someone who has played none."""
    mine = [entry for entry in entries if entry.game and _is_open_to(me, entry)]
    for entry in mine:
        awaits_a_friend = entry.info.is_by_link and entry.info.device.sent == entry.moves
        if not (entry.over or awaits_a_friend) and now - entry.info.device.played_at < _STILL_FRESH:
            return Lead("resume", entry.game, f"match={entry.id}", entry=entry)
    alone = next((entry for entry in mine if me.plays_alone_in(entry.info)), None)
    game = alone.game if alone else next(iter(me.progress), mine[0].game if mine else fallback)
    last = alone and alone.info.device
    is_travelling = last and last.journey and now - last.played_at < _SAME_SITTING
    if not is_travelling and _has_a_deal_to_play(me, today):
        return Lead("daily", game, f"daily={game}&play")
    number = standing_in(game, me.progress_in(game)).suggested
    return Lead("rival", game, f"journey={game}&play={number}", rival=RIVALS[number - 1])


def _has_a_deal_to_play(me: Profile, today: str) -> bool:
    """A clock that is outside the calendar names no deal, and so none could be marked as played."""
    first, last = DAILY_RANGE
    return first <= today <= last and not any(today in each.days for each in me.progress.values())


def _is_open_to(me: Profile, entry: Entry) -> bool:
    """Whether it is anything but a match that someone else plays alone against bots."""
    people = sum(seat.belongs_to_a_person for seat in entry.info.seats)
    return people != 1 or me.plays_alone_in(entry.info)
