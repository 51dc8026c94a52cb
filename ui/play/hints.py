"""A move laid out on the table, one tap from being made: the coach's, or one from the list."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine.protocol import NoteHint
from ui import worker_tasks
from ui.host import Host
from ui.i18n import _
from ui.play.draft import Draft
from ui.play.model import TableModel
from ui.tables import load_guide

COACH = "hard"
COACH_SEED = 0  # so that a hint follows from the player's view alone


class Suggestion(NamedTuple):
    """What the status line says of a move, and the id of the control that makes it."""

    words: str
    control: str


class Hints:
    """Asks the coach, and keeps its suggestion for as long as the table does not change."""

    def __init__(
        self,
        host: Host,
        model: TableModel,
        on_change: Callable[[], None],
        on_failure: Callable[[], None],
    ) -> None:
        self._host, self._model = host, model
        self._on_change, self._on_failure = on_change, on_failure
        self._suggestion: Suggestion | None = None
        self._made_at: object = None

    @property
    def suggestion(self) -> Suggestion | None:
        if self._suggestion and self._made_at != self._table_state():
            self._suggestion = None
        return self._suggestion

    def drop(self) -> None:
        self._suggestion = None

    def draft_can_go_on(self, seat: int) -> bool:
        """Whether a move can be added to the draft in this turn."""
        model = self._model
        tried, before = model.try_out(seat, model.draft), model.try_out(seat, Draft())
        return bool(tried.next_moves) and tried.view.turns == before.view.turns

    def would_show_secrets(self, seat: int) -> bool:
        """Whether the seat knows more than what is on show, which a hint would draw on."""
        own, shown = (self._model.try_out(seat, Draft(), as_own).view for as_own in (True, False))
        return replace(own, seat=shown.seat) != shown

    def ask(self, seat: int) -> None:
        model = self._model
        tried = model.try_out(seat, model.draft, as_own=True)
        thinking = self._suggest(Suggestion(_("Thinking…"), ""))

        def receive(reply: worker_tasks.Reply) -> None:
            if self.suggestion is not thinking:
                return
            if reply.failure:
                self.drop()
                self._on_failure()
            else:
                self.lay_out(reply.value)
                model.connection.send(NoteHint(seat))

        question = COACH, COACH_SEED, tried.view, [*tried.next_moves]
        worker_tasks.ask(self._host, model.game, receive, worker_tasks.choose, *question)

    def lay_out(self, move: str) -> None:
        model, guide = self._model, load_guide(self._model.game)
        scene = replace(model.scene(), selection=None)
        staging = guide.staging(scene, move)
        draft = model.draft.then((move,)) if staging.drafted else model.draft
        model.draft = draft.selecting(staging.selection)
        self._suggest(Suggestion(guide.meaning(scene, move).sentence, staging.control))

    def _suggest(self, suggestion: Suggestion) -> Suggestion:
        self._suggestion, self._made_at = suggestion, self._table_state()
        self._on_change()
        return suggestion

    def _table_state(self) -> object:
        model = self._model
        return model.open_token(), model.hot_seat.viewer, model.draft
