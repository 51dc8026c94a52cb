"""The "Try this box" panel, which any screen can hold. Its matches are played in the worker."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots.trial import Result
from engine.edition import Edition
from ui import worker_tasks
from ui.screen import Context
from ui.screens.trial.findings import Finding, findings


class Shown(NamedTuple):
    """What `panel.html` is given, as `trial`."""

    is_running: bool = False
    done: float = 0  # from 0 to 1
    findings: Sequence[Finding] = ()
    has_failed: bool = False


class TrialPanel:
    """Runs one trial at a time, and redraws the screen as it goes."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._source: str | None = None  # of the edition that is tried
        self._shown = Shown()
        self._results: list[Result] = []  # once it is over

    def shown_for(self, edition: Edition) -> Shown:
        """The panel for this edition. A trial of any other is dropped."""
        if edition.source != self._source:
            self.stop()
        if self._results:  # worded at each redraw, since the language may change
            return Shown(findings=findings(edition.game, self._results))
        return self._shown

    def toggle(self, edition: Edition) -> None:
        """Start a trial, or stop the one that is running."""
        was_running = self.shown_for(edition).is_running
        self.stop()
        if not was_running:
            self._source, self._shown = edition.source, Shown(is_running=True)
            self._play_on(edition.game, edition)

    def stop(self) -> None:
        """Drop the trial. The worker is free again within a second."""
        self._shown, self._results = Shown(), []

    def _play_on(self, game: str, trial: Edition | str) -> None:
        asked_while = self._shown

        def answered(reply: worker_tasks.Reply) -> None:
            if self._shown is not asked_while:
                return
            if reply.failure:
                self._shown = Shown(has_failed=True)
            elif (progress := worker_tasks.TrialProgress(*reply.value)).done < 1:
                self._shown = Shown(is_running=True, done=progress.done)
                self._play_on(game, progress.paused)
            else:
                self._shown = Shown()
                self._results = [Result(*fields) for fields in progress.results]
            self._context.redraw()

        worker_tasks.ask(self._context.host, game, answered, worker_tasks.advance_trial, trial)
