"""Rates a move by planning all of a turn's actions together."""

from collections.abc import Sequence

from engine.games.cleocatra import legal, rules
from engine.games.cleocatra.bot.appraisal import MANY_WAYS, MoveOrdering, evaluate
from engine.games.cleocatra.moves import DRAW, read
from engine.games.cleocatra.state import BONUS, SET_UP, CleocatraState, copy_state


class Planner:
    """Tries every rescuer action, and the `width` most promising of the other moves."""

    def __init__(self, width: int) -> None:
        self._width = width

    def candidates(self, state: CleocatraState, seat: int, moves: Sequence[str]) -> list[str]:
        return _narrowed(state, seat, moves, self._width)

    def worth(self, state: CleocatraState, seat: int, move: str) -> float:
        """The worth of the position once the move is played, and the best of what completes it."""
        if move != DRAW:
            return self._after(copy_state(state), seat, move)
        # The imagined order of the pile is fiction: any of its tiles may come.
        total = 0.0
        for colour in sorted(set(state.pile)):
            twin = copy_state(state)
            twin.pile.remove(colour)
            twin.pile.append(colour)
            total += state.pile.count(colour) * self._after(twin, seat, move)
        return total / len(state.pile)

    def _after(self, state: CleocatraState, seat: int, move: str) -> float:
        turn, stage = state.turns, state.stage
        rules.play(state, seat, read(move), None)
        unfinished = state.drawn or state.counting or state.inspection or state.stage != BONUS
        if stage == SET_UP or state.turns != turn or not unfinished:
            return evaluate(state, seat)
        width = 1 if state.inspection else max(self._width // 4, 1)
        moves = _narrowed(state, seat, legal.legal_moves(state, seat), width)
        return max(self.worth(state, seat, following) for following in moves)


def _narrowed(state: CleocatraState, seat: int, moves: Sequence[str], width: int) -> list[str]:
    many = [move for move in moves if move.startswith(MANY_WAYS)]
    if len(many) <= width:
        return list(moves)
    ordering = MoveOrdering(state, seat)
    many.sort(key=lambda move: ordering.of(read(move)), reverse=True)
    return [move for move in moves if not move.startswith(MANY_WAYS)] + many[:width]
