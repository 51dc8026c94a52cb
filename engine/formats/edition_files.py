"""Editions from files: the built-in ones, and those that people bring."""

import pkgutil
from functools import cache
from typing import Any, NamedTuple

from engine import games
from engine.edition import Edition, Fields, Section
from engine.errors import BadEdition, Problem, problem, require_choice
from engine.formats.loose_toml import read_toml
from engine.game import AnyGame
from engine.games import GAMES, load_game

FORMAT = 1
MAX_BYTES = 500_000

# The mistakes of a box that is being corrected: each value is valid, but not all of them together.
_OF_A_DRAFT = {
    "albums_cannot_be_won",
    "cells_cannot_be_reached",
    "large_cell_must_be_one_rectangle",
    "no_way_from_the_village_to_the_palace",
    "starting_album_is_never_revealed",
    "too_few_bonuses",
    "too_few_cards",
    "too_few_starting_albums",
    "too_few_tiles",
    "too_many_cards",
}


class Reading(NamedTuple):
    """All that one reading of a file finds."""

    edition: Edition  # playable only if there are no problems
    problems: list[Problem]
    fields: Fields

    @property
    def faults(self) -> list[Problem]:
        """The mistakes that not even a draft may have, since its cards could not be drawn."""
        return [found for found in self.problems if not self._suits_a_draft(found)]

    def _suits_a_draft(self, mistake: Problem) -> bool:
        key = mistake.values["key"]
        if mistake.code == "repeated_value":
            return "[" not in key and not key.endswith(".id")
        if mistake.code == "wrong_length" and (listed := self.fields.get(key)):
            can_grow = listed.kind == "tables" and len(listed.length) > 1
            return can_grow and 0 < mistake.values["given"] < listed.length[0]
        return mistake.code in _OF_A_DRAFT


def load_edition(data: bytes) -> Edition:
    """Read an edition's TOML file. `BadEdition` lists its mistakes."""
    return load_edition_of(None, data)


def load_edition_of(game: str | None, data: bytes) -> Edition:
    """Read a file of this game. Another's is refused without its code, which a page may lack."""
    if not isinstance(data, bytes | bytearray):
        raise BadEdition(problem("edition_must_be_given_as_bytes", given=type(data).__name__))
    if len(data) > MAX_BYTES:
        raise BadEdition(problem("file_too_large", bytes=len(data), most=MAX_BYTES))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadEdition(problem("file_must_be_saved_as_utf8", line=line)) from None
    return _read(text, game, source=text)


def read_draft(game: str, text: str) -> Reading:
    """Read a file that may not be playable yet. `BadEdition` refuses any other kind of mistake."""
    if (size := len(text.encode(errors="replace"))) > MAX_BYTES:
        raise BadEdition(problem("file_too_large", bytes=size, most=MAX_BYTES))
    reading = read_table(read_toml(text), game, text)
    if reading.faults:
        raise BadEdition(*reading.faults)
    return reading


def built_in_edition(game: AnyGame, name: str | None = None) -> Edition:
    files = dict(game.editions)
    if name is None:
        name = next(iter(files))
    require_choice(name, files, "unknown_edition")
    return _built_in(game.id, files[name])


def built_in_text(game: AnyGame) -> str:
    """The default edition's file."""
    return _text(game.id, game.editions[0][1])


def _text(game: str, file: str) -> str:
    data = pkgutil.get_data(f"{games.__name__}.{game}", file)
    assert data is not None
    return data.decode()


@cache
def _built_in(game: str, file: str) -> Edition:
    return _read(_text(game, file), game, source=None)


def _read(text: str, wanted: str | None, source: str | None) -> Edition:
    edition, problems, _fields = read_table(read_toml(text), wanted, source)
    if problems:
        raise BadEdition(*problems)
    return edition


def read_table(table: dict[str, Any], wanted: str | None, source: str | None) -> Reading:
    """Read a parsed file as far as its mistakes allow. `BadEdition` if its game is in doubt."""
    problems: list[Problem] = []
    file = Section(table, "", problems)
    if not (file.has("format") or file.has("game")):
        raise BadEdition(problem("not_an_edition"))
    file.integer("format", 1, FORMAT)
    if problems and problems[-1].code == "out_of_range":  # its keys may mean something else
        raise BadEdition(*problems)
    game = file.word("game", list(GAMES))
    if not game:
        raise BadEdition(*problems)
    if wanted and game != wanted:
        raise BadEdition(problem("edition_of_another_game", given=game, choices=[wanted]))
    header = Edition(game, file.string("name"), source)
    edition: Edition = load_game(game).read_edition(header, file)
    file.report_unknown_keys()
    return Reading(edition, problems, file.fields)
