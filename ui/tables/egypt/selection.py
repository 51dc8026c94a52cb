"""A move in the making, and how pointing at the map changes it.

What is picked is the start of a move's text: a card or a Papyrus, then the whole move. So whatever
is picked whole is one that the engine has listed, and Confirm plays it as it stands.
"""

from collections.abc import Sequence
from functools import cached_property
from math import dist

from engine.games.egypt.components import GO, LIFT, PUSH, SLIDE, SWING
from engine.games.egypt.mechanics.board import Line, cell_name
from engine.games.egypt.moves import WALL
from engine.games.egypt.state import EgyptView
from ui.tables.egypt.chart import CELL, Spot, chart_of, line_at
from ui.tables.input import Aim
from ui.tables.scene import Scene

PAPYRI = "my papyri"  # picked to lay them out; no id has a space
_TURNED_FROM = "<"  # after a picked wall, then where it lay before it was rotated
_TO_A_CELL, _TO_A_WALL = (GO, PUSH), (WALL, LIFT, SLIDE, SWING)
_NEAR_MISS = 1.2 * CELL
_ON_A_LINE = 0.2 * CELL  # how much nearer to it than to any line across


class Selection:
    def __init__(self, scene: Scene[EgyptView, str]) -> None:
        self._moves = scene.moves
        self._box = scene.view.setup.edition
        self._chart = chart_of(self._box.board)
        self._pawns = scene.view.pawns
        self.picked, _, self._turned_from = scene.picked.partition(_TURNED_FROM)
        self.move = self.picked if self.picked in scene.moves else ""
        self.source = "" if self.picked == PAPYRI else self.picked.partition(" ")[0]
        # Until a use is chosen, the map offers the source's steps, or its only other use there.
        papyrus = self._box.papyri.get(self.source)
        self.verb = self.move.split(" ")[1] if self.move else papyrus.effect if papyrus else GO

    def starting(self, *words: object) -> list[str]:
        start = " ".join(map(str, words))
        begun = f"{start} "
        return [move for move in self._moves if move.startswith(begun) or move == start]

    @cached_property
    def choices(self) -> list[str]:
        """The moves that pointing at the map chooses between."""
        if not self.source or self.verb not in _TO_A_CELL + _TO_A_WALL:
            return []
        if self.verb == PUSH and self.move:  # it is known whose pawn
            return self.starting(self.move.rpartition(" ")[0])
        return self.starting(self.source, self.verb)

    @property
    def chooses_a_cell(self) -> bool:
        return self.verb in _TO_A_CELL

    def spot(self, move: str) -> Spot:
        _source, verb, *targets = move.split(" ")
        if verb in _TO_A_CELL:
            return self._chart.areas[targets[-1]].centre
        # Two walls may shift to one place, so such a move is a little way back towards its wall.
        (from_x, from_y), (x, y) = (self._chart.middles[targets[n]] for n in (0, -1))
        return x + (from_x - x) / 8, y + (from_y - y) / 8

    def nearest(self, moves: Sequence[str], spot: Spot) -> str:
        return min(moves, key=lambda move: self._distance(move, spot))

    def _distance(self, move: str, spot: Spot) -> float:
        if move.split(" ")[1] in _TO_A_CELL:
            return self._chart.areas[move.rpartition(" ")[2]].distance(spot)
        return dist(self.spot(move), spot)

    def point(self, spot: Spot) -> Aim[str]:
        if not self.choices:
            return Aim(self.picked)
        if self.verb == WALL:
            return self._wall_near(spot, self._meant_vertical(spot))
        if not self.chooses_a_cell:
            return Aim(self.nearest(self.choices, spot))
        place = self._place_at(spot)
        if pushes := self._pushes_from(place):
            return Aim(self.nearest(pushes, spot))
        move = self.nearest(self.choices, spot)
        meant = f"{move.rpartition(' ')[0]} {place}"
        # A thumb may slip by one plain cell; anything else was meant.
        plain = place in self._chart.areas and place not in ("village", "palace")
        slipped = plain and self._distance(move, spot) <= _NEAR_MISS
        return Aim(move, meant if place and not slipped and meant not in self.choices else "")

    def _place_at(self, spot: Spot) -> str:
        """A cell of the piles has a name too; the rim has none."""
        board, x, y = self._chart.board, int(spot[0] // CELL), int(spot[1] // CELL)
        if not (0 <= x < board.width and 0 <= y < board.height):
            return ""
        return board.names.get(board.place_at(x, y), cell_name(x, y))

    def _pushes_from(self, place: str) -> list[str]:
        """A tap on a rival's pawn chooses that rival, unless it aims a push already begun."""
        if self.verb != PUSH or (self.move and self.starting(self.move.rpartition(" ")[0], place)):
            return []
        for seat, pawn in enumerate(self._pawns):
            if pawn == place and (pushes := self.starting(self.source, PUSH, seat)):
                return [self.move] if self.move in pushes else pushes
        return []

    def _meant_vertical(self, spot: Spot) -> bool:
        vertical = self._is_vertical(self.move)
        if dist(spot, self.spot(self.move)) < CELL:  # a drag must not spin the wall
            return vertical
        off_vertical, off_horizontal = (abs(along - round(along / CELL) * CELL) for along in spot)
        if abs(off_vertical - off_horizontal) > _ON_A_LINE:
            return off_vertical < off_horizontal
        fits = [way for way in (vertical, not vertical) if self._fits(line_at(spot, way))]
        return fits[0] if fits else vertical

    def _fits(self, line: Line) -> bool:
        on_the_map = 0 <= line.x < self._chart.board.width
        return on_the_map and f"{self.source} {WALL} {line.name}" in self.choices

    def nudge(self, right: int, down: int) -> Aim[str]:
        """To the next choice that way, keeping as straight as may be."""
        if not self.move or not self.choices:
            return Aim(self.picked)
        (x, y), moves, missed = self.spot(self.move), self.choices, ""
        if self.verb == WALL:
            vertical = self._is_vertical(self.move)
            moves = self._lying(vertical)
            missed = self._missed(line_at((x + right * CELL, y + down * CELL), vertical))
        ahead = []
        for move in moves:
            to_x, to_y = self.spot(move)
            along, aside = (
                (to_x - x) * right + (to_y - y) * down,
                (to_x - x) * down + (to_y - y) * right,
            )
            if along > 0 and (self.verb != WALL or not aside):
                ahead.append((along + 1.5 * abs(aside), move))
        return Aim(min(ahead)[1] if ahead else self.move, missed)

    def turn(self) -> Aim[str]:
        """A new wall turns a quarter. Anything else goes on to the next choice."""
        if not self.move or not self.choices:
            return Aim(self.picked)
        if self.verb != WALL:
            return Aim(self.choices[(self.choices.index(self.move) + 1) % len(self.choices)])
        # A turn shifts the middle by half a cell each way: this bias keeps it from drifting.
        (x, y), vertical = self.spot(self.move), self._is_vertical(self.move)
        bias = 1 if vertical else -1
        turned = self._turned_from or self._wall_near((x + bias, y + bias), not vertical).selection
        return Aim(f"{turned}{_TURNED_FROM}{self.move}")

    def _is_vertical(self, move: str) -> bool:
        return self._chart.lines[move.rpartition(" ")[2]].vertical

    def _lying(self, vertical: bool) -> list[str]:
        return [move for move in self.choices if move[-1] == "hv"[vertical]]

    def _wall_near(self, spot: Spot, vertical: bool) -> Aim[str]:
        middles, start = self._chart.middles, len(f"{self.source} {WALL} ")
        moves = self._lying(vertical) or self.choices
        move = min(moves, key=lambda move: dist(middles[move[start:]], spot))
        return Aim(move, self._missed(line_at(spot, vertical)))

    def _missed(self, line: Line) -> str:
        board = self._chart.board
        if not (0 <= line.x < board.width and 0 <= line.y < board.height):
            return ""
        move = f"{self.source} {WALL} {line.name}"
        return "" if move in self.choices else move
