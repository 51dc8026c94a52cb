"""The table of a daily deal, whose results tell how the coach fared."""

from dataclasses import dataclass
from datetime import date

from ui.daily.coach import CoachRuns
from ui.daily.days import current_run
from ui.daily.deal import PLAYER
from ui.daily.report import Report, report_of, run_words, shared_line, shared_link
from ui.daily.tries import results_by_day
from ui.host import Tap
from ui.play.frame import Actions
from ui.play.running_match import LocalMatch
from ui.play.table_screen import TableContext, TableScreen
from ui.screen import Context
from ui.store.profiles import Profile


@dataclass(frozen=True)
class DailyContext(TableContext):
    """What `daily/table.html` is given."""

    day: date
    day_words: str
    has_begun: bool  # the player has made a move
    report: Report | None  # of the first try, once this match is over
    is_first_try: bool
    run: str  # the run of days that this one belongs to, if it has several
    coach_failed: bool
    copied: bool


class DailyTable(TableScreen):
    template = "daily/table.html"

    def __init__(
        self, context: Context, running: LocalMatch, fragment: dict[str, str], day: date
    ) -> None:
        super().__init__(context, running, ("match", fragment["match"]), fragment)
        self._day = day
        self._referee = running.referee
        self._coach = CoachRuns(context, self.game)
        self._copied = False

    def _player(self) -> Profile | None:
        """Whose try this is, once it is over. A match from a file may be nobody's here."""
        profiles = self.context.profiles.all() if self.state == "over" else []
        return next((each for each in profiles if each.plays_alone_in(self.model.info)), None)

    def _has_begun(self) -> bool:
        movers = map(self._referee.mover_of, range(1, self._referee.status.ply + 1))
        return PLAYER in movers

    def changed(self) -> None:
        if player := self._player():
            self._coach.want(player, self._day)
        super().changed()

    def leave(self) -> None:
        super().leave()
        self._coach.stop()

    def actions(self) -> Actions:
        return {**super().actions(), "share": self._share}

    def _next_match(self) -> None:
        """The calendar is the way on."""

    def embed_address(self) -> str:
        return f"embed=daily&of={self.game}&which={self._day}"

    def template_context(self) -> DailyContext:
        player, game, day = self._player(), self.game, self._day
        report = report_of(player, game, day) if player else None
        run = current_run(results_by_day(player, game), day) if player else 0
        return DailyContext(
            **vars(super().template_context()),
            day=day,
            day_words=self.context.host.day_words(day.isoformat(), "short"),
            has_begun=self._has_begun(),
            report=report,
            is_first_try=report is not None
            and (report.result.match_id, report.result.scores)
            == (self.match_id, tuple(self.model.status.scores)),
            run=run_words(run) if run > 1 else "",
            coach_failed=day in self._coach.failed,
            copied=self._copied,
        )

    def _share(self, _tap: Tap) -> None:
        def copied() -> None:
            self._copied = True
            self.context.redraw()

        host, player = self.context.host, self._player()
        if player and report_of(player, self.game, self._day):
            line = shared_line(host, player, self.game, self._day)
            host.share(shared_link(host, self.game, self._day), copied, line)
