"""Who sits at a puzzle's table."""

from engine.match_info import HUMAN, Seat
from engine.puzzles.catalogue import Puzzle

_RIVAL = Seat("hard")  # only for its name and face: the judge chooses its moves
_ANYONE = Seat(HUMAN)


def seats_at(puzzle: Puzzle, solver: Seat = _ANYONE) -> tuple[Seat, ...]:
    return tuple(solver if seat == puzzle.seat else _RIVAL for seat in range(puzzle.players))
