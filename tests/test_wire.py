"""The decoder takes what the encoder writes, and refuses anything else with our own error."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import BadMessage
from engine.match import history_of
from engine.protocol import Consent, Lend, NoteSent, Play, Recall, Undo
from engine.referee import Referee
from engine.roles import DEVICE
from engine.wire import UpdateCodec, read_command, read_setup, write_command, write_setup
from sesterce import GAMES, Match, load_edition
from tests.boxes import edited_file
from tests.helpers import until
from tests.test_saves import JSON_VALUES

COMMANDS = [
    Play(1, 7, ("bid 3", "keep")),
    *(Undo(0), Consent(2, False), Recall(None, 4), Lend(1, "easy"), NoteSent()),
]


@pytest.mark.parametrize("command", COMMANDS, ids=repr)
def test_a_command_comes_back_equal(command):
    assert read_command(write_command(command)) == command


@pytest.mark.parametrize(
    "text",
    [
        *("", "null", "[]", '["Play"]', '["eval",{}]', '["Undo",{}]', '["Undo",{"seat":true}]'),
        *('["Undo",{"seat":1.0}]', '["Undo",{"seat":1,"more":1}]', '["Undo",{"seat":NaN}]'),
        *('["Play",{"seat":0,"token":1,"moves":"bid 1"}]', "[" * 3000, "9" * 5000, " " * 9000),
        b"\x80\x04N.",
    ],
    ids=lambda text: repr(text[:30]),
)
def test_anything_else_is_no_command(text):
    with pytest.raises(BadMessage):
        read_command(text)


@pytest.mark.parametrize("game", GAMES)
def test_a_set_up_comes_back_equal_with_an_owners_box_too(game):
    for edition in (None, load_edition(edited_file(game))):
        setup = history_of(Match(game, 3, edition=edition)).setup
        assert read_setup(write_setup(setup)) == setup


@cache
def sample(game):
    """A codec, and a text that it wrote, with a log, beats and a decision."""
    match = until(Match(game, 2, 1), lambda m: len(m.moves) == 6)
    referee, updates = Referee(match), []
    referee.connect(DEVICE, since=5).on_update(updates.extend)
    codec = UpdateCodec(referee.setup)
    return codec, codec.write(updates)


def with_one_value_changed(data, text):
    holder, key = [json.loads(text)], 0
    whole = holder
    while isinstance(inner := holder[key], list | dict) and inner and data.draw(st.integers(0, 7)):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        holder, key = inner, data.draw(st.sampled_from(keys))
    holder[key] = data.draw(JSON_VALUES)
    return json.dumps(whole[0])


@given(st.sampled_from(list(GAMES)), st.data())
def test_a_damaged_update_is_refused_or_is_still_an_update(game, data):
    codec, text = sample(game)
    with suppress(BadMessage):
        updates = codec.read(with_one_value_changed(data, text))
        assert codec.read(codec.write(updates)) == updates


@given(st.data())
def test_a_damaged_set_up_is_refused_or_is_still_a_set_up(data):
    text = write_setup(history_of(Match("parlett")).setup)
    with suppress(BadMessage):
        setup = read_setup(with_one_value_changed(data, text))
        assert read_setup(write_setup(setup)) == setup


def test_one_games_updates_are_refused_in_another():
    with pytest.raises(BadMessage):
        sample("parlett")[0].read(sample("egypt")[1])
