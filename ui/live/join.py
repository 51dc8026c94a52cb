"""A guest's screen for pairing: scan the invitation, give a name, show the reply."""

from typing import Any

from engine.match_info import MAX_NAME
from ui.host import Tap
from ui.i18n import _
from ui.live.code_screen import CodeScreen
from ui.live.codes import Code
from ui.live.pairing import Reply
from ui.live.troubles import Trouble
from ui.live.visit import ADDRESS, Visit, has_a_seat_kept
from ui.network import Channel
from ui.screen import Context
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
        live = context.live
        self._silent_visit = live if isinstance(live, Visit) and not live.line.is_heard else None

    def title(self) -> str:
        return _("Join a live match")

    def enter(self) -> None:
        if self._silent_visit:
            self._silent_visit.on_change = self._return_if_healed
        if self._packed:
            self.read(f"join={self._packed}")
        elif self.trouble is None:
            self.start_camera()
        self.context.redraw()

    def leave(self) -> None:
        super().leave()
        if self._silent_visit:
            self._silent_visit.on_change = lambda: None
        self._drop_reply()

    def own_code(self) -> str:
        return self._reply.code if self._reply and not self._reply.trouble else ""

    def values(self) -> dict[str, Any]:
        return super().values() | {
            "step": "reply" if self._reply else "name" if self._invitation else "scan",
            "name": self._name,
            "has_seat": has_a_seat_kept(self.context.host),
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

    def _return_if_healed(self) -> None:
        """Go back to the match if its host answers again: they then have no invitation to show."""
        if self._silent_visit and self._silent_visit.line.is_heard:
            self.context.navigate(ADDRESS, replace=True)

    def _drop_reply(self) -> None:
        if self._reply:
            self._reply.cancel()
        self._reply = None

    def _opened(self, channel: Channel) -> None:
        if self.context.live:
            self.context.live.close()
        self.context.live = Visit(self.context, channel, self._name)
        self.context.navigate(ADDRESS, replace=True)
