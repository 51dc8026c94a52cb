"""The screen that says why something could not be done, and offers a way on."""

from typing import Any

from engine.errors import Refused
from ui.host import Tap
from ui.i18n import _
from ui.problems import explain
from ui.screen import Context, Screen


class NoticeScreen(Screen):
    template = "screens/notice.html"

    def __init__(self, context: Context, error: Refused | None, match_id: str | None) -> None:
        """`error` is what was refused. With none, the fault is our own."""
        super().__init__(context)
        self._error = error
        self.match_id = match_id
        self._save = context.matches.text(match_id) if match_id else None

    @property
    def state(self) -> str:
        return "error"

    def title(self) -> str:
        return _("This cannot be opened") if self._error else _("Something went wrong")

    def values(self) -> dict[str, Any]:
        if self._error:
            reasons = [explain(problem) for problem in self._error.problems]
        elif self._save:
            reasons = [_("The fault is ours. Your match is saved up to its last move.")]
        else:
            reasons = [_("The fault is ours. Your saved matches are safe.")]
        return {
            "heading": self.title(),
            "reasons": reasons,
            "has_save": self._save is not None,
            "can_retry": self._error is None or self._error.code == "no_download",
        }

    def on_download(self, tap: Tap) -> None:
        if self.match_id and self.context.matches.text(self.match_id) is not None:
            self.context.host.download(*self.context.matches.export(self.match_id))

    def on_retry(self, tap: Tap) -> None:
        self.context.host.reload()
