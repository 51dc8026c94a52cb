"""What the engine makes of the stored matches and of a few seeds. Also run in Pyodide."""

import json
import sys
from pathlib import Path


def report(root):
    from engine.bots.arena import play_out
    from engine.games import GAMES
    from engine.match import Match
    from tests.stored import outcome

    saves = [
        path for path in sorted(root.glob("tests/saves/*.json")) if ".outcome" not in path.name
    ]
    bots = {}
    for game in GAMES:
        match = Match(game, 3, seed=2**53 - 1)
        play_out(match, ["easy", "normal", "easy"])
        bots[game] = [list(move) for move in match.moves]
    return {"saves": {path.name: outcome(path) for path in saves}, "bots": bots}


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/project")
    print(json.dumps([sys.platform, report(Path("/project"))]))
