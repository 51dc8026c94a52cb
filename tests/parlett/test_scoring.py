"""Counting a round: rulings P7 and P8."""

import pytest

from engine.games.parlett.scoring import score, score_sheet
from tests.parlett.positions import BOX, cards, words


@pytest.mark.parametrize(
    ("captured", "points"),
    [
        ("", 0),
        ("1 7 15", 23),
        ("3 3", 6 + 20),
        ("3 3 3", 9 + 50),
        ("3 3 3 3", 12 + 100),  # not two pairs
        ("3 3 8 8 8 12", 42 + 20 + 50),  # each value has its own bonus
    ],
)
def test_p8_face_values_and_sets(captured, points):
    assert score(BOX, cards(captured)) == points


@pytest.mark.parametrize(
    ("captured", "escaped", "points"),
    [
        ("highest 2 9 15", "15", 11),
        ("lowest 2 9 15", "2", 24),
        ("decurion 2 9 15", "9", 17),
        ("centurion 2 10 15", "10", 17),
        ("general 2 13 15", "13", 17),
        ("general 2 12 15", "", 29),  # no General, no loss
        ("highest lowest choice", "", 0),
        ("centurion 10 10 10", "10", 20 + 20),  # sets are counted after the escapes
        ("highest 15 3 3 3 3", "15", 112),  # by value, not by worth
        ("choice 15", "15", 0),  # the choice must take someone
        ("choice 1 1 8", "8", 22),  # and spares the pair
        ("choice general 1 13", "13", 1),  # and takes one who would escape anyway
        ("choice decurion centurion 9 10", "9 10", 0),  # the lowest, among equals
        ("centurion highest 10 8", "10", 8),  # the printed order, not that of capture
        ("choice lowest highest 1 4 4 6 12", "12 1 6", 28),
        ("highest lowest 7", "7", 0),
    ],
)
def test_p7_pirates_free_romans_in_the_printed_order(captured, escaped, points):
    sheet = score_sheet(BOX, cards(captured))
    assert words(escape.roman for escape in sheet.escapes if escape.roman) == escaped
    assert sheet.total == score(BOX, cards(captured)) == points


def test_p7_the_sheet_says_who_left_with_whom_and_at_what_cost():
    sheet = score_sheet(BOX, cards("general 10 centurion 10 4"))
    assert sheet.escapes == (("pirate_centurion", "centurion", 30), ("pirate_general", None, 0))
    assert sheet.groups == (("centurion", 1, 10, 0), ("sentry", 1, 4, 0))
