"""Commands and updates as JSON text, and back. Any other text is refused with `BadMessage`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.codec import Codec, Form, refuse, remembering
from engine.errors import BadMessage, Refused, require_choice
from engine.events import Event, LimitReached
from engine.formats.edition_files import load_edition_of
from engine.formats.saves import read_json
from engine.formats.setup import make_setup
from engine.game import OptionValue, Setup, View
from engine.games import load_game
from engine.protocol import Command, Update

MAX_COMMAND = 8_000  # characters
MAX_UPDATES = 4_000_000
MAX_SETUP = 3_000_000  # an owner's edition is in it
MAX_NUMBER = 100_000  # in a view or an event: a table may draw that many of something
_CODEC = Codec()


@dataclass(frozen=True)
class _SetupFields:
    game: str
    revision: int
    players: int
    first: int
    options: tuple[tuple[str, OptionValue], ...]
    edition: str
    toml: str | None


def write_setup(setup: Setup[Any]) -> str:
    """Write a match's set-up. It is sent once, since it is far larger than a view."""
    edition = setup.edition
    agreed = setup.revision, setup.players, setup.first, setup.options
    fields = _SetupFields(edition.game, *agreed, edition.name, edition.source)
    return write_text(_CODEC, _SetupFields, fields)


def read_setup(text: str) -> Setup[Any]:
    """Read a set-up. Its game's code must be loaded."""
    fields: _SetupFields = read_text(_CODEC, _SetupFields, text, MAX_SETUP)
    try:
        game = load_game(fields.game)
        require_choice(fields.revision, range(1, game.revision + 1), "unknown_revision")
        own = fields.toml and load_edition_of(game.id, fields.toml.encode(errors="replace"))
        options = dict(fields.options)
        setup = make_setup(game, fields.players, 0, options, fields.first, own or fields.edition)
    except Refused as error:
        raise BadMessage(*error.problems) from None
    return replace(setup, revision=fields.revision)


def write_command(command: Command) -> str:
    return write_text(_CODEC, Command, command)


def read_command(text: str) -> Command:
    command: Command = read_text(_CODEC, Command, text, MAX_COMMAND)
    return command


class UpdateCodec:
    """Writes and reads the updates of one match, whose set-up both sides have."""

    def __init__(self, setup: Setup[Any]) -> None:
        game = load_game(setup.edition.game)
        known = Form(lambda _setup: None, lambda data: setup if data is None else refuse("null"))
        parts = Codec({Setup: known, int: Form(lambda number: number, _small_number)})
        kinds: list[type[Event]] = [*game.event_types, LimitReached]
        events = parts.tagged({kind.code: kind for kind in kinds})
        # Every beat has a view, and most of each is as it was in the one before.
        self._codec = Codec({View: parts.record(game.view_type, remembering), Event: events})

    def write(self, updates: Sequence[Update]) -> str:
        return write_text(self._codec, Sequence[Update], updates)

    def read(self, text: str) -> Sequence[Update]:
        updates: Sequence[Update] = read_text(self._codec, Sequence[Update], text, MAX_UPDATES)
        return updates or refuse("an update")


def _small_number(data: Any) -> int:
    return data if type(data) is int and abs(data) <= MAX_NUMBER else refuse("a small number")


def write_text(codec: Codec, kind: Any, value: Any) -> str:
    """Write a value of this type as JSON."""
    return json.dumps(codec.encode(kind, value), separators=(",", ":"))


def read_text(codec: Codec, kind: Any, text: str, longest: int) -> Any:
    """Read a value of this type from JSON of a limited length, or raise `BadMessage`."""
    try:
        data = read_json(text, longest)
    except Refused as error:
        raise BadMessage(*error.problems) from None
    return codec.decode(kind, data)
