"""Random play, held against the oracle and against what must always be true."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.cleocatra import rules
from engine.games.cleocatra.game import GAME
from engine.games.cleocatra.mechanics.lattice import shape_of
from engine.games.cleocatra.moves import read, write
from engine.games.cleocatra.state import Tile, moved
from engine.match import history_of, refusal
from engine.rng import Rng
from sesterce import Match
from tests.cleocatra import oracle

VERBS = ("place", "search", "swap", "dispatch", "team", "herd", "rescue", "inspect", "enter")


def check_the_pieces(state):
    box, view = state.setup.edition, GAME.view(state, None)
    colours = [tile.colour for tile in state.tiles.values()] + state.pile
    assert Counter(colours + [state.drawn] * bool(state.drawn)) == Counter(
        box.tiles(view.setup.players)
    )
    assert oracle.in_one_piece(state.tiles)
    for pieces in (*state.rescuers, state.inspectors):
        on_table = [cell for cell in pieces if cell]
        assert len(pieces) == 3
        assert len(set(on_table)) == len(on_table)
        assert set(on_table) <= set(state.tiles)
    assert all(len(state.occupants(cell)) <= 2 for cell in state.tiles)


def check_the_refusals(state, seat, moves, rng):
    """No refusal is left without a rule, and C5 is blamed only where it applies."""
    cells = [*state.tiles, *shape_of(frozenset(state.tiles)).rim]
    for verb in VERBS:
        source = rng.choice(cells) if verb in ("search", "swap", "herd") else None
        move = write(verb, rng.choice(cells), source, rng.below(2) if verb == "swap" else None)
        if move not in moves:
            code = refusal(GAME, state, seat, move).code
            assert code != "unknown_move"
            assert code != "no_second_action" or state.stage in ("first", "blocked")


def play_on(state, rng, steps):
    """Each kind of move is as likely, or nearly all would be Searches. Gives the stages met."""
    stages = []
    for _step in range(steps):
        if not state.waiting:
            break
        (seat,) = state.waiting
        moves = GAME.legal_moves(state, seat)
        if state.tiles and not (state.counting or state.inspection):
            after_forced = stages[-1:] == ["stuck"] and state.stage == "blocked"
            assert sorted(moves) == sorted(oracle.legal_moves(GAME.view(state, seat), after_forced))
        check_the_refusals(state, seat, moves, rng)
        stages.append(state.stage)
        verb = rng.choice(sorted({read(move).verb for move in moves}))
        GAME.apply(state, seat, rng.choice([m for m in moves if m.startswith(verb)]), None)
        check_the_pieces(state)
    return stages


def crowded(rng, players, advanced):
    """A few tiles under many pieces, where players get blocked."""
    state = history_of(Match("cleocatra", players, rng.below(999), {"advanced": advanced})).state
    state.pile.append(state.drawn)
    state.drawn = None
    for number in range(3 + rng.below(3)):
        rim = shape_of(frozenset(state.tiles)).rim
        state.tiles[rng.choice(rim)] = Tile(state.pile.pop(), number)
    cells = list(state.tiles)
    rng.shuffle(cells)
    state.inspectors = tuple(cells[:3])
    for seat in [state.setup.first] * 8 + [rng.below(players) for _ in range(8)]:
        cell = rng.choice(cells[:3] if seat == state.setup.first else cells)
        own = state.rescuers[seat]
        if None in own and cell not in own and len(state.occupants(cell)) < 2:
            state.rescuers[seat] = moved(own, None, cell)
    rules.begin_turn(state, None)
    return state


@pytest.mark.slow
@pytest.mark.parametrize("advanced", [False, pytest.param(True, marks=pytest.mark.slow)])
@settings(max_examples=6)
@given(seed=st.integers(0, 2**53 - 1), players=st.integers(2, 4))
def test_whole_matches_agree_with_the_oracle(seed, players, advanced):
    state = history_of(Match("cleocatra", players, seed, {"advanced": advanced})).state
    play_on(state, Rng(seed), 400)
    assert not state.waiting


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.slow
def test_crowded_tables_agree_with_the_oracle(advanced):
    stages = set()
    for seed in range(80):
        rng = Rng(seed)
        stages.update(play_on(crowded(rng, 2 + seed % 3, advanced), rng, 5))
    assert stages >= {"first", "second"} | (set() if advanced else {"blocked", "stuck"})
