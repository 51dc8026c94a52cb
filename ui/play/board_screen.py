"""A table that can be played on: taps build a move, which goes to the referee."""

import json
from collections.abc import Callable
from typing import Any

from engine.errors import IllegalMove
from ui.host import Tap
from ui.i18n import _
from ui.play import words
from ui.play.draft import Draft
from ui.play.frame import Actions, FramedScreen
from ui.play.model import TableModel
from ui.play.running_match import RunningMatch
from ui.screen import Context
from ui.sounds import REFUSAL
from ui.tables.input import Aim, Input, Point, moves_in, read_selection


class BoardScreen(FramedScreen):
    """Answers the controls of `ui.tables.input`, the curtain, and taps during playback."""

    def __init__(
        self,
        context: Context,
        running: RunningMatch,
        place: tuple[str, str],
        fragment: dict[str, str],
    ) -> None:
        super().__init__(context, running.game, place, fragment)
        self.running, self.match_id = running, running.stored_id
        self._is_drawn = False  # since the model last changed
        self.model = TableModel(
            context.host,
            running.game,
            running.connect(),
            lambda: context.settings.pace,
            self.changed,
        )

    @property
    def is_ready(self) -> bool:
        return self.model.is_ready

    def enter(self) -> None:
        self.model.start()
        self.running.start(lambda: self.model.is_ready and not self.model.is_playing_back)

    def leave(self) -> None:
        super().leave()
        self.model.stop()
        self.running.leave()

    def changed(self) -> None:
        """Draw what the model now shows, once any bot that was waiting has moved."""
        self._is_drawn = False
        self.running.resume_bots()  # its move may come back here, and be drawn
        if not self._is_drawn:
            self._is_drawn = True
            self.refresh()

    def actions(self) -> Actions:
        return {
            **self.sheet_actions(),
            "play": self._play,
            "draft": lambda tap: self._add_step(tap, self.model.draft),
            "redraft": lambda tap: self._add_step(tap, self.model.draft.without_last_step()),
            "pick": self._select,
            "cancel": self.cancel,
            "ask": self._ask,
            "point": lambda tap: self._aim(tap, lambda taps: taps.press(_point(tap))),
            "nudge": lambda tap: self._aim(
                tap, lambda taps: taps.nudge(*map(int, tap.arg.split()))
            ),
            "turn": lambda tap: self._aim(tap, lambda taps: taps.turn()),
            "drag": self._drag,
            "curtain": lambda tap: self.model.lift_curtain(tap.token),
            "peek": self.peek,
            "continue": lambda _tap: self.model.dismiss(),
            "table": lambda _tap: self.model.skip(),
        }

    def tap(self, tap: Tap) -> None:
        had_remark = self.remark
        if tap.act != "drag":  # a finger's tremor must not wipe the remark that its press earned
            self.remark = ""
        super().tap(tap)
        if had_remark and tap.act == "table":
            self.refresh()

    def cancel(self, _tap: Tap) -> None:
        self._set_draft(self.model.draft.cancelled())

    def peek(self, tap: Tap) -> None:
        """Offer the curtain to a player who wants to see their secrets for a public decision."""
        if (seat := self._actor(tap)) is not None:
            self.model.hot_seat.peek(seat)
            self.refresh()

    def _actor(self, tap: Tap) -> int | None:
        """Who made the tap, if they may move. During playback, a tap skips it."""
        seat = self.model.actor(tap.token)
        if self.model.is_playing_back:
            self.model.skip()
        elif tap.token is None:
            self.say(self._prompt())
        return seat

    def _prompt(self) -> str:
        return words.status(self.table, self.model.scene(), self.model.status.winners)

    def _is_allowed(self, seat: int, draft: Draft) -> bool:
        """Whether the rules allow a draft. If not, the player is told why."""
        try:
            self.model.try_out(seat, draft)
        except IllegalMove as error:
            reason = self.table.explain(error.problems[0], self.model.scene())
            self.context.play(REFUSAL)
            self.say(reason or _("That cannot be played now."))
            return False
        return True

    def _set_draft(self, draft: Draft) -> None:
        self.model.draft = draft
        self.refresh()

    def _play(self, tap: Tap) -> None:
        """Play the draft, and with it the tap's move if it has one."""
        seat, draft = self._actor(tap), self.model.draft.then(moves_in(tap.arg))
        if seat is not None and draft.moves and self._is_allowed(seat, draft):
            self.model.confirm(seat, draft)

    def _add_step(self, tap: Tap, before: Draft) -> None:
        seat, draft = self._actor(tap), before.then(moves_in(tap.arg))
        if seat is not None and self._is_allowed(seat, draft):
            self._set_draft(draft)

    def _select(self, tap: Tap) -> None:
        if self._actor(tap) is not None:
            draft, kind = self.model.draft, self.table.selection_type
            chosen = read_selection(kind, json.loads(tap.arg))
            self._set_draft(draft.selecting(None if chosen == draft.selection else chosen))

    def _aim(self, tap: Tap, take_aim: Callable[[Input[Any, Any]], Aim[Any]]) -> None:
        model, seat = self.model, self._actor(tap)
        if seat is not None:
            aim = take_aim(self.table.input(model.scene()))
            model.draft = model.draft.selecting(aim.selection)
            if not aim.missed or self._is_allowed(seat, model.draft.then((aim.missed,))):
                self.refresh()

    def _drag(self, tap: Tap) -> None:
        """Follow a finger. Many come a second, so only a change is drawn, and no miss is told."""
        model = self.model
        if model.actor(tap.token) is not None:
            selection = self.table.input(model.scene()).drag(_point(tap)).selection
            if selection != model.draft.selection:
                self.remark = ""
                self._set_draft(model.draft.selecting(selection))

    def _ask(self, tap: Tap) -> None:
        if self.model.is_playing_back:
            self.model.skip()
        else:
            self.say(self.table.remark(tap.arg, self.model.scene()) or self._prompt())


def _point(tap: Tap) -> Point:
    x, y, *turns = tap.arg.split()
    return Point(float(x), float(y), *map(int, turns))
