"""All that a host and a guest say to each other, as JSON. Any other text is a `BadMessage`.

Set-ups, commands and updates are carried as the texts of `engine.wire`.
"""

from dataclasses import dataclass

from engine.codec import Codec
from engine.wire import read_text, write_text
from ui.live.line import FROM_GUEST, FROM_HOST

_CODEC = Codec()


@dataclass(frozen=True)
class Hello:
    """A guest's first message. The key is random, and lets a host know the device again."""

    name: str
    key: str
    face: str = ""


@dataclass(frozen=True)
class Watch:
    """Open a connection to the referee, in place of the last. Each has a new number."""

    match_id: str
    connection: int
    from_table: bool  # a table plays back the deal; a look back does not


@dataclass(frozen=True)
class Send:
    connection: int
    command: str


@dataclass(frozen=True)
class Stored:
    """The guest has received the finished match."""

    match_id: str


@dataclass(frozen=True)
class Wait:
    """There is no match for this guest to play yet."""

    has_seat: bool


@dataclass(frozen=True)
class Begin:
    match_id: str
    game: str
    setup: str


@dataclass(frozen=True)
class Updates:
    connection: int
    updates: str


@dataclass(frozen=True)
class Missing:
    """The guests' seats whose device does not answer."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Finished:
    """The whole match, now that it has no secret left."""

    save: str


@dataclass(frozen=True)
class Dismiss:
    """The host has turned this guest away, or has ended live play."""


FromGuest = Hello | Watch | Send | Stored
FromHost = Wait | Begin | Updates | Missing | Finished | Dismiss


def write_message(message: FromGuest | FromHost) -> str:
    return write_text(_CODEC, FromGuest | FromHost, message)


def read_from_guest(text: str) -> FromGuest:
    message: FromGuest = read_text(_CODEC, FromGuest, text, FROM_GUEST.message_size)
    return message


def read_from_host(text: str) -> FromHost:
    message: FromHost = read_text(_CODEC, FromHost, text, FROM_HOST.message_size)
    return message


def valid_text(text: str) -> str:
    """The text, stripped, and without the halves of characters that JSON lets through."""
    return text.encode(errors="ignore").decode().strip()
