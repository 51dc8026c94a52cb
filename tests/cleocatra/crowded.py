"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.helpers import fullest, until


def positions():
    def pieces(view):
        return len(view.tiles) + sum(map(bool, sum(view.rescuers, view.inspectors)))

    def is_last_round(match):
        return match.view(0).last_round

    return {
        "most pieces": fullest(Match("cleocatra", 4, 1), pieces),
        "most pieces, advanced": fullest(Match("cleocatra", 4, 2, {"advanced": True}), pieces),
        "most cats": until(Match("cleocatra", 2, 1), is_last_round),
    }
