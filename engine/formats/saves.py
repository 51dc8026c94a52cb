"""The save format: how a match began and its moves, never a position."""

import json
import re
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from engine.errors import BadArgument, BadEdition, BadSave, problem, require_choice
from engine.formats.edition_files import load_edition_of
from engine.formats.setup import make_setup
from engine.game import AnyGame, Setup
from engine.games import load_game
from engine.integers import plain_int
from engine.rng import seed_or_fresh

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_MOVES = 30_000
MAX_DEPTH = 20
_NOT_A_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_FIELDS: dict[str, tuple[type, ...]] = {
    "game": (str,),
    "revision": (int,),
    "edition": (str, dict),
    "players": (int,),
    "first": (int,),
    "options": (dict,),
    "seed": (int,),
    "moves": (list,),
    "meta": (dict,),
}


@dataclass(frozen=True)
class Save:
    game: AnyGame
    setup: Setup[Any]
    seed: int
    moves: list[tuple[int, str]]
    meta: dict[str, Any]


def write_save(save: Save) -> str:
    """The save as text. `BadSave` refuses one that `read_save` would."""
    setup = save.setup
    edition = setup.edition
    fields = {
        "format": FORMAT,
        "game": save.game.id,
        "revision": setup.revision,
        "edition": edition.name if edition.source is None else {"toml": edition.source},
        "players": setup.players,
        "first": setup.first,
        "options": dict(setup.options),
        "seed": save.seed,
        "moves": save.moves,
        "meta": save.meta,
    }
    return write_fields(fields)


def write_fields(fields: dict[str, Any]) -> str:
    """A save's fields as strict JSON, within the limits that `read_fields` sets."""
    if not isinstance(fields["meta"], dict):
        raise BadSave(problem("damaged_field", key="meta"))
    if len(fields["moves"]) > MAX_MOVES:
        raise BadSave(problem("too_many_moves", given=len(fields["moves"]), most=MAX_MOVES))
    try:
        _refuse_deep_nesting(fields["meta"], MAX_DEPTH - 1)
        text = write_json(fields)
    except TypeError as error:
        raise BadSave(problem("meta_is_not_json", detail=str(error))) from None
    if len(text) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(text), most=MAX_BYTES))
    return text


def write_json(value: object) -> str:
    """Compact JSON. NaN and the infinities, which JSON lacks, are written as null."""
    try:
        text = json.dumps(value, separators=(",", ":"), default=_as_int)
    except ValueError as error:  # a number with too many digits
        raise BadSave(problem("meta_is_not_json", detail=str(error))) from None
    if "NaN" in text or "Infinity" in text:
        return json.dumps(json.loads(text, parse_constant=lambda _: None), separators=(",", ":"))
    return text


def _as_int(value: object) -> int:
    """What `json` is to write for a value that it does not know: only an integer will do."""
    if type(number := plain_int(value)) is not int:
        raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
    return number


def _refuse_deep_nesting(value: object, levels: int) -> None:
    """Refuse lists and dicts that nest past these levels, as one that holds itself does."""
    if isinstance(value, dict | list | tuple):
        if not levels:
            raise BadSave(problem("nested_too_deeply", most=MAX_DEPTH))
        for item in value.values() if isinstance(value, dict) else value:
            _refuse_deep_nesting(item, levels - 1)


def read_save(data: str | bytes) -> Save:
    """Read a save, and check everything but the legality of the moves, which takes a replay."""
    fields = read_fields(data)
    try:
        game = load_game(fields["game"])
        if fields["revision"] > game.revision:
            raise BadSave(problem("saved_by_a_newer_release", key="revision"))
        require_choice(fields["revision"], range(1, game.revision + 1), "unknown_revision")
        seed = seed_or_fresh(fields["seed"])
        edition = fields["edition"]
        if isinstance(edition, dict):
            if not isinstance(edition.get("toml"), str):
                raise BadSave(problem("damaged_field", key="edition"))
            edition = load_edition_of(game.id, edition["toml"].encode(errors="replace"))
        setup = make_setup(
            game, fields["players"], seed, fields["options"], fields["first"], edition
        )
    except (BadArgument, BadEdition) as error:
        raise BadSave(*error.problems) from None
    moves = [_move(number, entry) for number, entry in enumerate(fields["moves"], 1)]
    return Save(game, replace(setup, revision=fields["revision"]), seed, moves, fields["meta"])


def read_json(data: str | bytes, most_bytes: int, most_depth: int = MAX_DEPTH) -> Any:
    """Parse JSON in any of its encodings, within these limits. NaN is accepted."""
    if not isinstance(data, str | bytes | bytearray):
        raise BadSave(problem("save_must_be_text_or_bytes", given=type(data).__name__))
    if len(data) > most_bytes:
        raise BadSave(problem("file_too_large", bytes=len(data), most=most_bytes))
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        # Checked first: in WebAssembly, too deep a recursion in the parser ends Python itself.
        brackets = _NOT_A_BRACKET.sub("", text)
        too_deep = any(map(most_depth.__lt__, accumulate(map(_STEPS.__getitem__, brackets))))
        fields = None if too_deep else json.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise BadSave(problem("not_valid_json", detail=str(error))) from None
    if too_deep:
        raise BadSave(problem("nested_too_deeply", most=MAX_DEPTH))
    return fields


def check_format(given: object, newest: int) -> None:
    """Refuse a format number that is damaged, or newer than this release reads."""
    if type(given) is not int or given < 1:
        raise BadSave(problem("damaged_field", key="format"))
    if given > newest:
        raise BadSave(problem("saved_by_a_newer_release", key="format"))


def read_fields(data: str | bytes) -> dict[str, Any]:
    """A save's fields, each of the right type. Enough to list it without loading its game."""
    fields = read_json(data, MAX_BYTES)
    if not isinstance(fields, dict) or not {"format", "game"} <= fields.keys():
        raise BadSave(problem("not_a_saved_match"))
    check_format(fields["format"], FORMAT)
    for key, kinds in _FIELDS.items():
        if type(fields.get(key)) not in kinds:
            raise BadSave(problem("damaged_field" if key in fields else "missing_field", key=key))
    if len(fields["moves"]) > MAX_MOVES:
        raise BadSave(problem("too_many_moves", given=len(fields["moves"]), most=MAX_MOVES))
    return fields


def _move(number: int, entry: object) -> tuple[int, str]:
    match entry:
        case [int(seat), str(move)]:
            return seat, move
    raise BadSave(problem("damaged_move", number=number, given=entry))
