"""The taps that put a move together."""

import json
from collections.abc import Callable
from typing import Any

from engine.errors import IllegalMove
from ui.host import Tap
from ui.i18n import _
from ui.play import words
from ui.play.director import Director
from ui.play.frame import FramedScreen
from ui.tables.input import Aim, Point, read_selection
from ui.tables.scene import AnyScene

ECHO = 350  # milliseconds within which a second tap is taken for the first one's bounce


class Composing:
    def __init__(self, screen: FramedScreen, director: Director) -> None:
        self._screen = screen
        self._director = director
        self._committed = False  # the last tap changed the table under the finger
        self._echo_window: object | None = None

    def is_echo(self, tap: Tap) -> bool:
        if self._committed and (tap.repeated or (tap.same_spot and self._echo_window)):
            return True
        self._committed = False
        return False

    def commit(self, change: Callable[[], None]) -> None:
        """Make a change that puts new controls where the finger is."""
        self._committed = True
        window = self._echo_window = object()

        def close() -> None:
            if self._echo_window is window:
                self._echo_window = None

        self._screen.context.host.after(ECHO, close)
        change()

    def _actor(self, tap: Tap) -> int | None:
        """Who made the tap, if they may move. During beats, a tap skips them."""
        director = self._director
        seat = director.actor(tap.token)
        if director.playback.current:
            self.commit(director.playback.skip)
        elif tap.token is None:
            self._screen.say(self._prompt(director.scene()))
        return None if seat is None or director.audience.needs_curtain(seat) else seat

    def _allows(self, seat: int, draft: list[str]) -> bool:
        try:
            self._director.try_out(seat, draft)
        except IllegalMove as error:
            reason = self._director.table.explain(error.problems[0], self._director.scene())
            self._screen.context.play("refusal")
            self._screen.say(reason or _("That cannot be played now."))
            return False
        return True

    def on_play(self, tap: Tap) -> None:
        """Play the draft, and with it the tap's move if it has one."""
        seat = self._actor(tap)
        moves = self._director.draft + ([tap.arg] if tap.arg else [])
        if seat is not None and moves and self._allows(seat, moves):
            self.commit(lambda: self._director.confirm(seat, moves))

    def on_draft(self, tap: Tap) -> None:
        self._redraft(tap, self._director.draft)

    def on_redraft(self, tap: Tap) -> None:
        """Put the tap's move in place of the draft's last."""
        self._redraft(tap, self._director.draft[:-1])

    def _redraft(self, tap: Tap, kept: list[str]) -> None:
        seat, draft = self._actor(tap), [*kept, tap.arg]
        if seat is not None and self._allows(seat, draft):
            self._director.draft, self._director.picked = draft, ""
            self.commit(self._screen.refresh)

    def on_pick(self, tap: Tap) -> None:
        director, seat = self._director, self._actor(tap)
        if seat is None:
            return
        kind = director.table.selection_type
        picked = tap.arg if kind is str else read_selection(kind, json.loads(tap.arg))
        director.picked = "" if picked == director.picked else picked
        if getattr(director.picked, "move", director.picked) in director.match.legal_moves(seat):
            self.commit(self._screen.refresh)  # a bounce must not confirm it
        else:
            self._screen.refresh()

    def on_point(self, tap: Tap) -> None:
        x, y = map(float, tap.arg.split())
        self._aim(tap, lambda scene: self._director.table.input(scene).press(Point(x, y)))

    def on_drag(self, tap: Tap) -> None:
        """Many come a second: only a change is drawn, and no miss is remarked on."""
        director, (x, y) = self._director, map(float, tap.arg.split())
        if director.actor(tap.token) is not None:
            picked = director.table.input(director.scene()).drag(Point(x, y)).selection or ""
            if picked != director.picked:
                director.picked, self._screen.remark = picked, ""
                self._screen.refresh()

    def on_nudge(self, tap: Tap) -> None:
        right, down = map(int, tap.arg.split())
        self._aim(tap, lambda scene: self._director.table.input(scene).nudge(right, down))

    def on_turn(self, tap: Tap) -> None:
        self._aim(tap, lambda scene: self._director.table.input(scene).turn())

    def _aim(self, tap: Tap, take_aim: Callable[[AnyScene], Aim[Any]]) -> None:
        director, seat = self._director, self._actor(tap)
        if seat is not None:
            aim = take_aim(director.scene())
            director.picked, missed = aim.selection or "", aim.missed
            if not missed or self._allows(seat, [*director.draft, missed]):
                self._screen.refresh()

    def on_cancel(self, tap: Tap) -> None:
        """One step back: the selection, else the draft's last move."""
        director = self._director
        if director.picked:
            director.picked = ""
        else:
            director.draft = director.draft[:-1]
        self._screen.refresh()

    def on_ask(self, tap: Tap) -> None:
        director = self._director
        if director.playback.current:
            self.commit(director.playback.skip)
        else:
            scene = director.scene()
            self._screen.say(director.table.remark(tap.arg, scene) or self._prompt(scene))

    def on_curtain(self, tap: Tap) -> None:
        seat = self._director.actor(tap.token)
        if seat is not None:
            self.commit(lambda: self._director.lift_curtain(seat))

    def on_continue(self, tap: Tap) -> None:
        if self._director.playback.current:
            self.commit(self._director.playback.dismiss)

    def on_table(self, tap: Tap) -> None:
        if self._director.playback.current:
            self.commit(self._director.playback.skip)

    def _prompt(self, scene: AnyScene) -> str:
        return words.status(self._director.table, scene, self._director.match.winners())
