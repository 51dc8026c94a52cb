"""A guest's screens before the table: scan, give a name, show the reply, wait for the host."""

from typing import Any

from engine.match_info import MAX_NAME
from ui.host import Tap
from ui.i18n import _
from ui.live.code_screen import CodeScreen
from ui.live.codes import Code
from ui.live.pairing import Reply
from ui.live.troubles import Trouble
from ui.live.visit import ADDRESS, Visit
from ui.network import Channel
from ui.screen import Context, Screen
from ui.store.writing import write

_NAME = "live:name"  # the one last given, to offer again


class JoinScreen(CodeScreen):
    template = "live/join.html"
    reads = "join"

    def __init__(self, context: Context, packed: str, trouble: Trouble | None = None) -> None:
        """`packed` is the invitation that the address held, if any."""
        super().__init__(context, front_camera=False)
        self.trouble, self._packed = trouble, packed
        self._name = context.host.device.read(_NAME) or ""
        self._invitation: Code | None = None
        self._reply: Reply | None = None

    def title(self) -> str:
        return _("Join a live match")

    def enter(self) -> None:
        if self._packed:
            self.read(f"join={self._packed}")
        elif self.trouble is None:
            self.start_camera()
        self.context.redraw()

    def leave(self) -> None:
        super().leave()
        self._drop_reply()

    def own_code(self) -> str:
        return self._reply.code if self._reply and not self._reply.trouble else ""

    def values(self) -> dict[str, Any]:
        return super().values() | {
            "step": "reply" if self._reply else "name" if self._invitation else "scan",
            "name": self._name,
            "longest_name": MAX_NAME,
            "failure": self._reply and self._reply.trouble,
        }

    def use(self, code: Code) -> None:
        self._invitation = code
        self.stop_camera()

    def on_name(self, tap: Tap) -> None:
        self._name = tap.value.strip()[:MAX_NAME]

    def on_join(self, _tap: Tap) -> None:
        if self._invitation:
            self._drop_reply()
            write(self.context.host.device, _NAME, self._name)
            self._reply = Reply(self.network, self._invitation, self.context.redraw, self._opened)
            self.context.redraw()

    def on_scan_again(self, tap: Tap) -> None:
        self._drop_reply()
        self._invitation = None
        self.on_camera(tap)

    def _drop_reply(self) -> None:
        if self._reply:
            self._reply.cancel()
        self._reply = None

    def _opened(self, channel: Channel) -> None:
        if self.context.live:
            self.context.live.close()
        self.context.live = Visit(self.context, channel, self._name)
        self.context.navigate(ADDRESS, replace=True)


class WaitingScreen(Screen):
    """A guest is paired, but the host has not begun a match for them, or does not answer."""

    template = "live/waiting.html"

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self._visit = visit

    def title(self) -> str:
        return _("Join a live match")

    @property
    def state(self) -> str:
        return "playing"  # which keeps the screen on

    def values(self) -> dict[str, Any]:
        return {"has_seat": self._visit.has_seat, "is_answering": self._visit.is_answering}

    def enter(self) -> None:
        self._visit.on_change = self.context.reopen  # as this screen, or as the one now due
        super().enter()

    def leave(self) -> None:
        self._visit.on_change = lambda: None

    def on_leave(self, _tap: Tap) -> None:
        leave_live_play(self.context)


def leave_live_play(context: Context) -> None:
    session, context.live = context.live, None
    context.navigate("", replace=True)
    if session:
        session.close()
