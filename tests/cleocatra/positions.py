"""Positions of `cleocatra`, drawn as text.

Each word is a cell, with x from 0 at the left and y from 0 at the top. `^` or `v` is the way a
tile points, then comes its colour, the seats of its rescuers, and `!` for an inspector:

    B blue (Bastet)   O orange (Mafdat)   G green (Mut)   C purple (Cleocatra)   P pink (Princess)

A `^` tile touches the one below it, a `v` tile the one above. `.` is empty, and so is `*`.
"""

import re

from engine.games.cleocatra import rules
from engine.games.cleocatra.game import GAME
from engine.games.cleocatra.mechanics.lattice import points_up
from engine.games.cleocatra.moves import read
from engine.games.cleocatra.state import Tile, moved
from engine.match import Match, history_of, refusal
from tests.helpers import played

COLOURS = {"B": "blue", "O": "orange", "G": "green", "C": "purple", "P": "pink"}


def _words(drawing):
    for y, row in enumerate(drawing.strip().splitlines()):
        for x, word in enumerate(row.split()):
            yield (x, y), word


def starred(drawing):
    return {cell for cell, word in _words(drawing) if word == "*"}


class Position:
    """At the start of a turn: seat 0's, unless `turns` says otherwise."""

    def __init__(self, drawing, pile="", players=2, points=None, advanced=False, turns=0, first=0):
        self.state = state = history_of(
            Match("cleocatra", players, 1, {"advanced": advanced}, first=first)
        ).state
        state.drawn, state.turns, state.points = None, turns, points or [0] * players
        state.pile = [COLOURS[letter] for letter in reversed(pile)]
        for cell, word in _words(drawing):
            if word not in ".*":
                self._lay(cell, *re.fullmatch(r"([v^])([A-Z])(\d*)(!?)", word).groups())
        self.events = []
        rules.begin_turn(state, self.events.append)

    def _lay(self, cell, way, letter, seats, inspector):
        state = self.state
        assert (way == "^") == points_up(cell), f"{cell} points the other way"
        state.tiles[cell] = Tile(COLOURS[letter], len(state.tiles))
        for seat in map(int, seats):
            state.rescuers[seat] = moved(state.rescuers[seat], None, cell)
        if inspector:
            state.inspectors = moved(state.inspectors, None, cell)

    @property
    def seat(self):
        return self.state.waiting[0] if self.state.waiting else None

    @property
    def points(self):
        return self.state.points

    def play(self, *moves):
        for move in moves:
            self.events += played(GAME, self.state, self.seat, move)
        return self

    def moves(self, start=""):
        return [move for move in GAME.legal_moves(self.state, self.seat) if move.startswith(start)]

    def cells(self, start):
        """Where the moves that begin so end."""
        return {read(move).cell for move in self.moves(start)}

    def verbs(self):
        return {read(move).verb for move in self.moves()}

    def refuses(self, move):
        assert move not in self.moves()
        return refusal(GAME, self.state, self.seat, move).code

    def shows(self, drawing):
        state = self.state
        letters = {colour: letter for letter, colour in COLOURS.items()}
        drawn = {
            cell: "^v"[not points_up(cell)]
            + letters[tile.colour]
            + "".join(map(str, state.occupants(cell)))
            + "!" * (cell in state.inspectors)
            for cell, tile in state.tiles.items()
        }
        assert drawn == {cell: word for cell, word in _words(drawing) if word not in ".*"}
        return True
