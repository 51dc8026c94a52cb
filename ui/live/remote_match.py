"""A live match on a guest's device: a `RunningMatch` whose referee is at the end of a line."""

from collections.abc import Callable, Iterator

from engine.codec import refuse
from engine.protocol import Command, Connection, Listener, Recall, Update
from engine.wire import UpdateCodec, read_setup, write_command
from ui.live.messages import Begin, FromGuest, Send, Updates, Watch


class RemoteConnection:
    """A `Connection` to the host's referee."""

    def __init__(self, watch: Watch, post: Callable[[FromGuest], None]) -> None:
        self.number = watch.connection
        self._watch, self._post = watch, post
        self._listener: Listener | None = None
        self._is_recalling = self._is_answered = False

    @property
    def is_awaited(self) -> bool:
        """Whether a screen needs the first updates before it can be drawn."""
        return self._listener is not None and not self._is_answered

    def send(self, command: Command) -> None:
        # One `Recall` at a time, or a finger on the timeline would be taken for a flood.
        # Its answer makes the screen ask for whatever it lacks by then.
        if not (self._is_recalling and isinstance(command, Recall)):
            self._is_recalling = isinstance(command, Recall)
            self._post(Send(self.number, write_command(command)))

    def on_update(self, listener: Listener) -> None:
        self._listener = listener
        self._post(self._watch)

    def close(self) -> None:
        self._listener = None

    def deliver(self, updates: list[Update]) -> None:
        self._is_recalling, self._is_answered = False, True
        if self._listener:
            self._listener(updates)


class RemoteMatch:
    """All that it holds is the set-up. Nothing is stored until the host sends the end."""

    def __init__(
        self, begin: Begin, post: Callable[[FromGuest], None], numbers: Iterator[int]
    ) -> None:
        """The game's code must be loaded. `numbers` gives each connection its own."""
        setup = read_setup(begin.setup)
        self.id, self.game, self._players = begin.match_id, setup.edition.game, setup.players
        self.stored_id: str | None = None
        self.news: list[str] = []
        self._codec, self._post, self._numbers = UpdateCodec(setup), post, numbers
        self._connection: RemoteConnection | None = None

    def is_awaited(self, watch: Watch) -> bool:
        connection = self._connection
        return bool(connection and connection.number == watch.connection and connection.is_awaited)

    def connect(self, from_table: bool = True) -> Connection:
        watch = Watch(self.id, next(self._numbers), from_table)
        self._connection = RemoteConnection(watch, self._post)
        return self._connection

    def receive(self, message: Updates) -> None:
        if self._connection and self._connection.number == message.connection:
            updates = [*self._codec.read(message.updates)]
            if not all(map(self._fits, updates)):
                refuse("this match's seats")
            self._connection.deliver(updates)

    def _fits(self, update: Update) -> bool:
        status, seats = update.status, range(self._players)
        named = {*status.waiting, *status.winners, *update.movers, update.seat or 0}
        return len(update.info.seats) == len(status.scores) == len(seats) and named <= {*seats}

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        """A table does not start this match, hold its bots back, or stop it."""

    def resume_bots(self) -> None:
        pass

    def leave(self) -> None:
        pass
