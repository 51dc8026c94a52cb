"""A lesson at the real table: each step lets one control work, and says why."""

from dataclasses import dataclass

from ui.host import Tap
from ui.i18n import _, local
from ui.play.frame import Actions, Beacons, Offer, StatusLine
from ui.play.running_match import LocalMatch
from ui.play.table_screen import TableContext, TableScreen
from ui.screen import Context
from ui.store.lessons import Step, load_lesson
from ui.tables.input import read_selection
from ui.tables.scene import AnyScene

_AT_THE_BOARD = ("point", "nudge")
_MOVING = ("play", "draft", "redraft", "pick", "cancel", "turn", "undo", "hint", "list", "choose")


@dataclass(frozen=True)
class LessonContext(TableContext):
    """What `lesson.html` is given."""

    step: int  # from 1; 0 once the steps are over
    steps: int
    reminder: str  # after a wrong tap


def _reminder(step: Step) -> str:
    return _("Tap what is ringed in blue.") if step.tap else _("Tap the arrow to go on.")


class LessonScreen(TableScreen):
    """A guided first match. It is not saved, and starts afresh each time."""

    template = "play/lesson.html"
    can_look_back = False

    def __init__(self, context: Context, game: str, fragment: dict[str, str]) -> None:
        lesson = load_lesson(game)
        super().__init__(context, LocalMatch(context, lesson), ("learn", game), fragment)
        self._steps = lesson.steps
        self._done = 0
        self._wrong_taps = 0

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def actions(self) -> Actions:
        return {**super().actions(), "next": self._next}

    def _step(self) -> Step | None:
        return next(iter(self._steps[self._done :]), None)

    def status_line(self, scene: AnyScene) -> StatusLine:
        step = self._step()
        if step is None or self.model.is_playing_back:
            return super().status_line(scene)
        offer = None if step.tap else Offer("next", "next", _("Next"))
        beacons = Beacons(step.tap or "next", step.look)
        return StatusLine(local(step.text), "learn", offer, beacons, self._wrong_taps)

    def template_context(self) -> LessonContext:
        step = self._step()
        return LessonContext(
            **vars(super().template_context()),
            step=self._done + 1 if step else 0,
            steps=len(self._steps),
            reminder=_reminder(step) if step and self._wrong_taps else "",
        )

    def tap(self, tap: Tap) -> None:
        step, model = self._step(), self.model
        if step is None or model.is_playing_back:
            super().tap(tap)
        elif tap.act == "drag":
            return
        elif step.picks and (tap.id == step.tap or tap.act in _AT_THE_BOARD):
            self._finish_step()
            model.draft = model.draft.selecting(
                read_selection(self.table.selection_type, step.picks)
            )
            self.refresh()
        elif step.tap and tap.id == step.tap:
            self._finish_step()
            super().tap(tap)
        elif tap.act in _MOVING + _AT_THE_BOARD:
            self.remark, self._wrong_taps = "", self._wrong_taps + 1
            self.context.play("refusal")
            self.context.host.announce(_reminder(step) + " " + local(step.text))
            self.context.redraw()
        else:
            super().tap(tap)

    def _finish_step(self) -> None:
        self._done += 1
        self.remark, self._wrong_taps = "", 0

    def _next(self, _tap: Tap) -> None:
        step = self._step()
        if step and not step.tap:
            self._finish_step()
            self.refresh()
