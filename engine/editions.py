"""Editions from files: the built-in ones, and those that people bring."""

import pkgutil
import tomllib
from functools import cache

from engine.edition import Edition, Section
from engine.errors import BadEdition, problem, require_choice
from engine.game import AnyGame
from engine.games import GAMES, load_game

FORMAT = 1
MAX_BYTES = 500_000


def load_edition(data: bytes) -> Edition:
    """Read an edition's TOML file. `BadEdition` lists its mistakes."""
    if not isinstance(data, bytes | bytearray):
        raise BadEdition(problem("edition_must_be_given_as_bytes", given=type(data).__name__))
    if len(data) > MAX_BYTES:
        raise BadEdition(problem("file_too_large", bytes=len(data), most=MAX_BYTES))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadEdition(problem("file_must_be_saved_as_utf8", line=line)) from None
    return _read(text, source=text)


def built_in_edition(game: AnyGame, name: str | None = None) -> Edition:
    files = dict(game.editions)
    if name is None:
        name = next(iter(files))
    require_choice(name, files, "unknown_edition")
    return _built_in(game.id, files[name])


@cache
def _built_in(game: str, file: str) -> Edition:
    data = pkgutil.get_data(f"engine.games.{game}", file)
    assert data is not None
    return _read(data.decode(), source=None)


def _read(text: str, source: str | None) -> Edition:
    try:
        file = Section(tomllib.loads(text), "", [])
    except (ValueError, RecursionError) as error:
        raise BadEdition(problem("not_valid_toml", detail=str(error))) from None
    file.integer("format", 1, FORMAT)
    game = file.word("game", list(GAMES))
    if file.problems:
        raise BadEdition(*file.problems)
    edition: Edition = load_game(game).read_edition(
        Edition(game, file.string("name"), source), file
    )
    file.report_unknown_keys()
    if file.problems:
        raise BadEdition(*file.problems)
    return edition
