"""One player's tries at a game's daily deals."""

from collections.abc import Iterable
from datetime import date

from engine.match_info import Seat
from ui.daily.deal import FIRST_DAY, PLAYER, Deal, day_named
from ui.screen import Context
from ui.store.entries import Entry, read_entry
from ui.store.matches import PREFIX
from ui.store.profiles import Profile
from ui.store.progress import DayResult


def results_by_day(player: Profile, game: str) -> dict[date, DayResult]:
    """The first tries that are finished."""
    return {
        day: result
        for text, result in player.progress_in(game).days.items()
        if (day := day_named(text)) and (result.seat, len(result.scores)) == (PLAYER, 2)
    }


def today_for(context: Context, played: Iterable[date]) -> date:
    """The device's date. If its clock is outside the calendar, the latest day played."""
    return day_named(context.host.today()) or max(played, default=FIRST_DAY)


def tries_under_way(context: Context, player: Profile, game: str) -> dict[date, str]:
    """The id of each day's unfinished match."""
    return _unfinished(context.matches.entries(), player, game)


def start_or_resume(context: Context, player: Profile, deal: Deal) -> str:
    """The id of the player's unfinished match of this deal, which is dealt if there is none."""
    if match_id := tries_under_way(context, player, deal.game).get(deal.day):
        return match_id
    is_first = deal.day not in results_by_day(player, deal.game)
    if is_first and (match_id := _restore_deleted(context, player, deal)):
        return match_id
    context.host.keep_storage()
    seats = [player.seat, Seat(deal.opponent)]
    return context.matches.create(
        deal.game, seats, deal.options, seed=deal.seed, daily=deal.day.isoformat()
    )


def _restore_deleted(context: Context, player: Profile, deal: Deal) -> str | None:
    """Bring back a first try that was deleted half-way, since it is still the one that counts."""
    for item in context.deleted.all():
        entries = [read_entry(item.key, item.text)] if item.key.startswith(PREFIX) else []
        if deal.day in _unfinished(entries, player, deal.game):
            with context.deleted.taking_out(item):
                return context.matches.restore(item.text).id
    return None


def _unfinished(entries: Iterable[Entry], player: Profile, game: str) -> dict[date, str]:
    return {
        day: entry.id
        for entry in sorted(entries, key=lambda entry: entry.moves)  # the furthest wins
        if entry.game == game and not entry.over and player.plays_alone_in(entry.info)
        if (day := day_named(entry.info.device.daily))
    }
