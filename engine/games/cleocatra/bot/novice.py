"""Rates moves by one rule of thumb, as a child might. The ladder measures `easy` against it."""

from collections.abc import Callable

from engine.games.cleocatra.moves import DISPATCH, DRAW, RESCUE, TEAM, read
from engine.games.cleocatra.scoring import best_points
from engine.games.cleocatra.view import CleocatraView


def preference(view: CleocatraView, seat: int) -> Callable[[str], float]:
    """Rescue for three points or more; until then, bring rescuers on and draw tiles."""

    def rating(move: str) -> float:
        verb, _source, cell, _rival = read(move)
        if verb == RESCUE and cell:
            return best_points(dict(view.tiles), view.rescuers[seat], cell) - 2
        return {TEAM: 0.9, DISPATCH: 0.9, DRAW: 0.5}.get(verb, 0.1)

    return rating
