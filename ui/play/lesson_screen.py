"""A lesson at the real table: each step lets one control work, and says why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ui.host import Tap
from ui.i18n import _, local
from ui.play.frame import Actions, Beacons, Offer, StatusLine
from ui.play.running_match import LocalMatch
from ui.play.table_screen import TableContext, TableScreen
from ui.screen import Context
from ui.sounds import REFUSAL, WIN
from ui.store.lesson_progress import Bookmark, Progress, read_progress, write_progress
from ui.store.lessons import Step, load_lesson
from ui.tables.input import read_selection
from ui.tables.scene import AnyScene

_AT_THE_BOARD = ("point", "nudge")
_MOVING = ("play", "draft", "redraft", "pick", "cancel", "turn", "undo", "hint", "list", "choose")


class ChapterRow(NamedTuple):
    """A chapter, as the page shows it."""

    number: int  # from 1
    title: str
    steps: int
    is_finished: bool


@dataclass(frozen=True)
class LessonContext(TableContext):
    """What `lesson.html` is given."""

    chapters: Sequence[ChapterRow]
    chapter: ChapterRow | None  # None once the steps are over
    ended: ChapterRow | None  # the one whose end is being cheered
    step: int  # in the chapter, from 1
    reminder: str  # after a wrong tap


def _reminder(step: Step) -> str:
    return _("Tap what has a ring round it.") if step.tap else _("Tap the arrow to go on.")


class LessonScreen(TableScreen):
    """A guided first match. It opens at the start of the chapter that the learner had reached."""

    template = "play/lesson.html"
    can_look_back = False

    def __init__(self, context: Context, game: str, fragment: dict[str, str]) -> None:
        lesson = load_lesson(game)
        finished, bookmark = read_progress(context.host.device, game)
        ids = [chapter.id for chapter in lesson.chapters]
        first = ids.index(bookmark.id) if bookmark and bookmark.id in ids else 0
        running = LocalMatch(context, lesson.skipping(first))
        super().__init__(context, running, ("learn", game), fragment)
        self._chapters = lesson.chapters
        self._chapter = first  # its index
        self._done = 0  # steps, in this chapter
        self._finished = finished
        self._has_ended_chapter = False  # until its sheet is dismissed
        self._cheer_is_due = False
        self._wrong_taps = 0

    def enter(self) -> None:
        super().enter()
        self.context.host.wake_bots()

    def actions(self) -> Actions:
        return {**super().actions(), "next": self._next, "chapter": self._open_chapter}

    def embed_address(self) -> str:
        return f"embed=lesson&of={self.game}"

    def _step(self) -> Step | None:
        is_over = self._chapter == len(self._chapters)
        return None if is_over else self._chapters[self._chapter].steps[self._done]

    def _shown_sheet(self) -> str:
        """A chapter's end waits until the rival's answer has been seen."""
        if self._has_ended_chapter and self.model.open_token() is not None:
            return "chapter-end"
        return super()._shown_sheet()

    def _continue(self, tap: Tap) -> None:
        if self._shown_sheet() == "chapter-end":
            self._has_ended_chapter = False
            self.refresh()
        else:
            super()._continue(tap)

    def refresh(self) -> None:
        super().refresh()
        if self._cheer_is_due and self._shown_sheet() == "chapter-end":
            self._cheer_is_due = False
            self.context.play(WIN)

    def status_line(self, scene: AnyScene) -> StatusLine:
        step = self._step()
        if step is None or self.model.is_playing_back or self._has_ended_chapter:
            return super().status_line(scene)
        offer = None if step.tap else Offer("next", "next", _("Next"))
        beacons = Beacons(step.tap or "next", step.look)
        return StatusLine(local(step.text), "learn", offer, beacons, self._wrong_taps)

    def template_context(self) -> LessonContext:
        step = self._step()
        rows = [
            ChapterRow(number, local(each.title), len(each.steps), each.id in self._finished)
            for number, each in enumerate(self._chapters, 1)
        ]
        return LessonContext(
            **vars(super().template_context()),
            chapters=rows,
            chapter=rows[self._chapter] if step else None,
            ended=rows[self._chapter - 1] if self._has_ended_chapter else None,
            step=self._done + 1,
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
            self.context.play(REFUSAL)
            self.context.host.announce(_reminder(step) + " " + local(step.text))
            self.context.redraw()
        else:
            super().tap(tap)

    def _finish_step(self) -> None:
        self._done += 1
        self.remark, self._wrong_taps = "", 0
        chapter = self._chapters[self._chapter]
        if self._done == len(chapter.steps):
            self._finished |= {chapter.id}
            self._chapter, self._done = self._chapter + 1, 0
            self._has_ended_chapter = self._cheer_is_due = True
            self._remember(self._chapter)

    def _remember(self, index: int) -> None:
        """Store the chapter to go on with. Past the last there is none."""
        bookmark = None
        if index < len(self._chapters):
            bookmark = Bookmark(self._chapters[index].id, index + 1, self._chapters[index].title)
        write_progress(self.context.host.device, self.game, Progress(self._finished, bookmark))

    def _open_chapter(self, tap: Tap) -> None:
        self._remember(int(tap.arg) - 1)
        self.close_sheet()
        self.context.reopen()

    def _next(self, _tap: Tap) -> None:
        step = self._step()
        if step and not step.tap:
            self._finish_step()
            self.refresh()
