"""A match played by link: the table, and the sending and receiving of turns."""

from dataclasses import dataclass

from engine.errors import Refused
from engine.protocol import LinkTurn, NoteSent
from ui.host import Tap
from ui.i18n import _
from ui.play.frame import Actions, Offer, StatusLine
from ui.play.running_match import RunningMatch
from ui.play.table_screen import TableContext, TableScreen
from ui.problems import explain
from ui.screen import Context
from ui.store.link_play import pasted_link
from ui.tables.scene import AnyScene


@dataclass(frozen=True)
class LinkContext(TableContext):
    """What `link.html` is given."""

    turn: LinkTurn
    link: str  # while its sheet is open
    copied: bool
    pasted: str
    paste_error: str


class LinkScreen(TableScreen):
    """The screen of a match in which a seat is far away."""

    template = "play/link.html"

    def __init__(self, context: Context, running: RunningMatch, fragment: dict[str, str]) -> None:
        super().__init__(context, running, ("match", fragment["match"]), fragment)
        self._id = fragment["match"]
        self._links: dict[int, str] = {}  # by ply, since making one takes a replay
        self._copied = False
        self._pasted = self._paste_error = ""

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "send": self._send,
            "paste": self._paste,
            "open_link": self._open_link,
        }

    @property
    def _turn(self) -> LinkTurn:
        assert self.model.latest.link
        return self.model.latest.link

    def status_line(self, scene: AnyScene) -> StatusLine:
        line, turn = super().status_line(scene), self._turn
        if not turn.is_due or self.model.is_playing_back:
            return line
        if turn.is_sent:
            return line._replace(offer=Offer("send", "send", _("Send again"), urgent=False))
        if turn.recipient is not None:
            name = scene.players[turn.recipient].name
            line = line._replace(words=_("{name} needs your link.", name=name))
        return line._replace(offer=Offer("send", "send", _("Send my turn")))

    def template_context(self) -> LinkContext:
        # The browser's history can name the sheet when the latest moves may still be undone.
        is_sending = self.sheet == "send" and self._turn.is_sent
        return LinkContext(
            **vars(super().template_context()),
            turn=self._turn,
            link=self._link() if is_sending else "",
            copied=self._copied,
            pasted=self._pasted,
            paste_error=self._paste_error,
        )

    def _link(self) -> str:
        ply = self.model.status.ply
        if ply not in self._links:
            self._links[ply] = self.context.matches.link(self._id)
        return self._links[ply]

    def _send(self, _tap: Tap) -> None:
        self.model.connection.send(NoteSent())
        self._copied, self._links = False, {}
        self.open_sheet("send")
        self.context.host.share(self._link(), self._on_copied)

    def _on_copied(self) -> None:
        self._copied = True
        self.context.redraw()

    def _paste(self, tap: Tap) -> None:
        self._pasted, self._paste_error = tap.value, ""

    def _open_link(self, _tap: Tap) -> None:
        """Open what was pasted. If it is no link, the player stays at this table."""
        try:
            packed = pasted_link(self._pasted)
        except Refused as error:
            self._paste_error = explain(error.problems[0])
            self.context.redraw()
        else:
            self.context.navigate(f"link={packed}", replace=True)
