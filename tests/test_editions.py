import json
import pkgutil
import re
from dataclasses import replace

import pytest

from engine.edition import MAX_MISTAKES, OWNER
from engine.formats.edition_files import MAX_BYTES, built_in_edition
from engine.games import load_game
from engine.games.cleocatra.components import ABILITIES
from engine.games.company import components as vocabulary
from engine.games.egypt.components import EFFECTS
from engine.games.parlett.components import BY_RULE
from sesterce import GAMES, BadEdition, BadSave, Match, load_edition
from sesterce.site.sources import ROOT
from tests.boxes import edited_file
from tests.helpers import finished
from tests.page.stage import Stage
from ui.screens.editions.mistakes import mistakes

STANDARD = pkgutil.get_data("engine.games.parlett", "edition.toml").decode()
_LISTS = ("CAMPS", "TYPES", "KINDS_OF", "ACTIONS", "STANDING", "MOMENTS", "WHO", "WHERE", "PICKS")
VOCABULARY = {
    "parlett": BY_RULE,
    "cleocatra": ABILITIES,
    "egypt": EFFECTS,
    "company": [word for name in _LISTS for word in getattr(vocabulary, name)],
}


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


def refusal(file):
    with pytest.raises(BadEdition) as refused:
        load_edition(file)
    return refused.value.problems


def components(file):
    return replace(load_edition(file), source=None)


def shouted(text):
    """Keys and words in capitals, and spaces wherever TOML allows them."""
    text = re.sub(r"(?m)^\[\[(\w+)\]\]", lambda found: f" [[ {found[1].title()} ]] ", text, count=3)
    text = re.sub(r"(\w+) = ", lambda found: f"{found[1].upper()}\u00a0=\t", text)
    text = re.sub(
        r'"([a-z0-9_]+)"', lambda found: f'" {found[1].replace("_", " ").title()} "', text
    )
    return text.replace('" Standard "', '"standard"').replace("true", "True").replace("\n", " \r\n")


@pytest.mark.parametrize("game", GAMES)
def test_letter_case_and_stray_spaces_change_nothing(game):
    typed = shouted(edited_file(game).decode())
    assert components(typed.encode("utf-8-sig")) == built_in_edition(load_game(game))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_the_file_to_download_is_the_standard_box_and_explains_every_word(game, language):
    stage = Stage(f"#box={game}", language).tap("download")
    text = stage.downloads[0]
    assert replace(components(text.encode()), name="standard") == built_in_edition(load_game(game))
    comments = " ".join(re.findall(r"(?m)^# .*", text))
    assert ("text editor" in comments, "éditeur de texte" in comments) == (
        language == "en",
        language == "fr",
    )
    assert [word for word in VOCABULARY[game] if not re.search(rf"\b{word}\b", comments)] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_gives_every_word(game):
    page = (ROOT / "docs/editions.md").read_text("utf-8")
    assert [word for word in VOCABULARY[game] if f"`{word}`" not in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_edition_gives_the_origin_of_every_fact(game):
    assert f"'{OWNER}'" not in repr(built_in_edition(load_game(game)))


def test_a_new_card_needs_no_origin_and_one_name():
    card = '[[romans]]\nid = "Tax man"\nname = "Claudius"\nvalue = 14\ncopies = 1\n\n[[romans]]'
    roman = load_edition(edited(("[[romans]]", card))).romans[0]
    assert (roman.id, roman.name) == ("tax_man", ("Claudius", "Claudius"))
    assert set(dict(roman.origins).values()) == {OWNER}


def test_a_slip_gets_the_nearest_word_and_brings_no_other_complaint():
    file = edited_file(
        "company",
        ('verb = "knock_out"', 'verb = "nock out"'),
        ('pick = "strongest"', 'pik = "strongest"'),
        ('{ verb = "discard", what = "boar" }', '{ verb = "pay", what = "boar" }'),
        ('camp = "neutral"\n', 'camp = "nuetral"\n'),
        ('id = "idefix"', 'id = "obelix"'),
        ("force = 3", "forse = 3"),
    )
    told = [(place, re.findall("“(.*?)”", words)) for place, words in mistakes(refusal(file))]
    assert told == [
        ("characters.id", ["obelix"]),
        ("characters[1].power.verb (asterix)", ["nock out", "knock_out"]),
        ("characters[1].power.target.pik (asterix)", ["pick"]),
        ("characters[2].condition.verb (obelix)", ["pay", "discard"]),
        ("characters[4].forse (panoramix)", ["force"]),
        ("characters[38].camp (cleopatre)", ["nuetral", "neutral"]),
    ]


def test_a_box_that_cannot_be_played_is_told_along_with_the_slips():
    file = edited_file("egypt", *[("copies = 17", "copies = 1")] * 2, ('"spy"', '"spi"'))
    assert [problem.code for problem in refusal(file)] == ["unknown_word", "too_few_cards"]


@pytest.mark.parametrize(
    ("game", "old", "new", "code"),
    [
        (
            "company",
            '"bar", target = { camp = "neutral" }',
            '"bar", target = {}',
            "albums_cannot_be_won",
        ),
        ("egypt", 'id = "wind"', 'id = "done"', "reserved_word"),
        ("egypt", 'effect = "spy"\n', "", "missing_key"),
        ("egypt", "sabres = 5", 'sabres = 5\n" Sabres" = 6', "repeated_key"),
        ("egypt", "sabres = 5", f"sabres = 0x{'f' * 9000}", "out_of_range"),
        ("parlett", 'id = "cook"', 'id = "café"', "bad_identifier"),
        ("cleocatra", 'id = "blue"', "id = 'x\" onload=\"x'", "bad_identifier"),
        ("cleocatra", 'en = "blue tile"', f'en = "{"x" * 401}"', "wrong_text_length"),
    ],
    ids=lambda value: value[:20],
)
def test_one_mistake_is_one_message(game, old, new, code):
    problems = refusal(edited_file(game, (old, new)))
    assert [problem.code for problem in problems] == [code]
    assert len(mistakes(problems)[0].words) < 250


def test_cards_that_all_wait_for_each_other_cannot_win_an_album():
    text = re.sub(r"(?m)^condition = .*\n", "", edited_file("company").decode())
    waiting = text.replace("\nforce = ", '\ncondition = { verb = "need", target = {} }\nforce = ')
    assert [problem.code for problem in refusal(waiting.encode())] == ["albums_cannot_be_won"]


def test_too_few_tiles_for_the_pieces():
    file = edited_file("cleocatra", ("rescuers = 3", "rescuers = 6"), ("tors = 3", "tors = 8"))
    assert [(p.code, p.values["players"]) for p in refusal(file)] == [
        ("too_few_tiles", n) for n in (2, 3, 4)
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sabres = 5", "sabres = “5”"),
        ("pilums = 5", "sabres = 5"),
        ("pilums = 5", f"pilums = {'9' * 5000}"),
        ('name = { en = "Sphinx", fr = "Sphinx" }', 'name = """Sphinx'),
    ],
    ids=["curly quotes", "a key twice", "an endless number", "an endless text"],
)
def test_a_syntax_error_gives_its_line(old, new):
    line = edited_file("egypt").decode().splitlines().index(old) + 1
    [(code, values)] = refusal(edited_file("egypt", (old, new)).replace(b"\n", b"\r\n"))
    assert (code, values["line"], values["text"]) == ("not_valid_toml", line, new)


@pytest.mark.parametrize(
    ("tail", "code"),
    [
        ("x = " + "[" * 100_000, "nested_too_deeply"),
        ("x" + '."x"' * 100_000 + " = 1", "nested_too_deeply"),
        ("".join(f"key{n} = 1\n" for n in range(2000)), "too_many_mistakes"),
    ],
    ids=["brackets", "dots", "mistakes"],
)
def test_past_a_limit_the_reading_stops(tail, code):
    problems = refusal(edited_file("cleocatra") + tail.encode())
    assert problems[-1].code == code
    assert len(problems) <= MAX_MISTAKES + 1


def test_a_save_cannot_carry_another_games_edition():
    save = json.loads(Match("egypt").to_json()) | {"edition": {"toml": STANDARD}}
    with pytest.raises(BadSave, match="edition of another game"):
        Match.from_json(json.dumps(save))
