"""The guide's words, checked against what the engine then does."""

import re
from dataclasses import replace
from functools import cache

import pytest

from engine.games.egypt.game import GAME
from engine.games.egypt.mechanics.race import SHUT_IN
from engine.games.egypt.moves import read_move
from engine.games.egypt.scoring import delays
from engine.match import Match, history_of
from engine.match_info import read_info
from engine.rng import Rng
from tests.egypt.positions import edition_with, match_after, play, position
from tests.egypt.test_edition import ISLANDS
from tests.helpers import wander
from ui import i18n
from ui.tables import load_cover
from ui.tables.egypt.guide import GUIDE
from ui.tables.egypt.pieces.names import heading_words
from ui.tables.move_list import list_moves
from ui.tables.scene import Scene
from ui.tables.table import players_at


@pytest.fixture(autouse=True)
def in_english():
    i18n.use_language("en")


def scene_of(match, seat):
    players = players_at(load_cover("egypt"), read_info({}, history_of(match).setup.players).seats)
    moves = match.legal_moves(seat) if seat in match.waiting_for() else ()
    return Scene(match.view(seat), players, match.scores(), [], actor=seat, moves=moves)


def after(*moves):
    return scene_of(match_after(*moves), 0)


@cache
def samples():
    """Scenes, each with a move and the view after it: the one played, and one of each verb."""
    found, rng = [], Rng("samples")
    for seed, players in enumerate((2, 3, 5, 2, 4)):
        match = Match("egypt", players, seed)
        for seat, played in wander(match, seed):
            scene, by_verb = scene_of(match, seat), {}
            for move in scene.moves:
                by_verb.setdefault([*move.split(), ""][1], []).append(move)
            for move in dict.fromkeys([played, *map(rng.choice, by_verb.values())]):
                state = history_of(match).game.imagine(scene.view, rng)
                history_of(match).game.apply(state, seat, move, None)
                found.append((scene, move, history_of(match).game.view(state, seat)))
    return found


def true_change(scene, then, name):
    seats = {player.name: player.seat for player in scene.players} | {"you": scene.actor}
    was, now = (view.trips()[seats[name]].steps for view in (scene.view, then))
    if was != now and None in (was, now):
        return "freed" if was is None else "shut in"
    return (now or 0) - (was or 0)


@pytest.mark.slow
def test_every_figure_that_a_move_is_said_to_bring_about_is_the_engines():
    claims = {
        r"(\w+) must walk (\d+) more": int,
        r"(\w+) saves? (\d+) step": lambda steps: -int(steps),
        r"\((\w+): ([+−]\d+)\)": lambda change: int(change.replace("−", "-")),
    }
    checked = set()
    for scene, move, then in samples():
        effect, seat = GUIDE.meaning(scene, move).effect, scene.actor
        if " go " in move:
            left = then.trips()[seat].to_goal
            assert re.findall(r"\d+", effect) == [str(left)] * bool(left), effect
            assert ("Palace" in effect) == (bool(left) and not then.homeward[seat])
            assert ("win" in effect) == (not then.waiting)
            spent = move.split()[0] in scene.view.papyri
            assert ("Papyrus" in effect) == (len(then.papyri) + spent > len(scene.view.papyri))
        elif move != "done" and move.split()[1] not in ("spy", "trade", "discard"):
            changes = [true_change(scene, then, player.name) for player in scene.players]
            assert ("nobody" in effect) == (not any(changes)), effect
            assert ("you" in effect) == bool(changes[seat]), effect
            for pattern, read in claims.items():
                for name, figure in re.findall(pattern, effect):
                    assert read(figure) == true_change(scene, then, name), effect
                    checked.add(pattern)
    assert checked == {*claims}


@pytest.mark.slow
def test_the_shortcut_that_sorts_the_moves_agrees_with_the_engine():
    for scene, move, then in samples():
        was, now = (
            [SHUT_IN if trip.steps is None else trip.steps for trip in view.trips()]
            for view in (scene.view, then)
        )
        added = delays(scene.view, read_move(move))
        assert added == [new - old for old, new in zip(was, now, strict=True)], move


def test_shutting_a_pawn_in_and_letting_it_out_are_said():
    state, start = position(), after()
    state.pawns[1] = state.setup.edition.board.places["a14"]

    def said(move):
        return GUIDE.meaning(replace(start, view=GAME.view(state, 0)), move).effect

    state.maze = state.maze.plus(state.setup.edition.board.wall_numbers["a12h"], "sabre")
    assert said("ship wall d12v") == "Obelix is shut in"
    play(state, "ship wall d12v")
    state.waiting, state.pawns = (0,), state.pawns[::-1]
    assert said("potion5 lift a12h") == "you get out"
    assert said("patrol go b14") == "you are still shut in"


def test_the_walls_that_slow_a_rival_come_first_and_the_rest_go_by_line():
    scene = after("ship go g2")

    def listed(*path):
        return [item.meaning for item in list_moves(GUIDE, scene, path).items]

    sabres = listed().index(("Block with a sabre (Pirate ship 4)", ""))
    assert [meaning.action for meaning in listed(sabres)] == [
        "To slow Obelix down",
        "Walls that slow nobody",
    ]
    assert listed(sabres, 0)[0].effect == "Obelix must walk 2 more steps"
    assert listed(sabres, 1, 1)[0].action == "Between a and b"


def test_a_heading_names_the_edge_or_the_corner_that_lies_that_way():
    board = after().view.setup.edition.board
    ways = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]
    ends = [heading_words(board, *way).removeprefix("towards ") for way in ways]
    assert ends == ["letter t", "letter a", "number 14", "number 1", "corner t1", "corner a14"]


def test_the_position_gives_the_pawns_the_walls_and_a_way_to_follow():
    told = dict(GUIDE.position(after("ship go g2", "ship wall h2v")))
    assert "Asterix, on g2, 24 steps from the Palace." in told["The race"]
    assert told["Walls"][0] == "A sabre between g and h, from 2 to 4."
    assert told["Shortest ways"][0].startswith("Asterix: straight to g1, straight to ")
    assert (
        "The Village is one large square, from a1 to c3. It opens on d2 and b4." in told["The map"]
    )
    assert "Nobody crosses the island: from f5 to o10." in told["The map"]


@pytest.mark.parametrize("rows", [None, ISLANDS])
def test_the_sea_as_it_is_told_is_the_sea_of_the_map(rows):
    match = Match("egypt", 2, 1, edition=rows and edition_with(rows))
    sea = next(line for line in GUIDE.position(scene_of(match, 0))[-1].lines if "Sea" in line)
    told = set()
    for left, top, right, bottom in re.findall(r"\b([a-z])(\d+)(?: to ([a-z])(\d+))?", sea):
        columns = range(ord(left) - 97, ord(right or left) - 96)
        told |= {(x, y) for x in columns for y in range(int(top) - 1, int(bottom or top))}
    drawn = enumerate(match.view(0).setup.edition.map)
    assert told == {(x, y) for y, row in drawn for x, sign in enumerate(row) if sign in "~*"}
