"""What a rival with each taste likes to play."""

from collections.abc import Sequence

from engine.games.parlett.components import IDEFIX
from engine.games.parlett.moves import BIDS, KEEP
from engine.games.parlett.view import ParlettView
from engine.tactics import Taste


def to_taste(view: ParlettView, moves: Sequence[str], taste: Taste) -> list[str]:
    """Calm bids low and fierce high. Greedy bids high for grand Romans, and showy sends Idéfix."""
    values = view.setup.edition.values
    if view.peeked is not None:
        return [KEEP] if taste is Taste.GREEDY and KEEP in moves and view.peeked in values else []
    if taste is Taste.SHOWY:
        return [move for move in moves if move == BIDS[IDEFIX]]
    gauls = [move for move in moves if move != BIDS[IDEFIX]]
    few = len(gauls) // 3 + 1
    is_grand = 2 * values.get(view.prize or "", 0) >= max(values.values())
    bids_high = taste is Taste.FIERCE or (taste is Taste.GREEDY and is_grand)
    return gauls[-few:] if bids_high else gauls[:few]
