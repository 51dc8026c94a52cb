"""Editions from files: the built-in ones, and those that people bring."""

import pkgutil
from functools import cache

from engine import games
from engine.edition import Edition, Section
from engine.errors import BadEdition, Problem, problem, require_choice
from engine.formats.loose_toml import read_toml
from engine.game import AnyGame
from engine.games import GAMES, load_game

FORMAT = 1
MAX_BYTES = 500_000


def load_edition(data: bytes) -> Edition:
    """Read an edition's TOML file. `BadEdition` lists its mistakes."""
    return load_edition_of(None, data)


def load_edition_of(game: str | None, data: bytes) -> Edition:
    """Another game's is refused before that game's code is imported, which a page may not have."""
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
    problems: list[Problem] = []
    file = Section(read_toml(text), "", problems)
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
    if problems:
        raise BadEdition(*problems)
    return edition
