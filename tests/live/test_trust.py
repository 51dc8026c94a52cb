"""Whatever one device sends, the others play on, and no page is left dead."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadMessage
from engine.protocol import Lend, NoteHint, Play, Recall, Rename, ReplaceBot, Undo
from engine.wire import write_command
from sesterce import GAMES
from tests.page.party import Party
from ui.live.line import FRAME_SIZE, FROM_GUEST
from ui.live.messages import Hello, Send, Watch, read_from_guest, read_from_host, write_message

THREE = "?game=parlett&seats=human,live:guest,live:guest&seed=1&rounds=1"
FUZZ = settings(max_examples=25, derandomize=True, deadline=None, database=None)
scalars = st.none() | st.booleans() | st.integers(-2, 10**12) | st.floats() | st.text(max_size=5)
junk = st.recursive(scalars, lambda x: st.lists(x) | st.dictionaries(st.text(), x), max_leaves=5)


@pytest.fixture
def party():
    return Party(THREE).seat("Ann", "Bob")


def channel_of(stage):
    return stage.radio.channels[-1]


def say(guest, message):
    channel_of(guest).send("." + write_message(message))


def plays_on(party):
    """Whether the host and Bob, who are honest, can each still bid."""
    before, bob = party.wait(1000).host.moves, party.guests[1]
    party.tap(party.host, "hand-2").tap(bob, "hand-3")
    return not party.host.faults and party.host.moves == bob.moves == before + 2


def mutated(data, choose):
    """The JSON data, with one part of it replaced."""
    if not (isinstance(data, list | dict) and data):
        return choose(st.integers(-2, 10**12) if type(data) is int else junk)
    key = choose(st.sampled_from([*data] if isinstance(data, dict) else range(len(data))))
    data[key] = mutated(data[key], choose)
    return data


def test_a_command_that_is_not_this_guests_to_give_changes_nothing(party):
    ann, bob = party.guests
    own, bobs, saved = ann.scene.token, bob.scene.token, party.host.saved()
    for command in (
        Play(2, bobs, ("bid 5",)),
        Play(1, own - 1, ("bid 5",)),
        Play(1, own, ("bid 99",)),
        Undo(0),
        Recall(2, 0),
        Recall(1, 10**9),
        Lend(2, "easy"),
        Rename(2, "Oaf"),
        ReplaceBot(1, "easy"),
    ):
        say(ann, Send(1, write_command(command)))
        assert party.wait(1000).host.saved() == saved
    say(ann, Hello("Bob", bob.device["live:key"]))
    assert party.wait().tap(ann, "hand-7").host.moves == 1
    assert plays_on(party)


def test_a_move_that_is_sent_twice_is_played_once(party):
    ann = party.guests[0]
    for _twice in range(2):
        say(ann, Send(1, write_command(Play(1, ann.scene.token, ("bid 5",)))))
    assert party.wait().host.moves == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "frames",
    [
        ["junk"],
        [".junk"],
        ['.["Begin",{"match_id":"","game":"","setup":""}]'],
        ["." + "[" * 5000],
        ["." + "x" * (FRAME_SIZE + 1)],
        ["+" + "x" * FRAME_SIZE] * 2,
        ["."] * 200,
    ],
    ids=["no frame", "no JSON", "a host's", "deep", "long frame", "long message", "flood"],
)
def test_a_guest_who_sends_junk_or_a_flood_is_cut_off(party, frames):
    ann = party.guests[0]
    for frame in frames:
        channel_of(ann).send(frame)
    assert plays_on(party)
    assert ann.find("trouble")


def test_a_burst_is_answered_at_the_stated_rate(party):
    ann = party.wait(1000).guests[0]
    for number in range(50):
        say(ann, Watch(party.host.address()[1].removeprefix("match="), 100 + number, False))
    before = len(channel_of(ann).received)
    party.wait()
    assert 0 < len(channel_of(ann).received) - before <= FROM_GUEST.frames_a_second // 5
    assert plays_on(party)


def test_commands_that_make_every_device_redraw_are_answered_slowly(party):
    ann, bob = party.wait(1000).guests
    before = len(channel_of(bob).received)
    for _command in range(FROM_GUEST.frames_a_second):
        say(ann, Send(1, write_command(NoteHint(1))))
    party.wait()
    assert 0 < len(channel_of(bob).received) - before <= FROM_GUEST.frames_a_second // 5
    assert plays_on(party)


def test_a_blank_key_earns_no_seat():
    party = Party(THREE)
    (guest := party.device()).device["live:key"] = " "
    party.pair(guest, "Ann")
    assert len(party.host.select(".live-absent")) == 2
    assert guest.find("trouble")


def test_a_name_that_is_not_even_text_is_mended():
    party = Party(THREE)
    (guest := party.device()).device["live:name"] = "\ud800A" + "n" * 99
    guest.draw = lambda markup, _motion: setattr(guest, "markup", markup.replace("\ud800", ""))
    party.pair(guest).tap(party.host, "begin")
    assert party.host.markup.encode()
    assert party.host.scene.players[1].name == "A" + "n" * 39


@pytest.mark.slow
@settings(FUZZ, max_examples=200)
@given(st.text() | st.tuples(st.sampled_from(["Hello", "Missing", "Wait"]), junk).map(json.dumps))
def test_any_text_is_a_message_or_a_bad_message(text):
    for read in read_from_guest, read_from_host:
        with suppress(BadMessage):
            assert read(write_message(message := read(text))) == message


@pytest.mark.slow
@FUZZ
@given(st.data())
def test_a_mangled_command_harms_nobody_else(data):
    party = Party(THREE).seat("Ann", "Bob")
    ann = party.guests[0]
    command = data.draw(st.sampled_from([Play(1, ann.scene.token, ("bid 5",)), Recall(1, 0)]))
    say(ann, Send(1, json.dumps(mutated(json.loads(write_command(command)), data.draw))))
    assert plays_on(party)


def test_an_update_with_a_huge_number_is_not_drawn(party):
    ann = party.guests[0]
    told = next(text for text in channel_of(ann).received if "Updates" in text)
    assert '\\"marker\\":1' in told
    channel_of(ann).peer.send(told.replace('\\"marker\\":1', '\\"marker\\":1000000000'))
    assert "makes no sense" in party.wait().guests[0].find("trouble").text


def test_a_host_that_never_sends_the_table_leaves_a_way_out(party):
    ann = party.guests[0]
    channel_of(ann).peer.on_text = lambda _text: None
    party.go(ann, "").go(ann, "join=").wait(5000).tap(ann, "leave").tap(ann, "confirm-leave")
    assert ann.find("join-live")


@pytest.mark.slow
@settings(FUZZ, max_examples=40)
@given(st.sampled_from([*GAMES]), st.data())
def test_a_mangled_update_leaves_a_table_or_a_way_back(game, data):
    party = Party(f"?game={game}&seats=live:guest,human&seed=1").seat("Ann")
    (ann,) = party.guests
    kind, fields = json.loads(next(t for t in channel_of(ann).received if "Updates" in t)[1:])
    fields["updates"] = json.dumps(mutated(json.loads(fields["updates"]), data.draw))
    channel_of(party.host).send("." + json.dumps([kind, fields]))
    party.wait(1000)
    assert ann.find("tool-menu") or "makes no sense" in ann.find("trouble").text
    assert not party.host.faults
