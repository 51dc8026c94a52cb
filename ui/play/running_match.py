"""A match that a table can connect to, and the kind that runs on this device."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from engine.protocol import Connection, Status
from engine.referee import Referee
from engine.roles import BOTS, DEVICE, Role
from ui.host import Host
from ui.play.bot_players import BotPlayers
from ui.screen import Context
from ui.tables import load_table

if TYPE_CHECKING:
    from ui.store.lessons import Lesson


class RunningMatch(Protocol):
    """What a table's screen needs of a match, wherever its referee is."""

    game: str
    stored_id: str | None  # its id in this device's store, if it is there
    news: list[str]  # for the table to show until it has been read

    def connect(self) -> Connection:
        """Open a table's connection."""

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        """Let the match go on, now that a table listens. Bots move only while it is idle."""

    def resume_bots(self) -> None:
        """Hear that the table may have become idle."""

    def leave(self) -> None:
        """Hear that the table has closed."""


class LocalMatch:
    """A referee and its bots on this device, for as long as their table is shown."""

    def __init__(self, context: Context, source: "str | Lesson", steady_pause: int = 0) -> None:
        """Open a stored match by its id, or begin a lesson's, which is never saved."""
        self._context, self._left = context, False
        self.unseen: int | None = None  # the number of the first move to play back
        self.stored_id = source if isinstance(source, str) else None
        match = context.matches.open(source) if isinstance(source, str) else source.match()
        self.game: str = match.view(None).setup.edition.game

        def save() -> None:
            if self.stored_id and not context.matches.save(match):  # another tab wrote first
                context.host.after(0, lambda: None if self._left else context.reopen())

        self.referee = Referee(
            match,
            first_token=context.host.now() + 1,
            never_forced=load_table(self.game).never_forced,
            save=save,
            on_move=partial(publish_move, context.host, self.game),
        )
        script: Iterable[str] = () if isinstance(source, str) else source.replies
        self._table_is_idle: Callable[[], bool] = lambda: False
        connection = self.referee.connect(BOTS)
        self._bots = BotPlayers(
            context.host, connection, lambda: self._table_is_idle(), script, steady_pause
        )
        self.news = self._bots.failures

    def connect(self, role: Role = DEVICE) -> Connection:
        """Connect a table. It plays back the deal, or a last move whose sheet may be unread."""
        referee, status = self.referee, self.referee.status
        again = not status.ply or referee.last_move_had(load_table(self.game).modal_events)
        unseen, self.unseen = self.unseen, None
        if unseen is None and again and status.waiting:
            unseen = status.ply
        return referee.connect(role, unseen)

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        self._table_is_idle = table_is_idle
        publish(self._context.host, "ready", self.game, self.referee.status)
        self.referee.start()
        self._bots.start()

    def resume_bots(self) -> None:
        self._bots.move()

    def leave(self) -> None:
        self._left = True
        self._bots.stop()


def publish_move(host: Host, game: str, status: Status) -> None:
    publish(host, "move", game, status)
    if not status.waiting:
        publish(host, "end", game, status)


def publish(host: Host, kind: str, game: str, status: Status) -> None:
    """Tell the page that embeds this one what a spectator knows."""
    detail = {
        "game": game,
        "moves": status.ply,
        "waitingFor": [*status.waiting],
        "scores": [*status.scores],
        "winners": [*status.winners],
    }
    host.publish(kind, detail)
