"""Which of the legal moves a finger on the map, or an arrow key, means."""

from collections.abc import Sequence
from functools import cached_property
from math import dist
from typing import NamedTuple

from engine.games.egypt.components import GO, LIFT, PUSH, SLIDE, SWING
from engine.games.egypt.mechanics.board import Line, cell_name
from engine.games.egypt.moves import WALL, Move
from engine.games.egypt.view import EgyptView
from ui.tables.egypt.pieces.drawing import (
    CELL,
    WALL_THICKNESS,
    Spot,
    distance_to_wall,
    drawing_of,
    line_at,
    middle,
)

_NEAR_MISS = 1.2 * CELL  # from the middle of a lit cell
_ON_A_WALL = WALL_THICKNESS / 2 + 2
_BESIDE_A_WALL = 0.5 * CELL
_WITHIN_GRASP = 0.75 * CELL  # a drag that starts this near to the ghost carries it
_ON_A_LINE = 0.2 * CELL  # how much nearer to it than to any line across
_WOBBLE = 0.3 * CELL  # a finger that moves less than this is still tapping


class Grab(NamedTuple):
    """Where a finger landed, and the wall that it carries if it goes on to drag."""

    x: int
    y: int
    line: Line  # where that wall lay then
    dragging: bool = False

    def carried_to(self, spot: Spot) -> Spot:
        """Where the wall's middle is when the finger is at this spot."""
        x, y = middle(self.line)
        return x + spot[0] - self.x, y + spot[1] - self.y


class Choice(NamedTuple):
    """The move that a gesture leaves selected."""

    move: Move | None
    missed: Move | None = None  # what was meant, if that is not legal
    grab: Grab | None = None


class Aiming:
    """Chooses between the legal moves of one card or Papyrus that share a verb."""

    def __init__(self, view: EgyptView, moves: Sequence[Move], current: Move | None) -> None:
        self._view, self._moves, self._current = view, moves, current
        self._drawing = drawing_of(view.setup.edition.board)

    @cached_property
    def choices(self) -> Sequence[Move]:
        """The moves that are on offer on the map."""
        return self._moves

    def press(self, spot: Spot) -> Choice:
        """Answer a finger that lands."""
        return Choice(self.nearest(self.choices, spot))

    def drag(self, spot: Spot, grab: Grab | None) -> Choice:
        """Answer that finger as it moves."""
        if grab is None:
            return self._follow(spot)
        if not grab.dragging and dist(spot, (grab.x, grab.y)) < _WOBBLE:
            return Choice(self._current, grab=grab)
        return Choice(self._carry(spot, grab), grab=grab._replace(dragging=True))

    def nudge(self, current: Move, right: int, down: int) -> Choice:
        """Go to the next choice that way, keeping as straight as may be."""
        ahead = self._ahead(self.choices, current, right, down)
        return Choice(min(ahead, key=lambda m: ahead[m][0] + 1.5 * ahead[m][1], default=current))

    def turn(self, current: Move) -> Move:
        """Go on to the next choice."""
        return self.choices[(self.choices.index(current) + 1) % len(self.choices)]

    def nearest(self, moves: Sequence[Move], spot: Spot) -> Move:
        """The move whose cell or wall is centred nearest to a spot."""
        return min(moves, key=lambda move: dist(self._spot(move), spot))

    def _follow(self, spot: Spot) -> Choice:
        """Answer a moving finger that holds no wall."""
        return self.press(spot)

    def _carry(self, spot: Spot, grab: Grab) -> Move | None:
        """Answer a moving finger that holds a wall."""
        return self.press(spot).move

    def _spot(self, move: Move) -> Spot:
        return self._drawing.middles[move.wall or move.standing]

    def _distance(self, wall: str, spot: Spot) -> float:
        return distance_to_wall(self._drawing.lines[wall], spot)

    def _covering(self, moves: Sequence[Move], spot: Spot) -> Move:
        """The move whose wall would pass nearest to a spot; of several, the best centred."""
        return min(moves, key=lambda m: (self._distance(m.wall, spot), dist(self._spot(m), spot)))

    def _standing_wall_at(self, spot: Spot) -> str:
        """The wall on the board that passes nearest. Of two, the later is drawn on top."""
        names = [name for name, _kind in reversed(self._view.walls)]
        return min(names, key=lambda name: self._distance(name, spot))

    def _ahead(
        self, moves: Sequence[Move], current: Move, right: int, down: int
    ) -> dict[Move, tuple[float, float]]:
        """The moves that lie that way, each with how far along and how far aside."""
        (x, y), ahead = self._spot(current), {}
        for move in sorted(moves, key=lambda move: move.text):
            to_x, to_y = self._spot(move)
            if (along := (to_x - x) * right + (to_y - y) * down) > 0:
                ahead[move] = along, abs((to_x - x) * down + (to_y - y) * right)
        return ahead


class CellAiming(Aiming):
    """Chooses where a pawn ends, and for a push whose pawn."""

    @cached_property
    def choices(self) -> Sequence[Move]:
        current = self._current
        return [move for move in self._moves if not current or move.rival == current.rival]

    def press(self, spot: Spot) -> Choice:
        place = self._place_at(spot)
        if pushes := self._pushes_from(place):
            return Choice(self.nearest(pushes, spot))
        move = self.nearest(self.choices, spot)
        meant, areas = move._replace(cell=place), self._drawing.areas
        # A thumb may slip by one plain cell; anything else was meant.
        plain = place in areas and place not in ("village", "palace")
        slipped = plain and areas[move.cell].distance(spot) <= _NEAR_MISS
        return Choice(move, meant if place and not slipped and meant != move else None)

    def press_pawn(self, seat: int, spot: Spot) -> Choice:
        """Answer a finger on a pawn, which may be drawn over the next cell.

        That chooses whom to push, unless the finger is on a lit cell that the pawn stands in or
        that it is being pushed to.
        """
        current, place = self._current, self._place_at(spot)
        pushes = [move for move in self._moves if move.rival == seat]
        is_chosen, is_lit = (
            current in pushes,
            current and current._replace(cell=place) in self.choices,
        )
        if not pushes or (is_lit and (is_chosen or place == self._view.pawns[seat])):
            return self.press(spot)
        return Choice(current if is_chosen else self.nearest(pushes, spot))

    def nearest(self, moves: Sequence[Move], spot: Spot) -> Move:
        return min(moves, key=lambda move: self._drawing.areas[move.cell].distance(spot))

    def _spot(self, move: Move) -> Spot:
        return self._drawing.areas[move.cell].centre

    def _place_at(self, spot: Spot) -> str:
        """The name of the cell at a spot. A cell of the piles has one too; the rim has none."""
        board, x, y = self._drawing.board, int(spot[0] // CELL), int(spot[1] // CELL)
        if not (0 <= x < board.width and 0 <= y < board.height):
            return ""
        return board.names.get(board.place_at(x, y), cell_name(x, y))

    def _pushes_from(self, place: str) -> list[Move]:
        """The pushes of a rival who stands there, unless a push already begun can end there."""
        current = self._current
        if current and current._replace(cell=place) in self.choices:
            return []
        for seat, pawn in enumerate(self._view.pawns):
            if pawn == place and (pushes := [m for m in self._moves if m.rival == seat]):
                return [current] if current and current in pushes else pushes
        return []


class LiftAiming(Aiming):
    """Chooses the wall under the finger."""

    def press(self, spot: Spot) -> Choice:
        move = min(reversed(self._moves), key=lambda move: self._distance(move.standing, spot))
        return Choice(move, grab=_grab(spot, self._drawing.lines[move.standing]))


class ShiftAiming(Aiming):
    """Chooses a wall by a tap on it, and where it goes by a tap there or by a drag."""

    def press(self, spot: Spot) -> Choice:
        wall = self._wall_meant(spot)
        moves = self._shifts_of(wall)
        if not moves:  # no other wall is offered in its place, or Confirm would shift that one
            return Choice(None, self._moves[0]._replace(standing=wall, wall=""))
        move, current = self._covering(moves, spot), self._current
        if current and current in moves and self._distance(current.wall, spot) <= _ON_A_WALL:
            move = current
        held = min(wall, move.wall, key=lambda name: self._distance(name, spot))
        return Choice(move, grab=_grab(spot, self._drawing.lines[held]))

    def _wall_meant(self, spot: Spot) -> str:
        """The standing wall that a tap is about. What is drawn counts before what is not."""
        wall, current = self._standing_wall_at(spot), self._current
        to_wall = self._distance(wall, spot)
        if current:
            own = [current] if to_wall <= _ON_A_WALL else self._shifts_of(current.standing)
            if min(self._distance(m.wall, spot) for m in own) < min(to_wall, _BESIDE_A_WALL):
                return current.standing
        if to_wall <= _BESIDE_A_WALL:
            return wall
        return self._covering(self._moves, spot).standing

    def _follow(self, spot: Spot) -> Choice:
        return Choice(self._current)

    def _carry(self, spot: Spot, grab: Grab) -> Move | None:
        if self._current is None:
            return None
        moves = self._shifts_of(self._current.standing)
        if self._current.verb == SLIDE:
            return self.nearest(moves, grab.carried_to(spot))
        return self._covering(moves, spot)

    def _shifts_of(self, wall: str) -> list[Move]:
        return [move for move in self._moves if move.standing == wall]

    def _spot(self, move: Move) -> Spot:
        # Two walls may shift to one place, so each move is a little way back towards its wall.
        middles = self._drawing.middles
        (from_x, from_y), (x, y) = middles[move.standing], middles[move.wall]
        return x + (from_x - x) / 8, y + (from_y - y) / 8


class NewWallAiming(Aiming):
    """Lays a new wall along the line that is tapped. A drag carries it, and never turns it."""

    def press(self, spot: Spot) -> Choice:
        ghost = self._ghost
        to_ghost = distance_to_wall(ghost, spot)
        if to_ghost <= _ON_A_WALL:
            return Choice(self._current, grab=_grab(spot, ghost))
        meant = line_at(spot, self._is_meant_vertical(spot))
        move = self._covering(self._lying(meant.vertical), spot)
        laid = self._drawing.lines[move.wall]
        if to_ghost <= _WITHIN_GRASP and laid.vertical != ghost.vertical:
            held = ghost  # if a drag follows, this was a clumsy grab and no tap on a line
        else:
            held = laid if distance_to_wall(laid, spot) <= _BESIDE_A_WALL else meant
        return Choice(move, self._if_refused(meant), _grab(spot, held))

    def nudge(self, current: Move, right: int, down: int) -> Choice:
        x, y, vertical = self._ghost
        ahead = self._ahead(self._lying(vertical), current, right, down)
        straight = [move for move, (_along, aside) in ahead.items() if not aside]
        missed = self._if_refused(Line(x + right, y + down, vertical))
        return Choice(min(straight, key=ahead.__getitem__, default=current), missed)

    def turn(self, current: Move) -> Move:
        """Turn the wall a quarter."""
        # A turn shifts the middle by half a cell each way: this bias keeps it from drifting.
        (x, y), vertical = self._spot(current), self._ghost.vertical
        bias = 1 if vertical else -1
        return self.nearest(self._lying(not vertical), (x + bias, y + bias))

    def _follow(self, spot: Spot) -> Choice:
        return Choice(self.nearest(self._lying(self._ghost.vertical), spot))

    def _carry(self, spot: Spot, grab: Grab) -> Move:
        return self.nearest(self._lying(grab.line.vertical), grab.carried_to(spot))

    @property
    def _ghost(self) -> Line:
        assert self._current is not None  # a wall is offered somewhere as soon as it is asked for
        return self._drawing.lines[self._current.wall]

    def _is_meant_vertical(self, spot: Spot) -> bool:
        """Whether a tap is on a vertical line. If unclear, the ghost turns only in order to fit."""
        off_vertical, off_horizontal = (abs(along - round(along / CELL) * CELL) for along in spot)
        if abs(off_vertical - off_horizontal) > _ON_A_LINE:
            return off_vertical < off_horizontal
        vertical = self._ghost.vertical
        ways = (way for way in (vertical, not vertical) if self._fits(line_at(spot, way)))
        return next(ways, vertical)

    def _lying(self, vertical: bool) -> Sequence[Move]:
        """The moves whose wall lies that way, or all of them if there is none."""
        lines = self._drawing.lines
        return [m for m in self._moves if lines[m.wall].vertical == vertical] or self._moves

    def _along(self, line: Line) -> Move | None:
        """The move that would put the wall on a line, legal or not. None beyond the map."""
        board = self._drawing.board
        on_the_map = 0 <= line.x < board.width and 0 <= line.y < board.height
        return self._moves[0]._replace(wall=line.name) if on_the_map else None

    def _fits(self, line: Line) -> bool:
        return self._along(line) in self._moves

    def _if_refused(self, line: Line) -> Move | None:
        return None if self._fits(line) else self._along(line)


def _grab(spot: Spot, line: Line) -> Grab:
    return Grab(round(spot[0]), round(spot[1]), line)


_BY_VERB: dict[str, type[Aiming]] = {
    GO: CellAiming,
    PUSH: CellAiming,
    LIFT: LiftAiming,
    SLIDE: ShiftAiming,
    SWING: ShiftAiming,
    WALL: NewWallAiming,
}


def aiming_at(view: EgyptView, moves: Sequence[Move], current: Move | None = None) -> Aiming | None:
    """How to choose between moves that share a source and a verb. None if not on the map."""
    kind = _BY_VERB.get(moves[0].verb) if moves else None
    return kind(view, moves, current) if kind else None
