"""A game's daily deals: today's, the run of days, and a calendar of the others."""

from datetime import date
from typing import Any, NamedTuple

from engine.match_info import Seat
from ui.daily import days
from ui.daily.coach import CoachRuns
from ui.daily.deal import FIRST_DAY, OPPONENT, day_named, deal_of, read_day
from ui.daily.report import Report, report_of, run_words, shared_line, shared_link, standing_of
from ui.daily.tries import results_by_day, start_or_resume, today_for, tries_under_way
from ui.host import Tap
from ui.i18n import _
from ui.screen import Context, Screen
from ui.store.profiles import Profile
from ui.store.progress import DayResult
from ui.tables import TABLES, load_cover
from ui.tables.scene import Player
from ui.tables.table import players_at


class Card(NamedTuple):
    """One day's deal, and what the player has made of it."""

    day: str
    words: str  # the date
    players: list[Player]
    opponent: Player
    minutes: int
    is_under_way: bool
    is_ahead: bool  # of the device's clock
    report: Report | None
    can_review: bool
    coach_failed: bool
    copied: bool


class Cell(NamedTuple):
    """A day on the calendar."""

    day: date
    mark: str  # "starred", "won", "played", "begun", "open", or "future" if it is not offered yet
    label: str


class DailyScreen(Screen):
    """Shows today's deal above the calendar. Any other day opens in a sheet."""

    template = "daily/screen.html"

    def __init__(self, context: Context, game: str, fragment: dict[str, str]) -> None:
        super().__init__(context)
        self._game = game
        self._coach = CoachRuns(context, game)
        self._opened = self._day_in(fragment)  # the day whose sheet is open
        if self._opened == self._today():
            self._opened = None
        self._sheet_pushed = False
        self._month = days.month_after(self._opened or self._today(), 0)
        self._copied: date | None = None

    @staticmethod
    def _day_in(fragment: dict[str, str]) -> date | None:
        return read_day(fragment["day"]) if "day" in fragment else None

    @property
    def _me(self) -> Profile:
        return self.context.profiles.current()

    def _today(self) -> date:
        return today_for(self.context, results_by_day(self._me, self._game))

    def title(self) -> str:
        return _("The daily deal")

    def enter(self) -> None:
        for day in filter(None, (self._opened, self._today())):
            self._coach.want(self._me, day)
        self.context.redraw()

    def leave(self) -> None:
        self._coach.stop()

    def follow(self, fragment: dict[str, str]) -> bool:
        if fragment.get("daily") != self._game or "play" in fragment:
            return False
        self._opened, self._sheet_pushed = self._day_in(fragment), False
        self.enter()
        return True

    def values(self) -> dict[str, Any]:
        host, me, game, today = self.context.host, self._me, self._game, self._today()
        played, begun = results_by_day(me, game), tries_under_way(self.context, me, game)
        run, longest = days.current_run(played, today), days.longest_run(played)
        weeks = days.weeks_of(self._month)
        return {
            "me": me,
            "cover": load_cover(game),
            "games": [(load_cover(each), today in results_by_day(me, each)) for each in TABLES],
            "today": self._card(me, today, today, today in begun),
            "opened": self._opened and self._card(me, self._opened, today, self._opened in begun),
            "clock_is_wrong": day_named(host.today()) is None,
            "run": run,
            "run_words": run_words(run),
            "longest": run_words(longest) if longest > max(run, 1) else "",
            "month": host.day_words(self._month.isoformat(), "month"),
            "weekdays": [host.day_words(day.isoformat(), "weekday") for day in weeks[0]],
            "weeks": [
                [self._cell(me, day, today, played.get(day), day in begun) for day in week]
                for week in weeks
            ],
            "can_turn": {step: self._can_turn(step) for step in (-1, 1)},
            "can_embed": not host.embed,
        }

    def _card(self, me: Profile, day: date, today: date, is_under_way: bool) -> Card:
        deal, report = deal_of(self._game, day), report_of(me, self._game, day)
        players = players_at(load_cover(self._game), [me.seat, Seat(deal.opponent)])
        return Card(
            day=day.isoformat(),
            words=self.context.host.day_words(day.isoformat(), "full"),
            players=players,
            opponent=players[OPPONENT],
            minutes=deal.minutes,
            is_under_way=is_under_way,
            is_ahead=day > today,
            report=report,
            can_review=bool(report and self.context.matches.entry(report.result.match_id).over),
            coach_failed=day in self._coach.failed,
            copied=day == self._copied,
        )

    def _cell(
        self, me: Profile, day: date, today: date, result: DayResult | None, is_under_way: bool
    ) -> Cell | None:
        if day.month != self._month.month:
            return None
        progress, text = me.progress_in(self._game), day.isoformat()
        if result is None:
            mark = "begun" if is_under_way else "open" if day <= today else "future"
        elif standing_of(result, progress.coach.get(text)) == "ahead":
            mark = "starred"
        else:
            mark = "won" if result.won else "played"
        return Cell(day, mark, self.context.host.day_words(text, "short"))

    def _can_turn(self, step: int) -> bool:
        """The calendar goes up to today, or to the last day played if the clock has gone back."""
        last = max([self._today(), self._month, *results_by_day(self._me, self._game)])
        return FIRST_DAY <= days.month_after(self._month, step) <= last

    def on_month(self, tap: Tap) -> None:
        if self._can_turn(int(tap.arg)):
            self._month = days.month_after(self._month, int(tap.arg))
            self.context.redraw()

    def on_day(self, tap: Tap) -> None:
        """Open a day's sheet. It has an address of its own, so that the back button closes it."""
        self.context.navigate(f"daily={self._game}&day={tap.arg}")
        self._sheet_pushed = True

    def on_close(self, tap: Tap) -> None:
        if self._sheet_pushed:
            self._sheet_pushed = False
            self.context.host.back()
        else:
            self.context.navigate(f"daily={self._game}", replace=True)

    def on_play(self, tap: Tap) -> None:
        match_id = start_or_resume(self.context, self._me, deal_of(self._game, read_day(tap.arg)))
        self.context.navigate(f"match={match_id}", replace=self._sheet_pushed)

    def on_share(self, tap: Tap) -> None:
        def copied() -> None:
            self._copied = day
            self.context.redraw()

        host, day = self.context.host, read_day(tap.arg)
        line = shared_line(host, self._me, self._game, day)
        host.share(shared_link(host, self._game, day), copied, line)
