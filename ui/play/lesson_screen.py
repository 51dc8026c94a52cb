"""A lesson at the real table: each step lets one control work, and says why."""

from typing import Any

from ui.host import Tap
from ui.i18n import _, local
from ui.play.frame import Beacons, Offer
from ui.play.lesson import Step, load_lesson
from ui.play.table_screen import TableScreen
from ui.screen import Context
from ui.tables.input import read_selection

_AT_THE_BOARD = ("point", "nudge")
_MOVING = ("play", "draft", "redraft", "pick", "cancel", "turn", "undo", "hint", "list", "choose")


def _nudge(step: Step) -> str:
    return _("Tap what is ringed in blue.") if step.tap else _("Tap the arrow to go on.")


class LessonScreen(TableScreen):
    template = "play/lesson.html"

    def __init__(self, context: Context, game: str, fragment: dict[str, str]) -> None:
        lesson = load_lesson(game)
        super().__init__(context, lesson.match(), ("learn", game), fragment, lesson.replies)
        self.match_id = None
        self._steps = lesson.steps
        self._done = 0
        self._slips = 0

    def enter(self) -> None:
        self.director.start()
        self.context.host.wake_bots()

    def save(self) -> None:
        """A lesson is not among the saved matches: it starts afresh each time."""

    def _step(self) -> Step | None:
        return next(iter(self._steps[self._done :]), None)

    def amend(self, values: dict[str, Any]) -> None:
        step = self._step()
        values |= {
            "step": step and self._done + 1,
            "steps": len(self._steps),
            "nudge": _nudge(step) if step and self._slips else "",
        }
        if step and not self.director.playback.current:
            values |= {
                "status": self.remark or local(step.text),
                "remark": values["remark"] or self._slips,
                "coaching": "learn",
                "beacons": Beacons(step.tap or "next", step.look),
                "offer": None if step.tap else Offer("next", "next", _("Next")),
            }

    def tap(self, tap: Tap) -> None:
        step = self._step()
        if step is None or self.director.playback.current:
            super().tap(tap)
        elif tap.act == "drag" or self.composing.is_echo(tap):
            return
        elif step.picks and (tap.id == step.tap or tap.act in _AT_THE_BOARD):
            self._advance()
            self.director.picked = read_selection(self.table.selection_type, step.picks)
            self.refresh()
        elif step.tap and tap.id == step.tap:
            self._advance()
            super().tap(tap)
        elif tap.act in _MOVING + _AT_THE_BOARD:
            self.remark, self._slips = "", self._slips + 1
            self.context.play("refusal")
            self.context.host.announce(_nudge(step) + " " + local(step.text))
            self.context.redraw()
        else:
            super().tap(tap)

    def _advance(self) -> None:
        self._done += 1
        self.remark, self._slips = "", 0

    def on_next(self, tap: Tap) -> None:
        step = self._step()
        if step and not step.tap:
            self._advance()
            self.composing.commit(self.refresh)
