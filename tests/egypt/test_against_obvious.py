"""The bitboards against `obvious.py`, on the standard map and on maps drawn at random."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.formats.setup import make_setup
from engine.games.egypt.game import GAME
from engine.rng import Rng
from sesterce import BadEdition
from tests.egypt.obvious import Obvious
from tests.egypt.positions import edition_with, play


def random_map(rng):
    """The Village and the Palace may be anywhere, even on an island of their own."""
    width, height = 5 + rng.below(4), 5 + rng.below(3)
    coast = rng.below(width + 1)
    rows = [["~" if x < coast else "." for x in range(width)] for _ in range(height)]
    for sign in "##*+#"[rng.below(5) :]:
        rows[rng.below(height)][rng.below(width)] = sign
    for signs in ("Vv", "Pp"):
        left, top = rng.below(width - 1), rng.below(height - 1)
        columns = range(left, left + 1 + rng.below(2))
        for y in range(top, top + 1 + rng.below(2)):
            for x in columns:
                rows[y][x] = signs[rng.below(3) > 0]
    return tuple(map("".join, rows))


def compare_a_match(edition, seed, open_roads, decisions):
    rng = Rng(seed)
    setup = make_setup(GAME, 3, seed, {"open_roads": open_roads}, None, edition)
    state = GAME.start(setup, Rng(seed))
    GAME.deal(state, None)
    state.reserve *= 2  # a denser maze
    for seat in range(3):
        state.papyri[seat] = tuple(sorted(state.papyrus_pile.pop() for _ in range(3)))
    for _ in range(decisions):
        if not state.waiting:
            break
        seat = state.waiting[0]
        moves, obvious = GAME.legal_moves(state, seat), Obvious(GAME.view(state, seat))
        assert sorted(moves) == sorted(obvious.moves())
        move, had_papyri = rng.choice(moves), bool(state.papyrus_pile)
        for event in play(state, move):
            if "route" in event.values:
                check_route(obvious, move, event.values, had_papyri)


def check_route(obvious, move, moved, had_papyri):
    name, box, route = move.split()[0], obvious.box, list(moved["route"])
    steps = (box.cards.get(name) or box.papyri[name]).steps
    routes = obvious.routes(moved.get("rival", moved["seat"]), steps)
    assert route in routes
    wins = route[-1] == obvious.goal(moved["seat"]) == "village"
    if "rival" not in moved and had_papyri and not wins:
        could_earn = any(obvious.passes_a_papyrus(r) for r in routes if r[-1] == route[-1])
        assert moved["earns_papyrus"] == could_earn == obvious.passes_a_papyrus(route)


def compare_on_a_random_map(seed, open_roads):
    try:
        edition = edition_with(random_map(Rng(seed)))
    except BadEdition:
        assume(False)
    compare_a_match(edition, seed, open_roads, decisions=25)


@pytest.mark.slow
@settings(max_examples=8)
@given(st.integers(0, 10**6), st.booleans())
def test_on_a_few_random_maps(seed, open_roads):
    compare_on_a_random_map(seed, open_roads)


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(0, 10**6), st.booleans())
def test_on_many_random_maps(seed, open_roads):
    compare_on_a_random_map(seed, open_roads)


@pytest.mark.slow
@pytest.mark.parametrize("open_roads", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_on_the_standard_map(seed, open_roads):
    compare_a_match(None, seed, open_roads, decisions=45)
