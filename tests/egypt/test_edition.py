import pytest

from sesterce import BadEdition, Match, load_edition
from tests.egypt.positions import STANDARD, edition_with
from tests.helpers import finished

ISLANDS = ("~~~~~...", "~vV~#...", "~~~*#.p.", "~~~~~.+.", "~~~~~...")


def test_another_map_is_played_to_the_end_and_travels_in_the_save():
    match = finished("egypt", 3, edition=edition_with(ISLANDS), level="normal")
    assert match.ended_by == "rules"
    assert Match.from_json(match.to_json()).view(0) == match.view(0)


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (("v~~", "~~", "~~p"), "uneven_row"),
        (("v~~", "~x~", "~~p"), "unknown_sign"),
        (("v~p",), "wrong_size"),
        (("v" + "~" * 26,) * 3, "wrong_size"),
        ((), "wrong_size"),
        (("v~~", "~~~", "~~~"), "large_cell_must_be_one_rectangle"),
        (("v~v", "~~~", "~~p"), "large_cell_must_be_one_rectangle"),
        (("V~~", "~~~", "~~p"), "no_way_from_the_village_to_the_palace"),
        (("v#~", "~#~", "~#p"), "no_way_from_the_village_to_the_palace"),
        (("v#~", "~##", "~~p"), "cells_cannot_be_reached"),
    ],
)
def test_a_bad_map_says_what_is_wrong(rows, code):
    with pytest.raises(BadEdition) as refused:
        edition_with(rows)
    assert [(p.code, p.values["key"]) for p in refused.value.problems] == [(code, "map")]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("copies = 17", "copies = 1", "too few cards"),
        ('id = "wind"', 'id = "ship"', "repeated value"),
        ('effect = "spy"', 'effect = "fly"', "unknown word.*fly.*slide"),
        ('power = "lift"', 'power = "menhir"', "unknown word.*menhir.*sabre"),
    ],
)
def test_bad_cards_say_what_is_wrong(old, new, words):
    with pytest.raises(BadEdition, match=words):
        load_edition(STANDARD.replace(old, new).encode())
