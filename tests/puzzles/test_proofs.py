"""The shipped puzzles are certain, and the search that says so overlooks nothing."""

from dataclasses import replace
from hashlib import sha256
from itertools import combinations

import pytest

from engine.errors import BadArgument
from engine.games import GAMES, load_game
from engine.games.parlett.moves import hand_of
from engine.match import Match, history_of
from engine.puzzles.catalogue import GRADES, load_puzzle, puzzles_of
from engine.puzzles.draws import every_draw
from engine.puzzles.goal import Goal, goal_kinds
from engine.puzzles.search import Search
from engine.rng import Rng
from sesterce.puzzles.proof import as_seen, faults_of
from tests.puzzles.samples import KINDS, smallest

# How many puzzles each game had when this was written, and their digest. Never change one.
PINNED = {
    "parlett": (20, "4caffbb6c0f00a2c"),
    "cleocatra": (61, "9b2e14026f4b388c"),
    "egypt": (60, "e4b9eff3d9c83701"),
    "company": (64, "d7e67b36d609f795"),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_number_always_means_the_same_puzzle(game):
    count, digest = PINNED[game]
    facts = [
        (p.number, p.goal, p.seat, p.players, p.options, p.seed, p.moves)
        for p in puzzles_of(game)[:count]
    ]
    assert sha256(repr(facts).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("game", GAMES)
def test_puzzles_are_numbered_from_easy_ones_and_are_far_apart(game):
    puzzles = puzzles_of(game)
    assert [p.number for p in puzzles] == list(range(1, len(puzzles) + 1))
    grades = [p.grade for p in puzzles[: PINNED[game][0]]]
    assert (grades, set(grades)) == (sorted(grades, key=GRADES.index), set(GRADES))
    assert all(a.seed != b.seed or abs(a.ply - b.ply) >= 30 for a, b in combinations(puzzles, 2))
    assert {p.goal.code for p in puzzles} == set(goal_kinds(game))


@pytest.mark.parametrize("number", [0, -1, 1000, "1", 1.0, True, None])
def test_a_bad_number_is_refused_with_the_range(number):
    with pytest.raises(BadArgument) as refusal:
        load_puzzle("egypt", number)
    values = {"given": number, "lowest": 1, "highest": len(puzzles_of("egypt"))}
    assert refusal.value.problems == (("unknown_puzzle", values),)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_sample_is_proved_from_the_solvers_view(game):
    puzzles = list(puzzles_of(game))
    Rng("sample", game).shuffle(puzzles)
    assert [fault for puzzle in puzzles[:3] for fault in faults_of(puzzle, seed=7)] == []


@pytest.mark.parametrize(
    ("game", "code", "name"),
    [
        ("parlett", "round_points", "points"),
        ("cleocatra", "score", "points"),
        ("egypt", "delay", "steps"),
        ("company", "gain_sesterces", "sesterces"),
    ],
)
def test_a_goal_that_asks_for_much_more_is_not_proved(game, code, name):
    puzzle = smallest(game, code)
    more = 100 if game == "parlett" else 1
    goal = Goal(code, puzzle.goal.values | {name: puzzle.goal.values[name] + more})
    assert "no line is certain" in faults_of(replace(puzzle, goal=goal))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "code"), [kind for kind in KINDS if kind[0] != "parlett"])
def test_the_moves_that_the_search_skips_make_no_difference(game, code):
    puzzle = smallest(game, code)
    start = as_seen(load_game(game), puzzle.state(), puzzle.seat)
    rules = puzzle.rules(start)

    class SkippingNothing(type(rules)):
        def moves(self, state, mover):
            if mover == self.seat or game != "egypt":  # there a rival may hold any card
                return self.game.legal_moves(state, mover)
            return super().moves(state, mover)

        useful_moves = moves

    quick = Search(rules)
    plain = Search(SkippingNothing(rules.game, start, puzzle.seat, puzzle.goal.values))
    seen, seat = rules.without_secrets(start), puzzle.seat
    moves = list(rules.game.legal_moves(seen, seat))
    Rng(code).shuffle(moves)
    right = next(move for move in moves if quick.is_certain_after(seen, seat, move))
    for move in [right, *moves[:4]]:
        assert plain.is_certain_after(seen, seat, move) == quick.is_certain_after(seen, seat, move)


def test_every_set_of_last_cards_is_tried():
    game = load_game("parlett")
    state = history_of(Match("parlett", 2, 1, {"rounds": 1})).state
    state.prize, state.hands = "cook", [hand_of([9]), hand_of([1, 2, 3])]
    state.pile = ["archer", "sentry", "archer", "caesar", "pirate_lowest", "sentry"]
    game.apply(state, 1, "bid 1", None)
    outcomes = every_draw(game, state, 0, "bid 9", {"pile": "card"})
    tried = {tuple(sorted(after.captured[1])) for _case, after in outcomes}
    assert tried == set(combinations(sorted(state.pile), 3))
