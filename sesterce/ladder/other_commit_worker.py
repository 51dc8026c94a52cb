"""Answers each line of JSON with a move of `hard`, from the engine in a given folder."""

import json
import sys
from time import process_time


def main(folder: str) -> None:
    sys.path.insert(0, folder)
    from engine.bots.levels import Bot
    from engine.match import Match

    match, opened = None, None
    for line in sys.stdin:
        setup, played, seat, seed, effort = json.loads(line)
        if match is None or setup != opened or len(match.moves) > len(played):
            match, opened = Match(setup[0], setup[1], setup[2], setup[3], first=0), setup
        for mover, move in played[len(match.moves) :]:
            match.play(mover, move)
        bot = Bot(setup[0], "hard", seed, effort=effort)
        view, moves, start = match.view(seat), match.legal_moves(seat), process_time()
        print(json.dumps([bot.choose(view, moves), process_time() - start]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
