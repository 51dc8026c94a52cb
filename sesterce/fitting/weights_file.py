"""Writes a game's `bot/weights.py`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from engine import games


def write_weights(game: str, names: Sequence[str], weights: Mapping[int, Sequence[float]]) -> None:
    lines = [
        f'"""Written by `python -m sesterce.fitting {game}`. Refit them when a feature changes."""',
        "",
        f"PLAYERS = {tuple(weights)}",
        "WEIGHTS = {",
        *(
            f'    "{name}": {tuple(round(column[row], 4) for column in weights.values())},'
            for row, name in enumerate(names)
        ),
        "}",
    ]
    target = Path(games.__file__).with_name(game) / "bot/weights.py"
    target.write_text("\n".join(lines) + "\n", "utf-8")
