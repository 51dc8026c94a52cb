"""Sums on the calendar: runs of days, and the weeks of a month."""

from collections.abc import Collection
from datetime import date, timedelta

DAY = timedelta(days=1)


def _run_through(played: Collection[date], day: date) -> int:
    first = last = day
    while first - DAY in played:
        first -= DAY
    while last + DAY in played:
        last += DAY
    return (last - first).days + 1 if day in played else 0


def current_run(played: Collection[date], today: date) -> int:
    """How many days in a row are played, around today or up to yesterday.

    A deal counts for its own date, whenever it was played. So midnight, travel and a wrong clock
    break no run, and a missed day can be made up.
    """
    return _run_through(played, today) or _run_through(played, today - DAY)


def longest_run(played: Collection[date]) -> int:
    return max((_run_through(played, day) for day in played if day - DAY not in played), default=0)


def month_after(day: date, months: int) -> date:
    """The first day of the month that is so many after this day's."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def weeks_of(month: date) -> list[list[date]]:
    """The weeks, from Monday to Sunday, that hold the month which begins on this day."""
    monday = month - month.weekday() * DAY
    days = range(0, (month_after(month, 1) - monday).days, 7)
    return [[monday + (start + n) * DAY for n in range(7)] for start in days]
