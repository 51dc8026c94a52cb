"""The review of a finished match: its past from any seat, the chances, and the coach's verdicts."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

from engine.bots.coach.verdicts import Grade
from engine.match import Match, history_of, info_of
from engine.match_info import HUMAN, Assist, DeviceInfo, MatchInfo, write_info
from engine.referee import Referee
from engine.roles import REVIEW
from ui.host import Tap
from ui.i18n import _
from ui.play.bot_players import FALLBACK_BOT
from ui.play.frame import Actions, StatusLine
from ui.play.look_back import LookBackContext, LookBackScreen
from ui.play.review.analysis import Analysis, analysis_of
from ui.play.review.consulting import Coach
from ui.play.review.open_tip import OpenTip
from ui.play.review.retry import RetryTable
from ui.play.review.tips import Tip, TipWords, opening_words
from ui.screen import Context
from ui.tables import load_cover
from ui.tables.scene import AnyScene, Player
from ui.tables.table import players_at


class Listed(NamedTuple):
    """A tip as the chart and the list show it."""

    ply: int
    place: int  # on the chart
    number: int  # among the mistakes, from 1; 0 for a good find
    gap: float
    opening: str
    words: TipWords
    is_open: bool
    is_answered: bool  # the other move has been shown, or found


@dataclass(frozen=True)
class ReviewContext(LookBackContext):
    """What `review.html` is given."""

    analysis: Analysis
    bands: Sequence[str]
    chances: Sequence[float]  # at the position on show, once they are known
    tips: Sequence[Listed]
    next_tip: Listed | None  # after the open one
    open_tip: OpenTip | None
    can_play_on: bool
    embed_address: str


class ReviewScreen(LookBackScreen):
    """Looks back once nothing is secret any more, so it may hold the whole match."""

    template = "play/review/screen.html"

    def __init__(
        self, context: Context, match: Match, fragment: dict[str, str], from_table: bool
    ) -> None:
        self._match, self._history, self._info = match, history_of(match), info_of(match)
        connection = Referee(match).connect(REVIEW)
        super().__init__(context, self._history.game.id, connection, fragment, from_table)
        self._analysis = analysis_of(match, context)
        self._open: OpenTip | None = None
        self._answered: set[Tip] = set()
        self._retry: RetryTable | None = None  # while there is one, it has the page
        self._has_chosen_a_place = "line" in fragment  # until then, the coach chooses

    @property
    def no_secrets(self) -> bool:
        return True

    def enter(self) -> None:
        self._analysis.on_change = self._on_progress
        self._analysis.run()
        super().enter()
        if self._analysis.tips:  # from an earlier visit
            self._on_progress()

    def leave(self) -> None:
        super().leave()
        self._analysis.stop()
        if self._retry:
            self._retry.leave()

    def follow(self, fragment: dict[str, str]) -> bool:
        return self._retry.follow(fragment) if self._retry else super().follow(fragment)

    def values(self) -> dict[str, Any]:
        return self._retry.values() if self._retry else super().values()

    def refresh(self) -> None:
        if self._retry:
            self._retry.refresh()
        else:
            super().refresh()

    def tap(self, tap: Tap) -> None:
        if self._retry is None:
            super().tap(tap)
        elif tap.act == "back_to_tip":
            self._end_retry()
            self.refresh()
        else:
            self._retry.tap(tap)

    def actions(self) -> Actions:
        actions = {
            **super().actions(),
            "tip": self._open_tip,
            "analyse": self._start_or_stop,
            "play_on": self._play_on,
        }
        if self._open is None:
            return actions
        actions |= {
            "other_move": self._swap_moves,
            "follow": self._follow_line,
            "back_to_tip": self._leave_line,
            "try_again": self._try_again,
        }
        if self._open.step is not None:  # a sheet would show imagined cards with no warning
            actions |= {"step": self._follow_line, "show": self.refuse_move}
        return actions

    def set_sheet(self, sheet: str) -> None:
        super().set_sheet(sheet)
        if sheet and self._open:
            self._open.leave_line()

    # What is drawn

    def shown(self) -> tuple[AnyScene, StatusLine]:
        if self._open:
            return self._open.shown(self._players(), self._chooser(self._open.marked))
        scene, status = super().shown()
        if not self._has_chosen_a_place or self.cursor == len(self.plies) - 1:
            status = StatusLine(self._greeting(), "hint")
        return scene, status

    def _greeting(self) -> str:
        if any(tip.mark.is_mistake for tip in self._analysis.tips):
            return _("Tap a number to see a better move, or go back with the arrows.")
        if self._analysis.is_done:
            return _("The coach would not change a thing. Well played!")
        if self._analysis.running:
            return _("The coach is looking for tips… Meanwhile, use the arrows.")
        return _("Go through the match with the arrows.")

    def shown_ply(self) -> int:
        return self._open.marked.mark.ply if self._open else super().shown_ply()

    def template_context(self) -> ReviewContext:
        analysis, ply, tips = self._analysis, self.shown_ply(), self._listed()
        others = [tip for tip in tips if tip.ply > ply] + [tip for tip in tips if tip.ply < ply]
        return ReviewContext(
            **vars(super().template_context()),
            analysis=analysis,
            bands=self._bands(),
            chances=analysis.chances[ply] if ply < len(analysis.chances) else (),
            tips=tips,
            next_tip=next(iter(others), None),
            open_tip=self._open,
            can_play_on=ply < self._history.ply,
            embed_address="" if self.context.host.embed else self._embed_address(ply),
        )

    def _embed_address(self, ply: int) -> str:
        return f"embed=position&of={self.match_id}&which={ply}&as={self.viewer}"

    def _players(self) -> list[Player]:
        return players_at(load_cover(self.game), self._info.seats)

    def _chooser(self, tip: Tip) -> str:
        name = self._players()[tip.seat].name
        if self._info.stand_in_moves is None:
            return _("{name}, or a bot standing in,", name=name)
        return name

    def _place_of(self, tip: Tip) -> int:
        return max(bisect_right(self.plies, tip.mark.ply) - 1, 0)

    def _listed(self) -> list[Listed]:
        tips, players = self._analysis.tips, self._players()
        mistakes = [tip for tip in tips if tip.mark.is_mistake]
        return [
            Listed(
                ply=tip.mark.ply,
                place=self._place_of(tip),
                number=mistakes.index(tip) + 1 if tip in mistakes else 0,
                gap=tip.mark.verdict.gap,
                opening=opening_words(tip, self._chooser(tip), tip.words(players).played),
                words=tip.words(players),
                is_open=self._open is not None and self._open.marked is tip,
                is_answered=tip in self._answered,
            )
            for tip in tips
        ]

    def _bands(self) -> list[str]:
        """Each seat's chances as a polygon, stacked in a box of 100 by 100."""
        chances, last = self._analysis.chances, len(self.plies) - 1
        points = [
            (100 * place / max(last, 1), [0.0, *accumulate(chances[ply])])
            for place, ply in enumerate(self.plies)
            if ply < len(chances)
        ]
        edges = [
            [f"{x:.1f},{100 * tops[edge]:.0f}" for x, tops in points]
            for edge in range(len(self._info.seats) + 1)
        ]
        return [" ".join(edges[seat] + edges[seat + 1][::-1]) for seat in range(len(edges) - 1)]

    # Going through the match

    def refuse_move(self, _tap: Tap) -> None:
        if self._open and self._open.step is not None:
            self.say(_("This never happened: the coach is only showing what might have."))
        elif self._open and self._open.marked.mark.is_mistake:
            self.say(_("To play another move, tap “Try again”."))
        else:
            self.say(_("To try another move, tap “Play on from here”."))

    def _place_named(self, line: str) -> int:
        return super()._place_named(line) if line else 0

    def go_to(self, cursor: int) -> None:
        self._open, self._has_chosen_a_place = None, True
        super().go_to(cursor)

    def _on_progress(self) -> None:
        """Show the first mistake once there is one, and again once all the tips are final."""
        tips = sorted(self._analysis.tips, key=lambda tip: not tip.mark.is_mistake)
        if tips and not self._has_chosen_a_place and (self._analysis.is_done or not self._open):
            self._go_to_tip(tips[0])
        self.context.redraw()

    def _start_or_stop(self, _tap: Tap) -> None:
        if self._analysis.running:
            self._analysis.stop()
        else:
            self._analysis.run()
        self.context.redraw()

    def _play_on(self, _tap: Tap) -> None:
        """Go on from here in a copy, in which bots play for those on other devices."""
        if self.shown_ply() == self._history.ply:
            self.close_sheet()
            self.say(_("This is the end. Go back to an earlier move first."))
            return
        copy = self._match.at(self.shown_ply())
        people = [n for n, seat in enumerate(self._info.seats) if seat.belongs_to_a_person]
        # Someone who was only sent the result takes the seat that they are looking from.
        here = self._info.owners_here or ([self.viewer] if self.viewer in people else people[:1])
        seats = tuple(
            replace(seat, played_by=HUMAN if n in here else FALLBACK_BOT, lent_by="")
            if n in people
            else seat
            for n, seat in enumerate(self._info.seats)
        )
        title = _("Played on from move {number}", number=self.shown_ply())
        device = DeviceInfo(title, taken_over=self._info.device.taken_over)
        info = MatchInfo(info_of(copy).id, seats, (Assist.TAKEN_BACK,), device=device)
        copy.meta.clear()
        write_info(copy.meta, info)
        self.context.matches.save(copy)
        self.context.navigate(f"match={info.id}", replace=bool(self.sheet))

    # Tips

    def _go_to_tip(self, tip: Tip) -> None:
        self._open, self.cursor, self.viewer = OpenTip(tip), self._place_of(tip), tip.seat

    def _open_tip(self, tap: Tap) -> None:
        for tip in self._analysis.tips:
            if str(tip.mark.ply) == tap.arg:
                self._go_to_tip(tip)
                self._has_chosen_a_place = True
        self.close_sheet()
        self.refresh()

    def _held_tip(self) -> OpenTip:
        """The open tip, which the coach must now leave on the table."""
        assert self._open is not None
        self._has_chosen_a_place = True
        return self._open

    def _swap_moves(self, _tap: Tap) -> None:
        tip = self._held_tip()
        tip.swap_moves()
        self._answered.add(tip.marked)
        self.refresh()

    def _follow_line(self, tap: Tap) -> None:
        self._held_tip().follow_line(int(tap.arg), self._players())
        self.refresh()

    def _leave_line(self, _tap: Tap) -> None:
        self._held_tip().leave_line()
        self.refresh()

    def _try_again(self, _tap: Tap) -> None:
        tip = self._held_tip().marked
        if not tip.mark.is_mistake:
            return

        def take_grade(grade: Grade, tried: Tip) -> None:
            if self._retry is table:
                self._end_retry()
                self._open = OpenTip(tip, grade, tried)
                self._answered |= {tip} if grade == Grade.BEST else set()
                self.refresh()

        def apologise() -> None:
            if self._retry is table:
                self._end_retry()
                self.say(_("The coach could not look at that move. Try again."))

        def judge(moves: Sequence[str]) -> None:
            Coach(self.context.host, self.game, apologise).judge_second_try(tip, moves, take_grade)

        place = "review", self.match_id or ""
        self._retry = table = RetryTable(
            self.context, tip, self._info, self._players(), place, judge
        )
        table.enter()

    def _end_retry(self) -> None:
        if self._retry:
            self._retry.close_sheet()
            self._retry.leave()
        self._retry = None
