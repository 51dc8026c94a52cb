"""A guest's side of live play: the line to the host, and the match that the host has begun."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from engine.codec import refuse
from engine.match_info import Seat
from ui.host import Host
from ui.live.keys import own_key
from ui.live.line import FROM_HOST, Line
from ui.live.messages import (
    Begin,
    Dismiss,
    Finished,
    FromGuest,
    Hello,
    Missing,
    Stored,
    Updates,
    Wait,
    Watch,
    read_from_host,
    write_message,
)
from ui.live.remote_match import RemoteMatch
from ui.live.troubles import Trouble
from ui.network import Channel
from ui.screen import Context
from ui.tables import TABLES

ADDRESS = "join="  # the guest's screen, whichever it is by now. After a reload it is the scanner.
_TIME_TO_ANSWER = 5000  # milliseconds for which a screen waits for its first updates
_SEATED = "live:seated"  # in the tab's storage, while a match is under way


def has_a_seat_kept(host: Host) -> bool:
    """Whether this tab was in the middle of a live match, even before a reload."""
    return bool(host.tab.read(_SEATED))


class Visit:
    """Follows what the host says, from one pairing until its line closes, match after match."""

    def __init__(self, context: Context, channel: Channel, name: str) -> None:
        self._context = context
        self.match: RemoteMatch | None = None
        self.has_seat = True
        self.missing_seats: tuple[int, ...] = ()
        self.on_change: Callable[[], None] = lambda: None  # set by the screen that shows it
        self._ending = Trouble.LOST
        self._begun: Begin | None = None
        self._is_stalled = False
        self._numbers = count(1)
        self.line = Line(context.host, channel, FROM_HOST, self._receive, lambda: self.on_change())
        profile = context.profiles.find(name)
        self._post(Hello(name, own_key(context.host.device), profile.face if profile else ""))

    @property
    def trouble(self) -> Trouble | None:
        """Why the visit has ended, once it has."""
        return None if self.line.is_open else self._ending

    @property
    def is_answering(self) -> bool:
        """Whether the host can be expected to send a table what it needs."""
        return self.line.is_heard and not self._is_stalled

    def address(self) -> str:
        return ADDRESS if self.line.is_open else ""

    def party(self) -> Sequence[Seat]:
        return ()

    def close(self) -> None:
        self._context.host.tab.remove(_SEATED)
        self.line.close()

    def _post(self, message: FromGuest) -> None:
        self.line.send(write_message(message))
        if isinstance(message, Watch):
            self._context.host.after(_TIME_TO_ANSWER, partial(self._stop_waiting, message))

    def _stop_waiting(self, watch: Watch) -> None:
        """Leave a screen whose first updates have not come, since it takes no taps."""
        if self.match and self.match.is_awaited(watch):
            self._is_stalled = True
            self._show()

    def _end(self, trouble: Trouble) -> None:
        self._ending = trouble
        self.line.close()

    def _guarded(self, work: Callable[[], None]) -> None:
        """Act on what the host sent, and hang up if that fails: a table may not draw it."""
        try:
            work()
        except Exception as error:
            self._context.host.report(f"Refused from the host: {type(error).__name__}")
            self.on_change, self.match = lambda: None, None
            self._end(Trouble.NONSENSE)
            self._show()

    def _receive(self, text: str) -> None:
        self._guarded(partial(self._handle, text))

    def _handle(self, text: str) -> None:
        match read_from_host(text):
            case Wait(has_seat):
                was_playing = self.match is not None
                self.match, self._begun, self.has_seat = None, None, has_seat
                (self._show if was_playing else self.on_change)()
            case Begin(game=game) as begin:
                if game not in TABLES:
                    refuse("a game")
                self._begun = begin
                self._context.host.tab.write(_SEATED, "yes")
                self._context.host.load_parts([game], partial(self._game_arrived, begin))
            case Updates() if self._is_stalled:
                self._is_stalled = False
                self.on_change()
            case Updates() as updates if self.match:
                self.match.receive(updates)
            case Missing(seats):
                self.missing_seats = seats
                self.on_change()
            case Finished(save) if self.match and not self.match.stored_id:
                self.match.stored_id = self._context.matches.receive(save).id
                self._context.host.tab.remove(_SEATED)
                self._post(Stored(self.match.id))
                self.on_change()
            case Dismiss():
                self._context.host.tab.remove(_SEATED)
                self._end(Trouble.DISMISSED)

    def _game_arrived(self, begin: Begin, arrived: bool) -> None:
        def sit_down() -> None:
            self.match, self._is_stalled = RemoteMatch(begin, self._post, self._numbers), False
            self._show()

        if not arrived:
            self._end(Trouble.NO_DOWNLOAD)
        elif begin is self._begun and self.line.is_open:
            self._guarded(sit_down)

    def _show(self) -> None:
        """Go to the guest's screen afresh, from wherever they are."""
        host = self._context.host
        host.go(ADDRESS, replace=host.address()[1].startswith(("join", "scan")))
        self._context.reopen()
