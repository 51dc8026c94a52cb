"""Editions' files as an owner would edit them."""

import json
import re

from engine.formats.edition_files import built_in_text
from engine.games import load_game


def edited_file(game, *changes):
    """The standard file, with the first of each old text replaced outside its comments."""
    text = re.sub(r"(?m)^#(fr)?( .*)?\n", "", built_in_text(load_game(game)))
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def file_of(table):
    return "".join(f"{json.dumps(key)} = {_toml(value)}\n" for key, value in table.items()).encode()


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def with_notes(game, note):
    """The standard file, with every card's, tile's and album's power replaced by a note."""
    power = r"(?m)^(effect = .*(\nsteps = .*)?|(power|frees|ability|rule) = .*)"
    return re.sub(power, lambda _: f"note = {_toml(note)}", edited_file(game).decode()).encode()
