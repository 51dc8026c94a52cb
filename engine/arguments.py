"""Checks of what programs pass to the public names."""

from typing import Any

from engine.errors import BadArgument, problem
from engine.game import Setup, View
from engine.integers import plain_int


def require_seat(given: object, setup: Setup[Any]) -> int:
    """The seat as a plain `int`. `BadArgument` if the match has no such seat."""
    seat = plain_int(given)
    if type(seat) is not int or not 0 <= seat < setup.players:
        raise BadArgument(problem("unknown_seat", given=seat, choices=[*range(setup.players)]))
    return seat


def require_view(given: object) -> None:
    """Refuse anything but a view, such as the match that it should have been taken from."""
    if not isinstance(given, View):
        kind = type(given).__name__
        raise BadArgument(problem("a_view_is_needed", given=kind, write="match.view(seat)"))
