"""What a rival with each taste likes to play."""

from collections.abc import Sequence

from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.moves import DRAW, HERD, RESCUE, SEARCH, SWAP, TEAM, read
from engine.games.cleocatra.view import CleocatraView
from engine.tactics import Taste

_VERBS = {Taste.CALM: (DRAW, TEAM), Taste.SHOWY: (SEARCH, SWAP, HERD), Taste.GREEDY: (RESCUE,)}


def to_taste(view: CleocatraView, moves: Sequence[str], taste: Taste) -> list[str]:
    """Calm builds up, showy moves tiles, greedy rescues at once, and fierce gets in the way."""
    if taste in _VERBS:
        return [move for move in moves if read(move).verb in _VERBS[taste]]
    theirs = {c for seat, own in enumerate(view.rescuers) if seat != view.seat for c in own if c}

    def gets_in_the_way(move: str) -> bool:
        verb, source, cell, _rival = read(move)
        if verb == SEARCH and source:
            return not theirs.isdisjoint(neighbours(source))
        return cell in theirs

    return [*filter(gets_in_the_way, moves)]
