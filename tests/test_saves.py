import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.saves import MAX_BYTES, MAX_MOVES
from sesterce import GAMES, BadSave, Match
from tests.helpers import finished
from tests.stored import outcome

SAVES = Path(__file__).parent / "saves"
STORED = sorted(path for path in SAVES.glob("*.json") if not path.stem.endswith(".outcome"))
GOOD = finished("parlett", options={"rounds": 1}).to_json()
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


def edited(**changes):
    return json.dumps(json.loads(GOOD) | changes)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_match_still_gives_its_outcome(path):
    assert outcome(path) == json.loads(path.with_suffix(".outcome.json").read_bytes())


def test_every_game_has_a_stored_match():
    assert {json.loads(path.read_bytes())["game"] for path in STORED} == set(GAMES)


def test_meta_is_saved_whole():
    match = Match("parlett", 2, seed=1)
    match.meta |= {"title": "Noël", "names": ["Zoé", "<b>"], "mine": ['\\"' + "[" * 99, None]}
    assert Match.from_json(match.to_json()).meta == match.meta


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_however_it_was_saved(encoding):
    text = json.dumps(json.loads(GOOD), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert Match.from_json(text.encode(encoding)).to_json() == Match.from_json(text).to_json()
    assert Match.from_json("\ufeff" + text).moves == Match.from_json(GOOD).moves


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GOOD[:-20], "not valid json"),
        (b"\xff\x00\xfe", "not valid json"),
        ("[" * 100_000, "nested too deeply"),
        (edited(meta=json.loads('{"a":' * 21 + "0" + "}" * 21)), "nested too deeply"),
        (edited(moves=[0] * (MAX_MOVES + 1)), "too many moves"),
        (" " * (MAX_BYTES + 1), "file too large"),
        ('{"name": "x"}', "not a saved match"),
        ('{"format": 1, "game": "parlett"}', "missing field.*revision"),
        (edited(format="1"), "damaged field.*format"),
        (edited(format=2), "newer release"),
        (edited(revision=2), "newer release"),
        (edited(revision=0), "unknown revision"),
        (edited(game="chess"), "unknown game.*chess"),
        (edited(players=9), "number of players"),
        (edited(seed=None), "damaged field.*seed"),
        (edited(edition={"toml": "format = "}), "not valid toml"),
        (edited(moves=[[0, "bid 1"], "bid 2"]), "damaged move.*number: 2"),
        (
            edited(moves=[[0, "bid 1"], [0, "bid 2"]]),
            "illegal move.*number: 2.*not this seats turn",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_save_says_what_is_wrong(text, words):
    with pytest.raises(BadSave, match=words):
        Match.from_json(text)


@given(st.sampled_from(sorted(json.loads(GOOD))), JSON_VALUES)
def test_any_edit_gives_a_match_or_our_own_error(key, value):
    try:
        match = Match.from_json(edited(**{key: value}))
    except BadSave:
        return
    assert Match.from_json(match.to_json()).moves == match.moves


def nested(levels):
    value = 0
    for _level in range(levels):
        value = [value]
    return value


def holding_itself():
    value = []
    value += [value, value]
    return value


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (lambda: "x" * MAX_BYTES, "file too large"),
        (lambda: nested(19), "nested too deeply"),
        (lambda: nested(5000), "nested too deeply"),
        (holding_itself, "nested too deeply"),
        (lambda: {1, 2}, "meta is not json"),
        (lambda: 10**5000, "meta is not json"),
    ],
)
def test_what_could_not_be_read_is_not_written(value, words):
    match = Match("parlett")
    match.meta["mine"] = value()
    with pytest.raises(BadSave, match=words):
        match.to_json()


def test_the_deepest_meta_that_is_written_is_read():
    match = Match("parlett")
    match.meta["mine"] = nested(18)
    assert Match.from_json(match.to_json()).meta == match.meta


def test_numbers_that_json_lacks_are_read_and_written_as_null():
    match = Match.from_json(edited(meta={"mine": [float("nan"), float("-inf"), "NaN", 1.5]}))
    assert json.loads(match.to_json())["meta"] == {"mine": [None, None, "NaN", 1.5]}
