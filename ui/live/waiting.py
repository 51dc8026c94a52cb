"""A guest's screen between pairing and the table, and the way out of live play."""

from typing import Any

from ui.host import Tap
from ui.i18n import _
from ui.live.visit import Visit
from ui.screen import Context, Screen


class WaitingScreen(Screen):
    """A guest is paired, but the host has not begun a match for them, or does not answer."""

    template = "live/waiting.html"

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self._visit = visit
        self._is_leaving = False

    def title(self) -> str:
        return _("Join a live match")

    @property
    def state(self) -> str:
        return "playing"  # which keeps the screen on

    def values(self) -> dict[str, Any]:
        return {
            "has_seat": self._visit.has_seat,
            "is_answering": self._visit.is_answering,
            "is_leaving": self._is_leaving,
        }

    def enter(self) -> None:
        self._visit.on_change = self.context.reopen  # as this screen, or as the one now due
        super().enter()

    def leave(self) -> None:
        self._visit.on_change = lambda: None

    def on_ask_to_leave(self, _tap: Tap) -> None:
        self._is_leaving = True
        self.context.redraw()

    def on_close(self, _tap: Tap) -> None:
        self._is_leaving = False
        self.context.redraw()

    def on_leave(self, _tap: Tap) -> None:
        leave_live_play(self.context)


def leave_live_play(context: Context) -> None:
    session, context.live = context.live, None
    context.navigate("", replace=True)
    if session:
        session.close()
