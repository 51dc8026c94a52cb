"""The referee's clients, and the delivery of their updates in order."""

from collections import deque
from collections.abc import Callable, Sequence

from engine.protocol import Command, Listener, Update
from engine.roles import Role


class LocalConnection:
    """A `Connection` to a referee in the same process. A refused command raises `Refused`."""

    def __init__(
        self,
        role: Role,
        handle: Callable[["LocalConnection", Command], None],
        welcome: Callable[["LocalConnection"], None],
    ) -> None:
        self.role = role
        self.listener: Listener | None = None
        self._handle = handle
        self._welcome = welcome

    def send(self, command: Command) -> None:
        self._handle(self, command)

    def on_update(self, listener: Listener) -> None:
        self.listener = listener
        self._welcome(self)

    def close(self) -> None:
        self.listener = None


class Clients:
    """The open connections. A listener may send a command; its updates then wait their turn."""

    def __init__(self) -> None:
        self._connections: list[LocalConnection] = []
        self._outbox: deque[tuple[LocalConnection, Sequence[Update]]] = deque()
        self._delivering = False

    def add(self, connection: LocalConnection) -> None:
        # Guests come first, to draw while this device does. The bots come last, since they wait
        # while a table has something to show.
        self._connections = sorted([*self.listening(), connection], key=_rank)

    def listening(self) -> list[LocalConnection]:
        return [connection for connection in self._connections if connection.listener]

    def deliver(self, messages: Sequence[tuple[LocalConnection, Sequence[Update]]]) -> None:
        self._outbox += messages
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._outbox:
                connection, updates = self._outbox.popleft()
                if connection.listener:
                    connection.listener(updates)
        finally:
            self._delivering = False


def _rank(connection: LocalConnection) -> int:
    return {"guest": 0, "bots": 2}.get(connection.role.kind, 1)
