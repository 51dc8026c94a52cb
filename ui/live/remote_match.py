"""A live match on a guest's device: a `RunningMatch` whose referee is at the end of a line."""

from collections.abc import Callable, Iterator

from engine.codec import refuse
from engine.protocol import Command, Connection, Listener, Recall, Update
from engine.wire import UpdateCodec, read_setup, write_command
from ui.live.messages import Begin, FromGuest, Send, Updates, Watch


def _repeats(command: Command, earlier: Command) -> bool:
    # Any two `Recall`s count, or a finger on the timeline would be taken for a flood.
    # The answer to the first makes the screen ask for whatever it lacks by then.
    return command == earlier or (isinstance(command, Recall) and isinstance(earlier, Recall))


class RemoteConnection:
    """A `Connection` to the host's referee."""

    def __init__(self, watch: Watch, post: Callable[[FromGuest], None]) -> None:
        self.number = watch.connection
        self._watch, self._post = watch, post
        self._listener: Listener | None = None
        self._is_answered = False
        self._unanswered: list[Command] = []  # sent since the last updates

    @property
    def is_awaited(self) -> bool:
        """Whether a screen needs the first updates before it can be drawn."""
        return self._listener is not None and not self._is_answered

    def send(self, command: Command) -> None:
        """Send a command, unless it repeats one that is still on its way.

        Otherwise, impatient taps on Undo during an outage would each undo a move.
        """
        if not any(_repeats(command, earlier) for earlier in self._unanswered):
            self._unanswered.append(command)
            self._post(Send(self.number, write_command(command)))

    def on_update(self, listener: Listener) -> None:
        self._listener = listener
        self._post(self._watch)

    def close(self) -> None:
        self._listener = None

    def deliver(self, updates: list[Update]) -> None:
        self._unanswered, self._is_answered = [], True
        if self._listener:
            self._listener(updates)


class RemoteMatch:
    """Connects a guest's screens to the host's referee. Of the match it holds only the set-up."""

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
