"""A live match on its host's device. Unlike a `LocalMatch`, it runs whatever the screen shows."""

from collections.abc import Callable
from dataclasses import replace

from engine.formats.saves import read_fields, write_fields
from engine.match_info import MatchInfo
from engine.protocol import Command, Connection
from engine.roles import DEVICE, Role
from engine.wire import UpdateCodec, write_setup
from ui.live.keys import SeatKeys
from ui.live.messages import Begin
from ui.play.running_match import LocalMatch
from ui.screen import Context
from ui.store.link_play import meta_of

BOT_PAUSE = 1500  # milliseconds; longer than a bot thinks, except on a slow device


class HostedMatch:
    """The referee and the bots. To the host's table it is a `RunningMatch`."""

    def __init__(self, context: Context, match_id: str, reopen: Callable[[], None]) -> None:
        """`reopen` is called if another tab has changed the stored match."""
        self._matches = context.matches
        own_context = replace(context, reopen=reopen)
        self._local = LocalMatch(own_context, match_id, steady_pause=BOT_PAUSE)
        self.id, self.game, self.news = match_id, self._local.game, self._local.news
        self.stored_id: str | None = match_id
        self.referee = self._local.referee
        self.keys = SeatKeys(context.host.device, match_id)
        self.codec = UpdateCodec(self.referee.setup)
        self.stored_by: set[int | None] = set()  # the seats whose guest has the finished match
        self.is_running = False
        self.is_under_way = self.referee.status.ply > 0  # as a resumed match is, before it runs

    @property
    def info(self) -> MatchInfo:
        return self.referee.info

    def run(self) -> None:
        """Let play begin. The bots wait for no table, since each has a pace of its own."""
        self.is_running = self.is_under_way = True
        self._local.start(table_is_idle=lambda: True)

    def close(self) -> None:
        self._local.leave()

    def send_as_host(self, command: Command) -> None:
        self.referee.connect(DEVICE).send(command)

    def begin_message(self) -> Begin:
        return Begin(self.id, self.game, write_setup(self.referee.setup))

    def save_for(self, role: Role) -> str:
        """The finished match as a guest keeps it: with their own seat as the human's."""
        info = role.info_for(self.info).with_device(stand_in_moves=self.info.device.stand_in_moves)
        return write_fields(
            read_fields(self._matches.text(self.id) or "") | {"meta": meta_of(info)}
        )

    def connect(self, role: Role = DEVICE) -> Connection:
        return self._local.connect(role)

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        """A table does not start this match, hold its bots back, or stop it."""

    def resume_bots(self) -> None:
        pass

    def leave(self) -> None:
        pass
