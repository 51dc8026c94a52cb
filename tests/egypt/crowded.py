"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.egypt.test_pointing import CROWDED
from tests.helpers import fullest


def positions():
    return {
        "five seats, ten walls and ten Papyri": CROWDED,
        "most walls": fullest(Match("egypt", 4, 1), lambda view: len(view.walls)),
        "most held": fullest(
            Match("egypt", 4, 2),
            lambda view: len(view.hand) + len(view.papyri) + len(view.kept[view.seat]),
        ),
    }
