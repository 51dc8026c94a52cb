"""Why a move is refused, in any game."""

from typing import Any

from engine.errors import Problem, problem
from engine.game import AnyGame, State


def refusal(game: AnyGame, state: State[Any], seat: int, move: str) -> Problem:
    """The reason against a move that is not listed."""
    seats = list(range(state.setup.players))
    if type(seat) is not int or seat not in seats:
        return problem("unknown_seat", given=seat, choices=seats)
    if not state.waiting:
        return problem("match_is_over")
    if seat not in state.waiting:
        return problem("not_this_seats_turn", seat=seat, waiting_for=list(state.waiting))
    reason = game.why_not(state, seat, move) if isinstance(move, str) else None
    return reason or problem("unknown_move", given=move, choices=game.legal_moves(state, seat))
