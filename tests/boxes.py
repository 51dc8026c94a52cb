"""Editions' files as an owner would edit them."""

import re

from engine.editions import built_in_text
from engine.games import load_game


def edited_file(game, *changes):
    """The standard file, with the first of each old text replaced outside its comments."""
    text = re.sub(r"(?m)^#(fr)?( .*)?\n", "", built_in_text(load_game(game)))
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()
