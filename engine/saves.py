"""The save format: how a match began and its moves, never a position."""

import json
from dataclasses import dataclass, replace
from typing import Any

from engine.editions import load_edition
from engine.errors import BadArgument, BadEdition, BadSave, problem, require_choice
from engine.game import AnyGame, Setup
from engine.games import load_game
from engine.rng import seed_or_fresh
from engine.setup import make_setup

FORMAT = 1
MAX_BYTES = 2_000_000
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
    return json.dumps(fields, separators=(",", ":"))


def read_save(data: str | bytes) -> Save:
    """Check everything but the legality of the moves, which takes a replay."""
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
            edition = load_edition(edition["toml"].encode(errors="replace"))
        setup = make_setup(
            game, fields["players"], seed, fields["options"], fields["first"], edition
        )
    except (BadArgument, BadEdition) as error:
        raise BadSave(*error.problems) from None
    moves = [_move(number, entry) for number, entry in enumerate(fields["moves"], 1)]
    return Save(game, replace(setup, revision=fields["revision"]), seed, moves, fields["meta"])


def read_fields(data: str | bytes) -> dict[str, Any]:
    """A save's fields, each of the right type. Enough to list it without loading its game."""
    if not isinstance(data, str | bytes | bytearray):
        raise BadSave(problem("save_must_be_text_or_bytes", given=type(data).__name__))
    if len(data) > MAX_BYTES:
        raise BadSave(problem("file_too_large", bytes=len(data), most=MAX_BYTES))
    try:
        fields = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except (ValueError, RecursionError) as error:
        raise BadSave(problem("not_valid_json", detail=str(error))) from None
    if not isinstance(fields, dict) or not {"format", "game"} <= fields.keys():
        raise BadSave(problem("not_a_saved_match"))
    if type(fields["format"]) is not int or fields["format"] < 1:
        raise BadSave(problem("damaged_field", key="format"))
    if fields["format"] > FORMAT:
        raise BadSave(problem("saved_by_a_newer_release", key="format"))
    for key, kinds in _FIELDS.items():
        if type(fields.get(key)) not in kinds:
            raise BadSave(problem("damaged_field" if key in fields else "missing_field", key=key))
    return fields


def _move(number: int, entry: object) -> tuple[int, str]:
    match entry:
        case [int(seat), str(move)]:
            return seat, move
    raise BadSave(problem("damaged_move", number=number, given=entry))
