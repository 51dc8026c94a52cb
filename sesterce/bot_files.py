"""Loads a bot from a plain Python file, named as `my_bot.py:Factory`."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import cast

from engine.bots.arena import Player
from engine.errors import BadArgument, problem, require_choice


def is_bot_file(name: str) -> bool:
    return any(part.lower().endswith(".py") for part in (name, name.rpartition(":")[0]))


def _split(name: str) -> tuple[Path, str]:
    """The file, and the factory's name if one is given."""
    file, _, factory = (name, "", "") if name.lower().endswith(".py") else name.rpartition(":")
    return Path(file).expanduser().resolve(), factory


def factory_in_file(game: str, name: str) -> Callable[[str, int], Player]:
    """The factory that `name` points to. Without a `games`, it is taken to play any game."""
    file, wanted = _split(name)
    if not file.is_file():
        raise BadArgument(problem("no_such_file", given=str(file)))
    module = _run(file)
    if not callable(factory := getattr(module, wanted, None)):
        own = [
            k for k, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        choices = [f"{file.name}:{key}" for key in own if callable(getattr(module, key))]
        raise BadArgument(problem("name_the_bots_factory", given=name, choices=choices))
    require_choice(game, getattr(factory, "games", [game]), "bot_does_not_play_this_game", bot=name)
    return cast("Callable[[str, int], Player]", factory)


@cache
def _run(file: Path) -> ModuleType:
    """Run the file once in this process. As a script can, it may import the files beside it."""
    # A name that no import can ask for, so that a `random.py` replaces nothing.
    name = "bot file " + str(file).replace(".", "_")
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_file_location(name, file, loader=loader)
    assert spec is not None
    sys.path.insert(0, str(file.parent))
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def line_at_fault(name: str, error: BaseException) -> str:
    """` at line 12`, if the bot is a file and the error passed through it. Otherwise nothing."""
    if not is_bot_file(name):
        return ""
    file = str(_split(name)[0])
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
    return f" at line {lines[-1]}" if lines else ""
