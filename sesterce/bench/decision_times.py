"""How long each level takes to answer. Also run in Pyodide, so it imports the engine alone."""

import json
import pickle
import sys
from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import Any

Decision = tuple[Any, list[str]]  # a view and its moves


def seconds_to_choose(level: str, decisions: Sequence[Decision]) -> list[float]:
    from engine.bots.levels import make_bot

    seconds = []
    for view, moves in decisions:
        bot, start = make_bot(view.setup.edition.game, level, 1), process_time()
        bot.choose(view, moves)
        seconds.append(process_time() - start)
    return seconds


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/project")
    print(
        json.dumps(seconds_to_choose("hard", pickle.loads(Path("/given/decisions").read_bytes())))
    )
