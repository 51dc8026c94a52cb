"""The contract of `engine/game.py`, held against every registered game."""

import pickle
from copy import deepcopy
from dataclasses import fields, replace
from functools import cache

import pytest

from engine.drafts import preview
from engine.events import Reveals
from engine.games import load_game
from engine.match import history_of
from engine.referee import Referee
from engine.rng import Rng
from engine.roles import DEVICE, Role
from engine.wire import UpdateCodec
from sesterce import IllegalMove, Match, imagine
from tests.helpers import every_table, finished, wander

pytestmark = pytest.mark.parametrize(("game", "players", "options"), every_table())

POSITIONS = 16  # looked at closely in each match
LONGEST = 600  # moves; wandering need not reach an end
NONSENSE = ["", " ", "pass", "bid", "<b>", "é" * 500, "0 0 0", None, 7, ["keep"]]


@cache
def _wandered(game, players, options):
    match = Match(game, players, seed=players, options=dict(options))
    for number, _decision in enumerate(wander(match, seed=players)):
        if number == LONGEST:
            break
    return match


@pytest.fixture
def match(game, players, options):
    return _wandered(game, players, tuple(options.items()))


@pytest.fixture
def positions(match):
    """Spread over the match: each with its state, and the move that came next."""
    numbers = sorted({0, *(Rng(n).below(len(match.moves)) for n in range(POSITIONS))})
    return [(n, history_of(match).state_after(n), *match.moves[n]) for n in numbers]


def viewers(players):
    return [None, *range(players)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 7))]
)
def test_easy_bots_end_the_match_by_the_rules(game, players, options, seed):
    match = finished(game, players, seed, options)
    assert match.ended_by == "rules"
    assert match.waiting_for() == []
    assert len(match.scores()) == players
    assert match.winners()
    assert {match.scores()[seat] for seat in match.winners()} == {max(match.scores())}


@pytest.mark.slow
def test_a_waited_for_seat_has_distinct_readable_moves(match, players):
    replay = match.at(0)
    for seat, move in match.moves:
        assert replay.winners() == []
        for other in range(players):
            moves = replay.legal_moves(other)
            assert bool(moves) == (other in replay.waiting_for())
            assert len(set(moves)) == len(moves)
            assert "".join(moves).isascii()
        replay.play(seat, move)


@pytest.mark.slow
def test_every_listed_move_plays(match, positions):
    rules = history_of(match).game
    for _number, state, seat, _move in positions:
        for move in rules.legal_moves(state, seat):
            after = rules.copy(state)
            rules.apply(after, seat, move, None)
            assert after != state
            assert all(rules.legal_moves(after, waited) for waited in after.waiting)


@pytest.mark.slow
def test_any_other_move_is_refused_and_changes_nothing(match, positions, players):
    moves = sorted({move for _seat, move in match.moves})
    for number, state, _seat, _move in positions:
        there = match.at(number)
        save = there.to_json()
        for seat in range(players):
            legal = there.legal_moves(seat)
            for move in [*moves[:: 1 if legal else 20], *NONSENSE]:
                if move not in legal:
                    with pytest.raises(IllegalMove):
                        there.play(seat, move)
        assert history_of(there).state == state
        assert there.to_json() == save


def test_a_copy_is_independent(match, positions):
    for number, state, _seat, _move in positions:
        before = deepcopy(state, {id(state.setup): state.setup})
        twin = history_of(match).game.copy(state)
        assert twin == state
        for seat, move in match.moves[number : number + 60]:
            history_of(match).game.apply(twin, seat, move, None)
        assert state == before


@pytest.mark.slow
def test_a_save_gives_the_same_match_at_any_point(match, positions, players):
    for number, state, _seat, _move in positions[::3]:
        loaded = Match.from_json(match.at(number).to_json())
        assert history_of(loaded).state == state
        for seat, move in match.moves[number:]:
            loaded.play(seat, move)
        assert history_of(loaded).state == history_of(match).state
    assert loaded.events(players - 1) == match.events(players - 1)
    assert (loaded.ended_by, loaded.winners()) == (match.ended_by, match.winners())


def test_an_imagined_state_gives_its_view_back(match, positions, players):
    rules = history_of(match).game
    for number, state, _seat, _move in positions:
        for viewer in viewers(players):
            view = rules.view(state, viewer)
            imagined = rules.imagine(view, Rng(number))
            assert rules.view(imagined, viewer) == view
            assert imagined.rng != state.rng
            assert rules.scores(imagined) == rules.scores(state)
            for seat in state.waiting:
                assert rules.is_private(imagined, seat) == rules.is_private(state, seat)
                if seat == viewer or not rules.is_private(state, seat):
                    assert rules.legal_moves(imagined, seat) == rules.legal_moves(state, seat)


def test_a_diagram_is_plain_text_that_follows_the_position(match, positions):
    rules = history_of(match).game
    drawn = [str(rules.view(state, seat)) for _number, state, seat, _move in positions]
    assert len(set(drawn)) == len(drawn)
    assert all(text.isascii() and "None" not in text for text in drawn)
    assert str(match) == str(match.view(None)) == str(imagine(match.view(0), 1))


def test_imagined_states_vary_where_several_fit(match):
    view = match.at(0).view(0)
    worlds = [replace(history_of(match).game.imagine(view, Rng(n)), rng=Rng(0)) for n in range(4)]
    assert all(worlds.count(world) == 1 for world in worlds)


def test_a_view_is_immutable_and_can_be_sent_to_the_worker(match, positions):
    for _number, state, seat, _move in positions:
        view = history_of(match).game.view(state, seat)
        sent = pickle.loads(pickle.dumps(view))
        assert sent == view
        assert repr(sent) == repr(view)
        assert " at 0x" not in repr(view)
        assert hash(view) == hash(sent)
    edition = view.setup.edition
    hash(tuple(getattr(edition, field.name) for field in fields(edition)))  # nothing can change


def test_each_move_reports_events_and_owns_up_to_chance(match):
    rules, state = history_of(match).game, history_of(match).state_after(0)
    for seat, move in match.moves:
        events, rng = [], state.rng.copy()
        rules.apply(state, seat, move, events.append)
        assert events
        hash(tuple(tuple(event.seen_by(seat, 0).values.values()) for event in events))
        if state.rng != rng:
            assert any(event.reveals is Reveals.UNKNOWN for event in events)
    assert state == history_of(match).state  # reporting changes nothing


@pytest.mark.slow
def test_beats_are_the_seats_events_with_the_seats_views(match, positions):
    for number, _state, seat, _move in positions:
        beats = history_of(match).beats(number + 1, seat)
        told = [event for event in match.events(seat, since=number + 1) if event.move == number + 1]
        public = [event for event, _view in beats if event.for_programs]
        assert [(event.move, event.code, event.values) for event in public] == told
        assert {beat.view.seat for beat in beats} == {seat}


@pytest.mark.slow
def test_every_view_event_and_update_comes_back_from_json_as_it_was(match, positions):
    whole = match.at(len(match.moves))
    whole.meta["seats"][0] = "live:guest"
    codec, received = UpdateCodec(history_of(match).setup), []
    Referee(whole).connect(Role("guest", 0), since=0).on_update(received.append)  # every beat
    for number, *_rest in positions[::2]:  # every seat's update, and the spectators'
        Referee(match.at(number)).connect(DEVICE, since=number).on_update(received.append)
    for updates in received:
        again = codec.read(codec.write(updates))
        assert again == tuple(updates)
        # Equal is not enough: a named tuple equals a plain one, and bots read a view's repr.
        assert [repr(u.view) for u in again] == [repr(u.view) for u in updates]
        assert repr(again[-1].beats[-20:]) == repr(updates[-1].beats[-20:])


@pytest.mark.slow
def test_a_draft_shows_what_will_really_happen_up_to_a_hidden_fact(match, positions):
    rules = history_of(match).game
    for number, state, seat, move in positions:
        tried = preview(rules, rules.view(state, seat), [move])
        beats = history_of(match).beats(number + 1, seat)
        shown = len(tried.events)
        assert tried.events == [replace(beat.event, move=1) for beat in beats[:shown]]
        if shown == len(beats):
            after = match.at(number + 1)
            assert tried.view == after.view(seat)
            assert list(tried.next_moves) == after.legal_moves(seat)
        else:
            assert tried.view == (beats[shown - 1].view if shown else rules.view(state, seat))
            assert not tried.next_moves


def test_the_limit_ends_a_match_on_the_standings(game, players, options, monkeypatch):
    monkeypatch.setattr(type(load_game(game)), "turn_limit", 3)
    match = finished(game, players, options=options)
    assert match.ended_by == "limit"
    assert match.view(None).waiting == ()
    assert match.events(None)[-1].code == "limit_reached"
    assert match.winners()
    assert Match.from_json(match.to_json()).ended_by == "limit"
