"""Which screen a fragment of the daily deal names."""

from functools import partial

from ui.daily.deal import day_named, deal_of, read_day
from ui.daily.screen import DailyScreen
from ui.daily.tries import results_by_day, start_or_resume, today_for
from ui.screen import Context, Redirect, Screen


def daily_screen(context: Context, game: str, fragment: dict[str, str]) -> Screen:
    """The calendar. With `play`, that day's first try instead, or its result if it is finished."""
    if "play" not in fragment:
        return DailyScreen(context, game, fragment)
    me, asked = context.profiles.current(), fragment["play"]
    played = results_by_day(me, game)
    is_today = asked.lower() in ("", "today", context.host.today())
    day = today_for(context, played) if is_today else read_day(asked)
    if day in played:
        return Redirect(context, f"daily={game}&day={day}")
    return Redirect(context, f"match={start_or_resume(context, me, deal_of(game, day))}")


def daily_table(context: Context, fragment: dict[str, str], dealt_on: str) -> Screen:
    """The table of a stored match that is marked as a day's deal."""
    from ui.daily.table import DailyTable
    from ui.play.opening import table_screen

    if day := day_named(dealt_on):
        return table_screen(context, fragment, partial(DailyTable, day=day))
    return table_screen(context, fragment)
