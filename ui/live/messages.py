"""All that a host and a guest say to each other, as JSON. Any other text is a `BadMessage`.

Set-ups, commands and updates are carried as the texts of `engine.wire`.
"""

import json
from dataclasses import dataclass
from typing import Any

from engine.codec import Codec
from engine.errors import BadMessage, Refused
from engine.formats.saves import read_json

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


FromGuest = Hello | Watch | Send
FromHost = Wait | Begin | Updates | Missing | Finished | Dismiss


def write_message(message: FromGuest | FromHost) -> str:
    return json.dumps(_CODEC.encode(FromGuest | FromHost, message), separators=(",", ":"))


def read_from_guest(text: str) -> FromGuest:
    message: FromGuest = _read(FromGuest, text)
    return message


def read_from_host(text: str) -> FromHost:
    message: FromHost = _read(FromHost, text)
    return message


def printable(name: str) -> str:
    """A name from another device, without the halves of characters that JSON lets through."""
    return name.encode(errors="ignore").decode().strip()


def _read(kind: Any, text: str) -> Any:
    try:
        data = read_json(text, len(text))  # a `Line` has limited its size
    except Refused as error:
        raise BadMessage(*error.problems) from None
    return _CODEC.decode(kind, data)
