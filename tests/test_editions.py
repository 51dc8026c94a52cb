import pkgutil

import pytest

from engine.editions import MAX_BYTES
from sesterce import BadEdition, Match, load_edition
from tests.boxes import edited_file
from tests.helpers import finished

STANDARD = pkgutil.get_data("engine.games.parlett", "edition.toml").decode()


def edited(*changes):
    return edited_file("parlett", *changes)


def test_an_imported_edition_is_played_and_travels_in_the_save():
    generous = load_edition(edited(("[0, 20, 50, 100]", "[500, 900, 950, 1000]")))
    match = finished("parlett", options={"rounds": 1}, edition=generous)
    assert min(match.scores()) > 1000
    loaded = Match.from_json(match.to_json())
    assert loaded.scores() == match.scores()
    assert loaded.view(0) == match.view(0)


def test_a_bom_and_crlf_change_nothing():
    edition = load_edition(STANDARD.replace("\n", "\r\n").encode("utf-8-sig"))
    assert edition.romans == load_edition(STANDARD.encode()).romans


def test_all_mistakes_are_reported_at_once_with_their_keys():
    with pytest.raises(BadEdition) as refused:
        load_edition(
            edited(
                ("value = 2", 'value = "two"'),
                ("copies = 4", "copeis = 4"),
                ('frees = "general"', 'frees = "admiral"'),
            )
        )
    assert [(problem.code, problem.values["key"]) for problem in refused.value.problems] == [
        ("missing_key", "romans[1].copies"),
        ("wrong_type", "romans[2].value"),
        ("unknown_word", "pirates[6].frees"),
        ("unknown_key", "romans[1].copeis"),
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"#" * (MAX_BYTES + 1), "file too large"),
        (STANDARD.encode("utf-16"), "must be saved as utf8"),
        (STANDARD.encode("cp1252", "replace"), "must be saved as utf8.*line: 1"),
        (STANDARD, "must be given as bytes"),
        (b"format = 1\ngame = \n", "not valid toml.*line 2"),
        (edited(("format = 1", "format = 2")), "out of range.*format"),
        (edited(('"parlett"', '"chess"')), "unknown word.*chess.*parlett"),
        (edited(("value = 2", "value = 1")), "repeated value.*romans.value"),
        (edited(("copies = 4", "copies = 5")), "too few bonuses.*set_bonus"),
        (edited(('frees = "lowest"', 'frees = "choice"')), "repeated value.*pirates.frees"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_edition_says_what_is_wrong(data, words):
    with pytest.raises(BadEdition, match=words):
        load_edition(data)
