"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.helpers import fullest


def positions():
    return {
        "most walls": fullest(Match("egypt", 4, 1), lambda view: len(view.walls)),
        "most held": fullest(
            Match("egypt", 4, 2),
            lambda view: len(view.hand) + len(view.papyri) + len(view.kept[view.seat]),
        ),
    }
