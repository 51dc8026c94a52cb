"""Rates moves by one rule of thumb, as a child might. The ladder measures `easy` against it."""

from collections.abc import Callable

from engine.games.parlett.moves import CARD_OF_BID, KEEP
from engine.games.parlett.view import ParlettView


def preference(view: ParlettView, seat: int) -> Callable[[str], float]:
    """Bid the Roman's own value, and the best card for one like those already held."""
    values = view.setup.edition.values
    if view.peeked is not None:
        return lambda move: (move == KEEP) == (view.peeked in values)
    wanted = values.get(view.prize or "", 1) + 10 * (view.prize in view.captured[seat])
    return lambda move: -abs(CARD_OF_BID[move] - wanted)
