"""Invitations and replies: short, faithful, and safe to read whatever they hold."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc_hqx
from contextlib import suppress
from ipaddress import ip_address
from string import ascii_letters, digits
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ui.live.codes import Code, read_code, write_code
from ui.live.sdp import Candidate, Endpoint, read_sdp, write_sdp
from ui.live.troubles import PairingError, Trouble

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
NAME = UUID("1f4712db-ea17-4bcf-a596-105139dfd8bf")
# Firefox's words are the longest, and so are names in place of addresses.
LARGEST = Code(b"abc", Endpoint(bytes(range(32)), "n" * 8, "p" * 32, (Candidate(NAME, 65535),) * 3))
PACKED = write_code("join", LARGEST, "one")

ice_words = st.text(ascii_letters + digits + "+/", min_size=4, max_size=16)
candidates = st.builds(Candidate, st.ip_addresses() | st.uuids(), st.integers(0, 65535))
endpoints = st.builds(
    Endpoint,
    st.binary(min_size=32, max_size=32),
    ice_words,
    ice_words,
    st.lists(candidates, max_size=3).map(tuple),
)


def trouble_with(text, kind="join", release="one"):
    with pytest.raises(PairingError) as refusal:
        read_code(kind, text, release)
    return refusal.value.trouble


def test_the_largest_code_is_within_200_characters():
    assert len(write_code("reply", LARGEST, "one")) <= 200


@pytest.mark.slow
@QUICK
@given(endpoints)
def test_a_code_is_read_back_from_the_text_around_it(endpoint):
    code = Code(b"xyz", endpoint)
    text = f"Join us: https://example.org/#{write_code('join', code, 'one')} !"
    assert read_code("join", text, "one") == code


def test_each_wrong_code_has_its_own_advice():
    assert trouble_with(PACKED, kind="reply") == Trouble.WRONG_KIND
    assert trouble_with(PACKED, release="two") == Trouble.OTHER_RELEASE
    assert {trouble_with(PACKED[:size]) for size in range(len(PACKED))} == {Trouble.NO_CODE}


@QUICK
@given(st.text() | st.text(ascii_letters + digits + "_-").map("join=".__add__))
def test_other_text_is_no_code(text):
    assert trouble_with(text) == Trouble.NO_CODE


@QUICK
@given(st.integers(3, 140), st.integers(0, 20), st.binary(max_size=8))
def test_a_forged_code_cannot_add_a_line_to_the_description(place, cut, forged):
    data = urlsafe_b64decode(PACKED.removeprefix("join=") + "==")[:-2]
    data = data[:place] + forged + data[place + cut :]
    text = "join=" + urlsafe_b64encode(data + crc_hqx(data, 0xFFFF).to_bytes(2)).decode()
    with suppress(PairingError):
        endpoint = read_code("join", text, "one").endpoint
        lines = write_sdp(endpoint, is_offer=True).splitlines()
        assert len(lines) - len(endpoint.candidates) == 13
        assert len(endpoint.candidates) <= 3


def test_the_three_likeliest_addresses_are_kept():
    hosts = ["127.0.0.1", "2001:db8::1", "172.17.0.1", "nonsense", f"{NAME}.local", "192.168.1.7"]
    sdp = write_sdp(LARGEST.endpoint._replace(candidates=()), is_offer=True)
    sdp += "a=candidate:9 1 tcp 1 192.168.1.8 9 typ host tcptype active\r\n"
    sdp += "".join(f"a=candidate:1 1 UDP 1 {host} 7 typ host generation 0\r\n" for host in hosts)
    kept = ip_address("192.168.1.7"), ip_address("172.17.0.1"), NAME
    assert read_sdp(sdp) == LARGEST.endpoint._replace(candidates=tuple((a, 7) for a in kept))
