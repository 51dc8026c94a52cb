"""What a stored match must always give. This file also runs in Pyodide.

`python -m tests.stored FILE` records a new save's outcome beside it.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from engine.match import Match


def outcome(path):
    match = Match.from_json(path.read_bytes())
    trail = [match.at(n).scores() for n in range(0, len(match.moves), 25)]
    return {
        "moves": len(match.moves),
        "ended_by": match.ended_by,
        "scores": match.scores(),
        "winners": match.winners(),
        "scores_on_the_way": sha256(json.dumps(trail).encode()).hexdigest()[:16],
    }


if __name__ == "__main__":
    for save in map(Path, sys.argv[1:]):
        save.with_suffix(".outcome.json").write_text(json.dumps(outcome(save)) + "\n")
