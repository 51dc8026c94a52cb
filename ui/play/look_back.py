"""Looking back: the table as it was at any line of the log, from a seat that may be seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.events import Event
from engine.history import Beat
from engine.protocol import Connection, Recall, Update
from ui.address import parameters
from ui.host import Tap
from ui.i18n import _
from ui.play import words
from ui.play.frame import Actions, FrameContext, FramedScreen, StatusLine
from ui.play.log import lines
from ui.screen import Context
from ui.tables import load_cover
from ui.tables.scene import AnyScene, Scene
from ui.tables.table import players_at

_MOVING = ("play", "draft", "redraft", "pick", "point", "cancel")


@dataclass(frozen=True)
class LookBackContext(FrameContext):
    """What `look_back.html` is given."""

    cursor: int
    last: int
    ply: int
    is_under_way: bool
    no_secrets: bool  # any seat's view may be shown


class LookBackScreen(FramedScreen):
    """Steps through a match's past. Like a table, it has only what the referee tells it."""

    template = "play/look_back.html"

    def __init__(
        self,
        context: Context,
        game: str,
        connection: Connection,
        fragment: dict[str, str],
        from_table: bool,
    ) -> None:
        super().__init__(context, game, ("review", fragment["review"]), fragment)
        self.match_id = fragment["review"]
        self.viewer: int | None = None
        self.cursor = 0
        self.plies: list[int] = []  # at each place of the cursor
        self._connection, self._fragment, self._from_table = connection, fragment, from_table
        self._now: dict[int | None, Update] = {}  # as the match stood when the screen opened
        self._lines: list[int] = []  # the places in the log that the cursor stops at
        self._beats: dict[tuple[int | None, int], Sequence[Beat]] = {}  # by viewer and move

    @property
    def is_ready(self) -> bool:
        return bool(self._now)

    @property
    def now(self) -> Update:
        return self._now[self.viewer]

    @property
    def no_secrets(self) -> bool:
        return self.now.info.open_hands

    @property
    def state(self) -> str:
        return "playing" if self.now.status.waiting else "over"

    @property
    def moves(self) -> int:
        return self.now.status.ply

    def enter(self) -> None:
        self._connection.on_update(self._receive)

    def leave(self) -> None:
        super().leave()
        self._connection.close()

    def _receive(self, updates: Sequence[Update]) -> None:
        if not self._now:
            self._begin(updates)
        elif updates[0].log is not None:  # in live play, another device has changed the past
            cursor = self.cursor
            self._beats.clear()
            self._begin(updates)
            self.cursor = min(cursor, len(self._lines))
        for update in updates:
            if update.recalled:
                self._beats[update.seat, update.recalled[0].event.move] = update.recalled
        self.refresh()

    def _begin(self, updates: Sequence[Update]) -> None:
        self._now = {update.seat: update for update in updates}
        alone = updates[0].info.only_person_here
        self.viewer = alone if alone in self._now else updates[0].seat
        if self.no_secrets:
            self.viewer = self._seat_named(self._fragment.get("seat", ""), self.viewer)
        scene = self.scene_of(self.now.view, self.now.log or ())
        self._lines = [line.number for line in lines(self.table, scene, range(len(scene.log)))]
        self.plies = [scene.log[line].move for line in self._lines] + [self.now.status.ply]
        self.cursor = self._place_named(self._fragment.get("line", ""))

    def _seat_named(self, text: str, otherwise: int | None) -> int | None:
        return next((seat for seat in self._now if str(seat) == text), otherwise)

    def _place_named(self, line: str) -> int:
        places = (place for place, number in enumerate(self._lines) if str(number) == line)
        return next(places, len(self._lines))

    def scene_of(self, view: Any, log: Sequence[Event], beat: Event | None = None) -> AnyScene:
        players = players_at(load_cover(self.game), self.now.info.seats)
        return Scene(view, players, self.now.status.scores, log, beat, lone_human=view.seat)

    def _missing_move(self) -> int | None:
        """The move at the cursor, if the referee has still to be asked for its beats."""
        is_past, move = self.cursor < len(self._lines), self.plies[self.cursor]
        return move if is_past and (self.viewer, move) not in self._beats else None

    def shown(self) -> tuple[AnyScene, StatusLine]:
        now, viewer, log = self.now, self.viewer, self.now.log or ()
        if self.cursor == len(self._lines) or self._missing_move() is not None:
            scene = self.scene_of(now.view, log)
            if viewer is None or not now.status.waiting:
                return scene, StatusLine(words.status(self.table, scene, now.status.winners))
            name = scene.players[viewer].name
            return scene, StatusLine(_("The table now, as {name} sees it.", name=name))
        log, move = log[: self._lines[self.cursor] + 1], self.plies[self.cursor]
        beat = self._beats[viewer, move][sum(event.move == move for event in log) - 1]
        scene = self.scene_of(beat.view, log, beat.event)
        return scene, StatusLine(words.tell(self.table, beat.event, scene))

    def shown_ply(self) -> int:
        return self.plies[self.cursor]

    def template_context(self) -> LookBackContext:
        return LookBackContext(
            **vars(self.frame_context(*self.shown(), self.sheet)),
            cursor=self.cursor,
            last=len(self._lines),
            ply=self.shown_ply(),
            is_under_way=bool(self.now.status.waiting),
            no_secrets=self.no_secrets,
        )

    def refresh(self) -> None:
        if (move := self._missing_move()) is not None:
            self._connection.send(Recall(self.viewer, move))
            return
        drawn = self.template_context()
        self.context.draw(vars(drawn))
        self.context.host.announce(drawn.status.words)

    def actions(self) -> Actions:
        return {
            **self.sheet_actions(),
            **dict.fromkeys(_MOVING, self.refuse_move),
            "step": lambda tap: self.go_to(self.cursor + int(tap.arg)),
            "seek": lambda tap: self.go_to(int(tap.value)),
            "look_back": self._go_to_line,
            "seen_by": self._change_viewer,
            "return": self._return_to_table,
        }

    def tap(self, tap: Tap) -> None:
        self.remark = ""
        super().tap(tap)

    def refuse_move(self, _tap: Tap) -> None:
        self.say(_("You are looking at an earlier move. Go back to the match to play."))

    def go_to(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), len(self._lines))
        self.refresh()

    def _go_to_line(self, tap: Tap) -> None:
        self.close_sheet()
        self.go_to(self._place_named(parameters(tap.arg)["line"]))

    def _change_viewer(self, tap: Tap) -> None:
        if self.no_secrets:
            self.viewer = self._seat_named(tap.value, None)
            self.go_to(self.cursor)

    def _return_to_table(self, _tap: Tap) -> None:
        if self._from_table:
            self.context.host.back()
        else:
            self.context.navigate(f"match={self.match_id}", replace=True)
