"""Links and backups."""

import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats import backups
from engine.formats.links import pack, unpack
from engine.formats.saves import MAX_BYTES
from sesterce import GAMES, BadSave, Match
from tests.helpers import finished
from tests.test_saves import GOOD, JSON_VALUES, SAVES

LINK = pack(GOOD)


def test_the_stored_link_and_backup_still_open():
    save = json.loads((SAVES / "parlett-two.json").read_bytes())
    assert json.loads(unpack((SAVES / "parlett-two.link").read_text())) == save
    assert list(
        map(json.loads, backups.read_backup((SAVES / "parlett-two.backup").read_bytes()).matches)
    ) == [save]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_at_two_players_fits_a_message(game):
    match = finished(game, level="normal")
    link = pack(match.to_json())
    assert len(link) < 1900
    assert Match.from_json(unpack(link)).moves == match.moves


@pytest.mark.parametrize("sent", [LINK + ".", LINK + ">, she said", f"{LINK[:70]}\r\n {LINK[70:]}"])
def test_a_link_survives_a_mailer(sent):
    assert unpack(sent) == GOOD.encode()


def opened(link):
    """The save in a link, or what is wrong with it."""
    try:
        return unpack(link).decode()
    except BadSave as error:
        return str(error)


def test_a_link_cut_anywhere_says_so():
    for length in range(2, len(LINK) - 3):
        assert "cut short" in opened(LINK[:length])


def test_a_link_cut_at_its_very_end_says_so_or_is_made_good():
    """Only the checksum is lost there, and the endings that a mailer drops may happen to fit."""
    made_good = 0
    for save in SOME_SAVES:
        for lost in (1, 2, 3):
            found = opened(pack(save)[:-lost])
            assert found == save or "cut short" in found
            made_good += found == save
    assert 0 < made_good < len(SOME_SAVES) / 10


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("hello", "damaged"),
        ("2" + LINK[1:], "newer release"),
        (LINK[:40] + LINK[44:], "damaged|cut short"),
        ("1." + urlsafe_b64encode(zlib.compress(bytes(MAX_BYTES + 1))).decode(), "too large"),
    ],
    ids=["no link", "a newer format", "a gap", "a bomb"],
)
def test_a_bad_link_says_what_is_wrong(link, words):
    with pytest.raises(BadSave, match=words):
        unpack(link)


@given(st.integers(0, len(LINK)), st.text(max_size=5), st.integers(0, 5))
def test_a_mangled_link_gives_the_match_or_our_own_error(place, inserted, dropped):
    with suppress(BadSave):
        assert unpack(LINK[:place] + inserted + LINK[place + dropped :]) == GOOD.encode()


@given(st.just(1) | JSON_VALUES, JSON_VALUES)
def test_no_backup_gives_an_error_but_ours(version, matches):
    try:
        saves = backups.read_backup(
            json.dumps({"format": version, "matches": matches}).encode()
        ).matches
    except BadSave:
        return
    assert len(saves) == len(matches)
    for save in saves:
        with pytest.raises(BadSave):
            Match.from_json(save)


def test_a_backup_past_its_limits_is_refused():
    with pytest.raises(BadSave, match="too many matches"):
        backups.read_backup(backups.write_backup(["0"] * (backups.MAX_ENTRIES + 1)).encode())
    with pytest.raises(BadSave, match="too large"):
        backups.read_backup(b" " * (backups.MAX_BYTES + 1))


SOME_SAVES = [  # with fixed ids of many lengths, since the length decides how a link may end
    json.dumps(json.loads(GOOD) | {"meta": {"id": str(7919 ** (n % 9) * n)}}) for n in range(900)
]


def plainly_packed(save):
    """As the first release made its links."""
    return "1." + urlsafe_b64encode(zlib.compress(save.encode(), 9)).decode().rstrip("=")


def test_no_link_ends_in_what_a_mailer_drops_and_an_older_one_opens_without_it():
    unlucky = [save for save in SOME_SAVES if plainly_packed(save)[-1] in "-_"]
    assert unlucky
    for save in unlucky:
        assert pack(save)[-1].isalnum()
        assert unpack(pack(save)) == unpack(plainly_packed(save)[:-1]) == save.encode()
