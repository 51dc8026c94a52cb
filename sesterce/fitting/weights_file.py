"""Writes a game's `bot/weights.py`."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from engine import games
from sesterce.fitting.learner import Learner


def feature_names(game: str) -> dict[str, tuple[str, ...]]:
    """The fields that each kind of network reads."""
    bot = f"{games.__name__}.{game}.bot"
    return {
        "seat": import_module(f"{bot}.features").SeatFeatures._fields,
        "move": import_module(f"{bot}.candidates").MoveFeatures._fields,
    }


def weights_text(game: str, learners: Mapping[str, Learner]) -> str:
    """The lines that `engine.network.read_curves` reads, from a learner for each table size."""
    names = feature_names(game)
    return "".join(
        f"{size}-{kind} {name} {value} {' '.join(map(str, row))}\n"
        for size, learner in learners.items()
        for kind, model in (("seat", learner.seats), ("move", learner.moves))
        for name, curve in zip(names[kind], model.curves(), strict=True)
        for value, row in curve.items()
    )


def write_weights(game: str, text: str, options: str) -> None:
    heading = f'"""Written by:\n\npython -m sesterce.fitting {game} {options}\n"""'
    target = Path(games.__file__).with_name(game) / "bot/weights.py"
    target.write_text(f'{heading}\n\nWEIGHTS = """\n{text}"""  # noqa: E501\n', "utf-8")
