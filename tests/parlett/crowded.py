"""Crowded positions by name, for the sweep of layouts in `e2e/test_layout.py`."""

from sesterce import Match
from tests.helpers import fullest


def positions():
    def most_captured(view):
        return max(map(len, view.captured))

    return {
        "a long row of Romans, among five": fullest(Match("parlett", 5, 1), most_captured),
        "a long row of Romans, between two": fullest(Match("parlett", 2, 1), most_captured),
    }
