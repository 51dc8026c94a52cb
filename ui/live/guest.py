"""A guest, as the host's device knows them: their line, and their connection to the referee."""

from collections.abc import Callable, Sequence

from engine.codec import refuse
from engine.errors import BadMessage, Refused
from engine.match_info import MAX_NAME, read_face
from engine.protocol import Connection, Play, Recall, Update
from engine.roles import Role
from engine.wire import read_command
from ui.host import Host
from ui.live.hosted_match import HostedMatch
from ui.live.keys import MAX_KEY
from ui.live.line import FROM_GUEST, Line
from ui.live.messages import (
    Dismiss,
    Finished,
    FromHost,
    Hello,
    Send,
    Stored,
    Updates,
    Wait,
    Watch,
    read_from_guest,
    valid_text,
    write_message,
)
from ui.network import Channel

# In frames, for a request that has the match replayed or makes every device redraw.
_EXTRA_COST = 5
_CLOSING_DELAY = 1000  # milliseconds, for a last message to arrive


class Guest:
    """Passes one device's commands to the referee, and that seat's updates back."""

    def __init__(
        self,
        host: Host,
        channel: Channel,
        on_hello: Callable[["Guest"], None],
        on_change: Callable[[], None],
    ) -> None:
        self.name = self.face = self.key = ""
        self.seat: int | None = None
        self.line = Line(host, channel, FROM_GUEST, self._receive, on_change)
        self._host, self._on_hello = host, on_hello
        self._match: HostedMatch | None = None  # once they have been told of it
        self._connection: Connection | None = None
        self._number = 0  # of that connection
        self._has_the_save = False

    def send(self, message: FromHost) -> None:
        self.line.send(write_message(message))

    def follow(self, match: HostedMatch) -> None:
        """Bring the guest to the table if play has begun and they have a seat. Or they wait."""
        self.disconnect()
        if self.seat is not None and match.is_running:
            self._match, self._has_the_save = match, False
            self.send(match.begin_message())
        else:
            self.send(Wait(has_seat=self.seat is not None))

    def disconnect(self) -> None:
        """Take the guest off the referee's list."""
        if self._connection:
            self._connection.close()
        self._match = self._connection = None

    def dismiss(self) -> None:
        self.disconnect()
        self.send(Dismiss())
        self._host.after(_CLOSING_DELAY, self.line.close)

    def _receive(self, text: str) -> None:
        """Act on a message. Junk cuts the device off; a message that is just late is ignored."""
        try:
            match read_from_guest(text):
                case Hello(name, key, face) if not self.key:
                    self.key = valid_text(key)[:MAX_KEY] or refuse("a key")
                    self.name, self.face = valid_text(name)[:MAX_NAME], read_face(face)
                    self._on_hello(self)
                case Watch(match_id, number, from_table) if (
                    self._match and self._match.id == match_id
                ):
                    self._number = number
                    self._connect(self._match, from_table)
                case Send(number, command) if number == self._number:
                    self._pass_on(command)
                case Stored(match_id) if self._match and self._match.id == match_id:
                    self._match.stored_by.add(self.seat)
        except BadMessage:
            self.line.close()

    def _connect(self, match: HostedMatch, from_table: bool) -> None:
        if self._connection:
            self._connection.close()
        self.line.charge(_EXTRA_COST)
        role = Role("guest", self.seat)
        self._connection = match.connect(role) if from_table else match.referee.connect(role)
        self._connection.on_update(lambda updates: self._tell(match, role, updates))

    def _pass_on(self, text: str) -> None:
        command = read_command(text)
        if not isinstance(command, Play | Recall):
            self.line.charge(_EXTRA_COST)
        if self._match and self._connection:
            try:
                self._connection.send(command)
            except Refused:  # the guest's table waits for an answer: tell it how things stand
                self._connect(self._match, from_table=False)

    def _tell(self, match: HostedMatch, role: Role, updates: Sequence[Update]) -> None:
        self.send(Updates(self._number, match.codec.write(updates)))
        if not updates[0].status.waiting and not self._has_the_save:
            self._has_the_save = True
            self.send(Finished(match.save_for(role)))
