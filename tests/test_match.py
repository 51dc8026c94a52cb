"""The public contract, and what the table adds to it."""

import subprocess
import sys

import pytest

import sesterce
from engine.drafts import preview
from engine.match import history_of
from sesterce import GAMES, IllegalMove, Match
from tests.helpers import finished


def test_the_public_names_are_these_and_no_more():
    assert sesterce.__all__ == [
        *("GAMES", "BadEdition", "BadSave", "IllegalMove", "Match"),
        *("imagine", "load_edition", "make_bot"),
    ]
    assert {name for name in dir(Match("parlett")) if not name.startswith("_")} == {
        *("at", "can_undo", "ended_by", "events", "from_json", "legal_moves", "meta", "moves"),
        *("play", "scores", "to_json", "undo", "view", "waiting_for", "winners"),
    }
    assert vars(GAMES["parlett"]) == {"players": range(2, 6)}


def test_playing_needs_nothing_but_the_standard_library():
    script = """
import sys
from sesterce import GAMES, Match, make_bot
assert not [name for name in sys.modules if name.startswith("engine.games.")]
for game in GAMES:
    Match(game), make_bot(game, "hard")
print({name.split(".")[0] for name in sys.modules} - sys.stdlib_module_names == {
    "__main__", "engine", "sesterce"})
"""
    assert subprocess.check_output([sys.executable, "-S", "-c", script], text=True) == "True\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "chess"}, ["unknown game", "'chess'", "'parlett'"]),
        ({"game": None}, ["unknown game", "None"]),
        ({"players": 6}, ["number of players", "6", "[2, 3, 4, 5]"]),
        ({"players": "3"}, ["number of players", "'3'"]),
        ({"players": 2.0}, ["number of players", "2.0"]),
        ({"seed": -1}, ["seed", "-1", "9007199254740991"]),
        ({"seed": 2**53}, ["seed", "9007199254740992"]),
        ({"seed": "7"}, ["seed", "'7'"]),
        ({"options": {"round": 1}}, ["unknown option", "'round'", "['rounds']"]),
        ({"options": {"rounds": 0}}, ["'rounds'", "0", "[1, 2, 3, 4]"]),
        ({"options": {"rounds": True}}, ["'rounds'", "True"]),
        ({"options": ["rounds"]}, ["options must be a mapping"]),
        ({"first": 2}, ["first player", "2", "[0, 1]"]),
        ({"edition": "deluxe"}, ["unknown edition", "'deluxe'", "['standard']"]),
    ],
)
def test_a_bad_argument_is_named_with_the_valid_choices(arguments, words):
    with pytest.raises(ValueError, match=words[0]) as refused:
        Match(**{"game": "parlett", "players": 2, **arguments})
    assert all(word in str(refused.value) for word in words)


@pytest.mark.parametrize("seat", [-1, 2, "0", True, 0.0])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    match = Match("parlett", 2, seed=1)
    for call in (match.view, match.events, match.legal_moves, match.can_undo, match.undo):
        with pytest.raises(ValueError, match="unknown seat"):
            call(seat)
    with pytest.raises(IllegalMove, match="unknown seat"):
        match.play(seat, "bid 1")


def test_an_illegal_move_says_why():
    match = Match("parlett", 2, seed=1)
    with pytest.raises(IllegalMove, match=r"unknown move.*'bid 11'.*'bid 10'"):
        match.play(0, "bid 11")
    match.play(0, "bid 1")
    with pytest.raises(IllegalMove, match="not this seats turn"):
        match.play(0, "bid 2")
    with pytest.raises(IllegalMove, match="match is over"):
        finished("parlett").play(0, "bid 1")


def test_the_first_player_comes_from_the_seed_and_leaves_the_deal_alone():
    assert {Match("parlett", 3, seed).view(None).setup.first for seed in range(20)} == {0, 1, 2}
    piles = [
        history_of(Match("parlett", 3, 5, first=first)).state.pile for first in (None, 0, 1, 2)
    ]
    assert piles == [piles[0]] * 4


def test_without_a_seed_each_match_is_another():
    assert history_of(Match("parlett")).state.pile != history_of(Match("parlett")).state.pile


def test_what_a_caller_is_handed_is_its_own_to_spoil():
    match = Match("parlett", 2, seed=1)
    match.play(0, "bid 3")
    before = match.to_json(), match.events(0), match.legal_moves(1)
    for handed in (match.moves, match.waiting_for(), match.legal_moves(1), match.events(0)[0][2]):
        handed.clear()
    assert (match.to_json(), match.events(0), match.legal_moves(1)) == before
    match.play(1, "bid 4")


def test_at_is_a_new_match_with_a_new_id():
    match = finished("parlett")
    match.meta["names"] = ["Ana", "Bo"]
    early = match.at(5)
    assert early.moves == match.moves[:5]
    assert early.meta["names"] == ["Ana", "Bo"]
    assert early.meta["names"] is not match.meta["names"]
    assert early.meta["id"] != match.meta["id"]
    for number in (-1, len(match.moves) + 1):
        with pytest.raises(ValueError, match="bad move number"):
            match.at(number)


def test_events_are_numbered_by_move_from_the_deal():
    match = Match("parlett", 2, seed=1)
    match.play(1, "bid 3")
    assert [event[:2] for event in match.events(0)] == [
        (0, "round_started"),
        (0, "card_turned"),
        (1, "bid_sealed"),
    ]
    assert match.events(1, since=1) == [(1, "bid_sealed", {"seat": 1, "bid": 3})]
    assert match.events(None, since=1) == [(1, "bid_sealed", {"seat": 1})]
    assert match.events(1, since=2) == []


def test_a_sealed_bid_can_be_undone():
    match = Match("parlett", 3, seed=1)
    before = match.view(0), match.events(0), match.to_json()
    assert not match.can_undo(0)
    match.play(0, "bid 3")
    assert (match.can_undo(0), match.can_undo(1)) == (True, False)
    match.undo(0)
    assert (match.view(0), match.events(0), match.to_json()) == before


def test_no_undo_once_another_seat_has_moved_or_a_secret_is_out():
    match = Match("parlett", 3, seed=1)
    match.play(0, "bid 3")
    match.play(1, "bid 4")
    with pytest.raises(IllegalMove, match="last move is not this seats"):
        match.undo(0)
    match.play(2, "bid 5")
    with pytest.raises(IllegalMove, match="something hidden was shown"):
        match.undo(2)
    assert len(match.moves) == 3


@pytest.mark.slow
@pytest.mark.parametrize("kept", [0, 30, 31, 32, 33, 63, 64])
def test_after_a_take_back_nothing_of_the_old_line_is_left(kept):
    match, other = finished("parlett", seed=4), finished("parlett", seed=4).at(kept)
    match.events(0), history_of(match).beats(len(match.moves), 0)  # fills every cache
    history_of(match).rewind(kept)
    for line in (match, other):
        while line.waiting_for():
            seat = line.waiting_for()[-1]
            line.play(seat, line.legal_moves(seat)[-1])
    assert match.events(0) == other.events(0)
    assert all(
        history_of(match).beats(n, 0) == history_of(other).beats(n, 0)
        for n in range(len(match.moves) + 1)
    )


def test_a_draft_stops_at_the_first_hidden_fact():
    match = Match("parlett", 2, seed=1)
    match.play(1, "bid 9")
    tried = preview(history_of(match).game, match.view(0), ["bid 3"])
    assert [event.code for event in tried.events] == ["bid_sealed"]
    assert tried.view.bids == (3, None)
    with pytest.raises(IllegalMove, match="must be confirmed first"):
        preview(history_of(match).game, match.view(0), ["bid 3", "bid 4"])
    assert match.moves == [(1, "bid 9")]
