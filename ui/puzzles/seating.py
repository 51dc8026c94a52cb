"""Who sits at a puzzle's table."""

from engine.bots.rivals import RIVALS
from engine.match_info import HUMAN, Seat
from engine.puzzles.catalogue import Puzzle

_ANYONE = Seat(HUMAN)


def seats_at(puzzle: Puzzle, solver: Seat = _ANYONE) -> tuple[Seat, ...]:
    """The strongest rivals lend only their names and faces: the judge chooses their moves."""
    rivals = map(Seat, reversed(RIVALS))
    return tuple(solver if seat == puzzle.seat else next(rivals) for seat in range(puzzle.players))
