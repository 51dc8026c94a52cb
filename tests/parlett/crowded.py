"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.helpers import fullest


def positions():
    def most_captured(view):
        return max(map(len, view.captured))

    def most_kinds_during_bids(view):
        has_choice = view.prize and 0 in view.waiting and len(view.hands[0]) > 2
        return (
            sum(len({*held}) for held in view.captured) + len({*view.captured[0]})
            if has_choice
            else 0
        )

    return {
        **{
            f"a bid with full plaques, among {players}": fullest(
                Match("parlett", players, 3), most_kinds_during_bids
            )
            for players in (2, 3, 5)
        },
        "a long row of Romans, among five": fullest(Match("parlett", 5, 1), most_captured),
        "a long row of Romans, between two": fullest(Match("parlett", 2, 1), most_captured),
    }
