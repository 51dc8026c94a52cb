"""The table as a screen: what taps mean, and what is said."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.errors import IllegalMove
from engine.live import LiveMatch
from ui.frame import words
from ui.frame.director import Director
from ui.frame.table import Aim, Scene
from ui.host import Tap
from ui.i18n import _
from ui.screens.base import Context, Screen
from ui.tables import load_cover

ECHO = 350  # milliseconds within which a second tap is taken for the first one's bounce
REMARK = 5000  # milliseconds before a remark gives way to the prompt again
LOG_IN_MARGIN = 24  # lines beside a wide table; the whole log is a sheet


class TableScreen(Screen):
    template = "frame/frame.html"
    match_id: str
    _drawn: Scene[Any]

    def __init__(
        self, context: Context, match_id: str, match: LiveMatch, fragment: dict[str, str]
    ) -> None:
        super().__init__(context)
        self.match_id = match_id
        self._director = Director(context, match_id, match, self._refresh)
        self._sheet = fragment.get("show", "")
        self._sheet_pushed = False
        self._remark = ""  # why the last tap did nothing
        self._remarks = 0
        self._prompt_spoken = ""
        self._committed = False  # the last tap changed the table under the finger
        self._echo_window: object | None = None

    def title(self) -> str:
        return load_cover(self._director.match.game.id).title

    @property
    def state(self) -> str:
        director = self._director
        return "playing" if director.match.waiting_for() or director.playback.current else "over"

    @property
    def moves(self) -> int:
        return self._director.match.move_count

    def enter(self) -> None:
        self._director.start()

    def leave(self) -> None:
        self._remark = ""
        self._director.stop()

    def plays(self, match_id: str) -> bool:
        return match_id == self.match_id

    def follow(self, fragment: dict[str, str]) -> None:
        self._sheet = fragment.get("show", "")
        self._sheet_pushed = False
        self.context.redraw()

    def values(self) -> dict[str, Any]:
        director = self._director
        table, match, scene = director.table, director.match, director.scene()
        self._drawn = scene
        over = self.state == "over"
        cue = director.playback.current
        return {
            "cover": load_cover(match.game.id),
            "table": table,
            "scene": scene,
            "layout": table.layout(scene),
            "match_id": self.match_id,
            "status": self._remark or self._status(scene),
            "remark": self._remarks if self._remark else 0,
            "sheet": self._sheet,
            "interlude": bool(cue and cue.beat.event.code in table.interludes),
            "log": words.log(table, scene, None if self._sheet == "log" else LOG_IN_MARGIN),
            "margin_lines": LOG_IN_MARGIN,
            "can_undo": director.can_undo() or director.can_take_back(),
            "saved": self.match_id not in self.context.shelf.unkept,
            "standings": words.standings(scene, match.winners()) if over else None,
            "at_limit": match.ended_by == "limit",
            "taken_back": bool(match.meta.get("taken_back")),
        }

    def _status(self, scene: Scene[Any]) -> str:
        return words.status(self._director.table, scene, self._director.match.winners())

    def _refresh(self) -> None:
        self.context.redraw()
        director, scene = self._director, self._drawn
        told = [words.tell(director.table, event, scene) for event in director.unspoken]
        director.unspoken.clear()
        prompt = "" if scene.beat else self._remark or self._status(scene)
        if any(told) or prompt != self._prompt_spoken:
            self.context.host.announce(" ".join(filter(None, [*told, prompt])))
        self._prompt_spoken = prompt

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._remarks += 1
        self._prompt_spoken = ""
        self.context.host.after(REMARK, partial(self._unsay, self._remarks))
        self._refresh()

    def _unsay(self, number: int) -> None:
        if self._remark and number == self._remarks:
            self._remark = ""
            self._refresh()

    def tap(self, tap: Tap) -> None:
        if self._committed and (tap.repeated or (tap.same_spot and self._echo_window)):
            return
        self._committed = False
        if tap.act == "drag":  # a finger's tremor must not wipe the remark that its press earned
            self._drag(tap)
            return
        had_remark, self._remark = self._remark, ""
        if tap.act != "table":
            super().tap(tap)
        elif self._director.playback.current:
            self._commit(self._director.playback.skip)
        elif had_remark:
            self._refresh()

    def _commit(self, change: Callable[[], None]) -> None:
        """Make a change that puts new controls where the finger is."""
        self._committed = True
        window = self._echo_window = object()

        def close() -> None:
            if self._echo_window is window:
                self._echo_window = None

        self.context.host.after(ECHO, close)
        change()

    def _actor(self, tap: Tap) -> int | None:
        """Who made the tap, if they may move. During beats, a tap skips them."""
        director = self._director
        seat = director.actor(tap.token)
        if director.playback.current:
            self._commit(director.playback.skip)
        elif tap.token is None:
            self._say(self._status(director.scene()))
        return None if seat is None or director.audience.needs_curtain(seat) else seat

    def _allows(self, seat: int, draft: list[str]) -> bool:
        try:
            self._director.try_out(seat, draft)
        except IllegalMove as error:
            reason = self._director.table.explain(error.problems[0], self._director.scene())
            self._say(reason or _("That cannot be played now."))
            return False
        return True

    def on_play(self, tap: Tap) -> None:
        """Play the draft, and with it the tap's move if it has one."""
        seat = self._actor(tap)
        moves = self._director.draft + ([tap.arg] if tap.arg else [])
        if seat is not None and moves and self._allows(seat, moves):
            self._commit(lambda: self._director.confirm(seat, moves))

    def on_draft(self, tap: Tap) -> None:
        self._redraft(tap, self._director.draft)

    def on_redraft(self, tap: Tap) -> None:
        """Put the tap's move in place of the draft's last."""
        self._redraft(tap, self._director.draft[:-1])

    def _redraft(self, tap: Tap, kept: list[str]) -> None:
        seat, draft = self._actor(tap), [*kept, tap.arg]
        if seat is not None and self._allows(seat, draft):
            self._director.draft, self._director.picked = draft, ""
            self._commit(self._refresh)

    def on_pick(self, tap: Tap) -> None:
        director, seat = self._director, self._actor(tap)
        if seat is None:
            return
        director.picked = "" if tap.arg == director.picked else tap.arg
        if director.picked in director.match.legal_moves(seat):
            self._commit(self._refresh)  # a bounce must not confirm it
        else:
            self._refresh()

    def on_point(self, tap: Tap) -> None:
        x, y = map(float, tap.arg.split())
        self._aim(tap, lambda scene: self._director.table.point(scene, x, y))

    def _drag(self, tap: Tap) -> None:
        """Many come a second: only a change is drawn, and no miss is remarked on."""
        director, (x, y) = self._director, map(float, tap.arg.split())
        if director.actor(tap.token) is not None:
            picked = director.table.point(director.scene(), x, y).picked
            if picked != director.picked:
                director.picked, self._remark = picked, ""
                self._refresh()

    def on_nudge(self, tap: Tap) -> None:
        right, down = map(int, tap.arg.split())
        self._aim(tap, lambda scene: self._director.table.nudge(scene, right, down))

    def on_turn(self, tap: Tap) -> None:
        self._aim(tap, self._director.table.turn)

    def _aim(self, tap: Tap, take_aim: Callable[[Scene[Any]], Aim]) -> None:
        director, seat = self._director, self._actor(tap)
        if seat is not None:
            director.picked, missed = take_aim(director.scene())
            if not missed or self._allows(seat, [*director.draft, missed]):
                self._refresh()

    def on_cancel(self, tap: Tap) -> None:
        """One step back: the selection, else the draft's last move."""
        director = self._director
        if director.picked:
            director.picked = ""
        else:
            director.draft = director.draft[:-1]
        self._refresh()

    def on_ask(self, tap: Tap) -> None:
        director = self._director
        if director.playback.current:
            self._commit(director.playback.skip)
        else:
            scene = director.scene()
            self._say(director.table.remark(tap.arg, scene) or self._status(scene))

    def on_curtain(self, tap: Tap) -> None:
        seat = self._director.actor(tap.token)
        if seat is not None:
            self._commit(lambda: self._director.lift_curtain(seat))

    def on_continue(self, tap: Tap) -> None:
        if self._director.playback.current:
            self._commit(self._director.playback.dismiss)

    def on_undo(self, tap: Tap) -> None:
        director = self._director
        if director.draft or director.picked:
            self.on_cancel(tap)
        elif director.can_undo():
            self._commit(director.undo)
        elif not director.can_take_back():
            self._say(words.why_no_undo(director.match.move_count > 0, director.scene()))
        elif director.match.meta.get("taken_back"):
            self._commit(director.take_back)
        else:
            self._open("take-back")

    def on_take_back(self, tap: Tap) -> None:
        self.on_close(tap)
        self._commit(self._director.take_back)

    def on_show(self, tap: Tap) -> None:
        self._open(tap.arg)

    def _open(self, sheet: str) -> None:
        """A sheet has an address of its own, so that the back button closes it."""
        self.context.host.go(f"match={self.match_id}&show={sheet}", replace=bool(self._sheet))
        self._sheet_pushed = self._sheet_pushed or not self._sheet
        self._sheet = sheet
        self.context.redraw()

    def on_close(self, tap: Tap) -> None:
        if self._sheet_pushed:
            self.context.host.back()
        else:
            self.context.host.go(f"match={self.match_id}", replace=True)
        self.follow({})

    def on_download(self, tap: Tap) -> None:
        self.context.host.download(f"sesterce-{self.match_id}.json", self._director.match.to_json())
