"""Positions drawn in text.

Cells are the signs of a map, a space apart, with a line between the rows. A wall is three `|`
between cells, or three `-` between rows. It is a sabre if one fits there, else a pilum. A digit is
that seat's pawn, on sand if its row has any; the other pawns are in the Village.
"""

import pkgutil
import re
from functools import cache
from textwrap import dedent

from engine.formats.setup import make_setup
from engine.games.egypt.game import GAME
from engine.games.egypt.mechanics.board import PILUM, SABRE, WALL_LENGTH, Line
from engine.games.egypt.mechanics.maze import maze_of
from engine.match import Match, refusal
from engine.rng import Rng
from sesterce import load_edition
from tests.helpers import played

STANDARD = pkgutil.get_data("engine.games.egypt", "edition.toml").decode()
HAND = ("patrol", "potion5", "potion6", "ship")


@cache
def edition_with(rows):
    drawn = 'map = """\n' + "\n".join(rows) + '\n"""'
    return load_edition(re.sub(r'map = """.*?"""', drawn, STANDARD, flags=re.DOTALL).encode())


def _lines(drawing):
    return dedent(drawing).strip("\n").split("\n")


def _ground(row):
    return re.sub(r"\d", "." if "." in row else "~", row)


def _walls(lines):
    edges = {
        Line((x + 1) // 2, (y + 1) // 2, sign == "|")
        for y, line in enumerate(lines)
        for x, sign in enumerate(line)
        if sign in "|-"
    }
    while edges:
        first = min(edges)
        for distance in range(WALL_LENGTH):
            edges.remove(first.along(distance))
        yield first.name


def position(drawing=None, *, players=2, hand=HAND, papyri=(), homeward=(), **options):
    """Seat 0 is to play. Without a drawing, it is the start on the standard map."""
    lines = _lines(drawing) if drawing else []
    rows = [line[::2] for line in lines[::2]]
    edition = edition_with(tuple(map(_ground, rows))) if rows else None
    state = GAME.start(make_setup(GAME, players, 1, options, 0, edition), Rng(1))
    for card in hand:
        state.pile.remove(card)
    for papyrus in papyri:
        state.papyrus_pile.remove(papyrus)
    GAME.deal(state, None)
    state.pile += state.hands[0]
    state.hands[0], state.papyri[0] = tuple(sorted(hand)), tuple(sorted(papyri))
    state.homeward = [seat in homeward for seat in range(players)]
    board = state.setup.edition.board
    for y, row in enumerate(rows):
        for pawn in re.finditer(r"\d", row):
            state.pawns[int(pawn[0])] = board.place_at(pawn.start(), y)
    walls = [board.wall_numbers[name] for name in _walls(lines)]
    state.maze = maze_of(
        board, [(w, SABRE if board.fits[SABRE] >> w & 1 else PILUM) for w in walls]
    )
    return state


def match_after(*moves, players=2, holding=("patrol", "ship"), **options):
    """Seat 0, with these cards, is to play after the moves."""
    for seed in range(1000):
        match = Match("egypt", players, seed, options, first=len(moves) % players)
        for move in moves:
            if move in match.legal_moves(seat := match.waiting_for()[0]):
                match.play(seat, move)
        if len(match.moves) == len(moves) and set(holding) <= set(match.view(0).hand):
            return match
    raise AssertionError


def play(state, *moves):
    return played(GAME, state, state.waiting[0], *moves)


def targets(state, start):
    """How the legal moves that start so go on."""
    moves = GAME.legal_moves(state, state.waiting[0])
    return {move.removeprefix(f"{start} ") for move in moves if move.startswith(f"{start} ")}


def marked(state, drawing):
    """The places that a drawing of the same map marks with an `x`."""
    board = state.setup.edition.board
    return {
        board.names[board.place_at(mark.start(), y)]
        for y, line in enumerate(_lines(drawing)[::2])
        for mark in re.finditer("x", line[::2])
    }


def verdict(state, move):
    """Why the move is refused; None if it is legal."""
    seat = state.waiting[0]
    return None if move in GAME.legal_moves(state, seat) else refusal(GAME, state, seat, move).code


def codes(events):
    return [event.code for event in events]
