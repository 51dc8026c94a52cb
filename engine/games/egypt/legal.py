"""The list of moves that a seat may make."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress

from engine.games.egypt.components import (
    GO,
    LIFT,
    PUSH,
    SHIFT_LIMIT,
    SLIDE,
    SPY,
    TRADE,
    Papyrus,
)
from engine.games.egypt.mechanics.bits import flags, mask_of, members
from engine.games.egypt.mechanics.board import WALL_LENGTH, Board, Line
from engine.games.egypt.mechanics.maze import Maze
from engine.games.egypt.mechanics.roads import Trip, Walk
from engine.games.egypt.moves import DISCARD, DONE, WALL
from engine.games.egypt.state import EgyptState


@lru_cache(maxsize=256)
def _go_texts(board: Board, source: str) -> list[str]:
    return [f"{source} {GO} {board.names.get(place)}" for place in range(board.size)]


@lru_cache(maxsize=128)
def _wall_texts(board: Board, card: str) -> list[str]:
    return [f"{card} {WALL} {name}" for name in board.wall_numbers]


def legal_moves(state: EgyptState, seat: int) -> list[str]:
    moves = [DONE] if state.card_played else card_moves(state, seat)
    if not state.papyrus_used:
        for papyrus in dict.fromkeys(state.papyri[seat]):
            moves += papyrus_moves(state, seat, state.setup.edition.papyri[papyrus])
    return moves


def card_moves(state: EgyptState, seat: int) -> list[str]:
    """Every use of the cards in hand. A card is discarded only when none can be used (E7)."""
    maze, board, box = state.maze, state.maze.roads.board, state.setup.edition
    cards = [box.cards[card] for card in dict.fromkeys(state.hands[seat])]
    walk = own_walk(state, seat, max([card.steps for card in cards]))
    moves: list[str] = []
    for card in cards:
        moves += compress(
            _go_texts(board, card.id), flags(walk.ends(card.steps) & board.all_places)
        )
        if card.power == LIFT:
            moves += [f"{card.id} {LIFT} {board.walls[wall].line.name}" for wall, _ in maze.walls]
        elif has_wall(state, seat, card.power):
            moves += compress(_wall_texts(board, card.id), flags(room(state, maze, card.power)))
    return moves or [f"{card.id} {DISCARD}" for card in cards]


def papyrus_moves(state: EgyptState, seat: int, papyrus: Papyrus) -> list[str]:
    board, effect = state.maze.roads.board, papyrus.effect
    if effect == DISCARD:
        return [f"{papyrus.id} {DISCARD}"]
    rivals = [other for other in range(state.setup.players) if other != seat]
    if effect == GO:
        ends = own_walk(state, seat, papyrus.steps).ends(papyrus.steps)
        targets = [board.names[end] for end in members(ends & board.all_places)]
    elif effect == PUSH:
        targets = [
            f"{rival} {board.names[end]}"
            for rival in rivals
            for end in members(push_ends(state, rival, papyrus.steps))
        ]
    elif effect == TRADE:
        targets = list(dict.fromkeys(state.hands[seat]))
    elif effect == SPY:
        targets = list(map(str, rivals))
    else:
        targets = [
            f"{board.walls[wall].line.name} {board.walls[place].line.name}"
            for wall, place in shifts(state, effect)
        ]
    return [f"{papyrus.id} {effect} {target}" for target in targets]


def own_walk(state: EgyptState, seat: int, steps: int) -> Walk:
    """Where a seat's pawn can be after each step."""
    return state.maze.roads.walk(state.pawns[seat], steps, state.goal_cells(seat))


def push_ends(state: EgyptState, seat: int, steps: int) -> int:
    """The cells that a pawn can be pushed to: never its own, nor its goal (E10)."""
    ends = own_walk(state, seat, steps).cells[steps] & state.maze.roads.board.all_places
    return ends & ~state.goal_cells(seat) & ~(1 << state.pawns[seat])


def has_wall(state: EgyptState, seat: int, kind: str) -> bool:
    return kind in state.reserve or kind in state.kept[seat]


def room(state: EgyptState, maze: Maze, kind: str, among: int = -1) -> int:
    """Where in this maze a wall may go, under the match's options."""
    places = maze.room_for(kind) & among
    if state.setup.option("open_roads"):
        places &= ~maze.shutting_in(state.pawns, places)
    return places


def shifts(state: EgyptState, effect: str) -> Iterator[tuple[int, int]]:
    """Each wall that can slide or swing, with each place that it can go to."""
    if not state.maze.walls:
        return
    roads, board = state.maze.roads, state.maze.roads.board
    pawns, homeward = state.pawns, state.homeward
    trips, in_the_way = roads.trips(pawns, homeward), _across_any_trip(state)
    for wall, kind in state.maze.walls:
        near = mask_of(
            board.wall_numbers[line.name]
            for line in shifted(board.walls[wall].line, effect)
            if 0 <= line.x < board.width and line.name in board.wall_numbers
        )
        without = state.maze.minus(wall)
        places = room(state, without, kind, near)
        # Off everyone's way, a shift lengthens no trip, and saves no more than a lift would.
        lift_is_slight = places and _is_slight(trips, without.roads.trips(pawns, homeward))
        for place in members(places):
            if (lift_is_slight and not in_the_way >> place & 1) or _is_slight(
                trips, without.roads.closed_by(place).trips(pawns, homeward)
            ):
                yield wall, place


def _across_any_trip(state: EgyptState) -> int:
    """The walls that would cut one chosen shortest way, on any leg that a pawn has left."""
    roads, board = state.maze.roads, state.maze.roads.board
    rings = {goal: roads.rings(goal) for goal in (board.village, board.palace)}
    legs = {(pawn, state.goal(seat)) for seat, pawn in enumerate(state.pawns)}
    across = 0
    for start, goal in legs | {(board.village, board.palace)}:
        for _place, edge in roads.shortest_way(start, rings[goal]):
            across |= board.cutting[edge]
    return across


def _is_slight(before: Sequence[Trip], after: Sequence[Trip]) -> bool:
    """Whether no trip changes by much, and nobody is shut in or let out (E16)."""
    for old, new in zip(before, after, strict=True):
        was, now = old.steps, new.steps
        if was != now and (was is None or now is None or abs(now - was) > SHIFT_LIMIT):
            return False
    return True


def shifted(line: Line, effect: str) -> list[Line]:
    """The lines that a wall could slide or swing to, whether it fits there or not."""
    x, y, vertical = line
    if effect == SLIDE:
        return [Line(x + dx, y + dy, vertical) for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))]
    hinges = [end._replace(vertical=not vertical) for end in (line, line.along(WALL_LENGTH))]
    return [hinge.along(reach) for hinge in hinges for reach in (-WALL_LENGTH, 0)]
