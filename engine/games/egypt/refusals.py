"""Why a move is not listed, from what its seat knows."""

import re

from engine.edition import PLAIN
from engine.errors import Problem, problem
from engine.games.egypt.components import GO, LIFT, PUSH, SLIDE, SPY, SWING, TRADE, Card, Papyrus
from engine.games.egypt.legal import has_wall, own_walk, room, shifted, shifts
from engine.games.egypt.mechanics.board import PILES, WALL_LENGTH, Board, Line
from engine.games.egypt.mechanics.maze import Maze, bare_maze
from engine.games.egypt.moves import DISCARD, DONE, WALL
from engine.games.egypt.state import EgyptState

_CELL_NAME = re.compile(r"([a-z])([1-9][0-9]?)")
_WALL_NAME = re.compile(r"([a-z])([1-9][0-9]?)([hv])")


def why_not(state: EgyptState, seat: int, move: str) -> Problem | None:
    """Why a move is refused. One that stops at its verb is told what forbids that whole use."""
    box = state.setup.edition
    source, verb, target = [*move.split(" ", 2), "", ""][:3]
    code = None
    if move == DONE:
        code = "a_card_must_be_played"
    elif source in box.cards:
        code = _against_card(state, seat, box.cards[source], verb, target)
    elif source in box.papyri:
        code = _against_papyrus(state, seat, box.papyri[source], verb, target)
    return problem(code, move=move) if code else None


def _against_card(state: EgyptState, seat: int, card: Card, verb: str, target: str) -> str | None:
    if state.card_played:
        return "one_card_a_turn"
    if card.id not in state.hands[seat]:
        return "card_not_in_hand"
    if verb == GO:
        return _against_steps(state, seat, card.steps, target)
    if verb == DISCARD and not target:
        return "a_card_can_be_used"
    if verb not in (WALL, LIFT):
        return None
    if (verb == LIFT) != (card.power == LIFT) or card.power == PLAIN:
        return "card_cannot_do_that"
    if verb == LIFT:
        return "no_wall_there" if state.maze.walls else "no_wall_on_the_board"
    if not has_wall(state, seat, card.power):
        return "none_in_reserve"
    return _against_wall(state.maze, card.power, target)


def _against_papyrus(
    state: EgyptState, seat: int, papyrus: Papyrus, verb: str, target: str
) -> str | None:
    if papyrus.id not in state.papyri[seat]:
        return "papyrus_not_held"
    if state.papyrus_used:
        return "one_papyrus_a_turn"
    if verb != papyrus.effect or verb == DISCARD:
        return None
    if verb == GO:
        return _against_steps(state, seat, papyrus.steps, target)
    if verb == TRADE:
        return "card_not_in_hand" if target in state.setup.edition.cards else None
    first, _, second = target.partition(" ")
    if verb in (SLIDE, SWING):
        return _against_shift(state, verb, first, second)
    if first not in [str(other) for other in range(state.setup.players) if other != seat]:
        return "must_name_another_player"
    if verb == SPY:
        return None
    assert verb == PUSH
    if second == state.maze.roads.board.names[state.goal(int(first))]:
        return "cannot_push_into_the_goal"
    if second == state.maze.roads.board.names[state.pawns[int(first)]]:
        return "push_must_end_elsewhere"
    return _against_steps(state, int(first), papyrus.steps, second)


def _against_steps(state: EgyptState, seat: int, steps: int, target: str) -> str | None:
    board = state.maze.roads.board
    if not own_walk(state, seat, 1).ends(1):
        return "pawn_cannot_move"
    if target not in board.places:
        return "piles_cannot_be_entered" if _is_under_the_piles(board, target) else None
    unhindered = bare_maze(board).roads.walk(state.pawns[seat], steps, state.goal_cells(seat))
    walled_off = unhindered.ends(steps) >> board.places[target] & 1
    return "wall_in_the_way" if walled_off else "out_of_reach"


def _is_under_the_piles(board: Board, name: str) -> bool:
    parts = _CELL_NAME.fullmatch(name)
    if parts is None:
        return False
    x, y = ord(parts[1]) - ord("a"), int(parts[2]) - 1
    return x < board.width and y < board.height and board.sign(x, y) == PILES


def _against_shift(state: EgyptState, effect: str, name: str, target: str) -> str | None:
    maze, board = state.maze, state.maze.roads.board
    if not maze.walls:
        return "no_wall_on_the_board"
    if not name:
        return None if any(shifts(state, effect)) else "no_wall_can_move"
    wall = board.wall_numbers.get(name, -1)
    if wall not in dict(maze.walls):
        return "no_wall_there"
    if _line(target) not in shifted(board.walls[wall].line, effect):
        return "wall_cannot_move_so"
    without, kind = maze.minus(wall), maze.kind_of(wall)
    if target in board.wall_numbers and room(state, without, kind, 1 << board.wall_numbers[target]):
        return "shift_changes_too_much"
    return _against_wall(without, kind, target)


def _against_wall(maze: Maze, kind: str, name: str) -> str | None:
    board, line = maze.roads.board, _line(name)
    if line is None:
        return None
    if not _lies_between_cells(board, line):
        return "wall_must_lie_between_cells"
    wall = board.wall_numbers.get(name)
    if wall is None or not board.fits[kind] >> wall & 1:
        return "wrong_ground"
    if any(board.walls[wall].closes & board.walls[other].closes for other, _kind in maze.walls):
        return "walls_overlap"
    if maze.clashing >> wall & 1:
        return "walls_cross"
    return "no_way_left" if maze.fences.total >> wall & 1 else "pawn_would_be_shut_in"


def _line(name: str) -> Line | None:
    parts = _WALL_NAME.fullmatch(name)
    return parts and Line(ord(parts[1]) - ord("a"), int(parts[2]) - 1, parts[3] == "v")


def _lies_between_cells(board: Board, line: Line) -> bool:
    edges = [line.along(distance) for distance in range(WALL_LENGTH)]
    return not any(
        board.is_indoors(edge) or PILES in [board.sign(*side) for side in edge.sides()]
        for edge in edges
    )
