"""Errors are codes with values, which the page turns into English or French."""

import reprlib
from collections.abc import Iterable
from typing import Any, NamedTuple

_brief = reprlib.Repr()
_brief.maxstring = 200
_brief.maxlist = _brief.maxtuple = 40


class Problem(NamedTuple):
    code: str
    values: dict[str, Any]

    def __str__(self) -> str:
        details = ", ".join(f"{key}: {_show(value)}" for key, value in self.values.items())
        return self.code.replace("_", " ") + (f" ({details})" if details else "")


def problem(code: str, **values: Any) -> Problem:
    return Problem(code, values)


def _show(value: object) -> str:
    return str(value) if isinstance(value, Problem) else _brief.repr(value)


class Refused(ValueError):
    """Input that the engine does not accept, with every reason that it found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @property
    def code(self) -> str:
        return self.problems[0].code

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadArgument(Refused):
    """An unknown game, level or option, or a value out of range."""


class IllegalMove(Refused):
    """A move that the rules do not allow now. The match is unchanged."""


class BadSave(Refused):
    """A saved match that cannot be opened."""


class BadCommand(Refused):
    """A command that the referee does not carry out. The match is unchanged."""


class BadMessage(Refused):
    """Data from another device that is not what was expected."""


class BadEdition(Refused):
    """An edition that cannot be read or cannot be played."""


def require_choice(given: object, choices: Iterable[object], code: str, **values: Any) -> None:
    """Refuse anything but one of the choices. `True` is not 1 here, nor is 2.0 two."""
    valid = list(choices)
    for choice in valid:
        if given == choice and type(given) is type(choice):
            return
    raise BadArgument(problem(code, **values, given=given, choices=valid))
