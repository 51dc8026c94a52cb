"""What a rival with each taste likes to play."""

from collections.abc import Sequence

from engine.games.egypt.components import GO, LIFT, PUSH
from engine.games.egypt.moves import WALL, read_move
from engine.games.egypt.view import EgyptView
from engine.tactics import Taste


def to_taste(view: EgyptView, moves: Sequence[str], taste: Taste) -> list[str]:
    """Calm strolls, greedy sprints, fierce builds walls, and showy uses any power or Papyrus."""
    box = view.setup.edition
    if taste is Taste.FIERCE:
        return [move for move in moves if read_move(move).verb in (WALL, PUSH)]
    if taste is Taste.SHOWY:
        parts = {move: read_move(move) for move in moves}
        return [m for m, p in parts.items() if p.verb in (WALL, LIFT) or p.source in box.papyri]
    pace = max if taste is Taste.GREEDY else min
    card = pace(view.hand, key=lambda card: box.cards[card].steps, default="")
    return [move for move in moves if move.startswith(f"{card} {GO} ")]
