"""What all editions share, and the checked reading of their tables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from engine.errors import Problem, problem

T = TypeVar("T")

ORIGINS = ("rulebook", "published", "reconstructed")
Origins = tuple[tuple[str, str], ...]  # (fact, origin) pairs
MAX_TEXT = 400
_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Text(NamedTuple):
    """Words from an edition, in each language."""

    en: str
    fr: str


@dataclass(frozen=True, slots=True)
class Edition:
    """A box's components. Each game extends it with its own."""

    game: str
    name: str
    source: str | None = field(repr=False)  # an imported file's text; None when built in


class Section:
    """One table of an edition's file.

    A mistake is noted and a stand-in value returned, so that one reading finds them all.
    """

    def __init__(self, table: dict[str, Any], path: str, problems: list[Problem]) -> None:
        self._table = table
        self._path = path
        self._asked: list[str] = []
        self._children: list[Section] = []
        self.problems = problems

    def report(self, code: str, key: str, **values: Any) -> None:
        self.problems.append(problem(code, key=self._path + key, **values))

    def has(self, key: str) -> bool:
        self._asked.append(key)
        return key in self._table

    def _get(self, key: str, kind: type[T], expected: str) -> T | None:
        if not self.has(key):
            self.report("missing_key", key)
            return None
        value = self._table[key]
        if type(value) is not kind:
            self.report("wrong_type", key, given=value, expected=expected)
            return None
        return value

    def _bounded(self, key: str, value: object, lowest: int, highest: int) -> int:
        if type(value) is int and lowest <= value <= highest:
            return value
        self.report("out_of_range", key, given=value, lowest=lowest, highest=highest)
        return lowest

    def _list(self, key: str, fewest: int, most: int) -> list[Any]:
        items = self._get(key, list, "list")
        if items is not None and not fewest <= len(items) <= most:
            self.report("wrong_length", key, given=len(items), fewest=fewest, most=most)
            return []
        return items or []

    def _child(self, table: object, key: str) -> "Section":
        if not isinstance(table, dict):
            return Section({}, "", [])  # already reported: its missing keys would be noise
        self._children.append(Section(table, f"{self._path}{key}.", self.problems))
        return self._children[-1]

    def integer(self, key: str, lowest: int, highest: int) -> int:
        value = self._get(key, int, "integer")
        return lowest if value is None else self._bounded(key, value, lowest, highest)

    def integers(self, key: str, length: range, lowest: int, highest: int) -> tuple[int, ...]:
        items = self._list(key, length[0], length[-1])
        return tuple(self._bounded(key, item, lowest, highest) for item in items)

    def string(self, key: str) -> str:
        value = self._get(key, str, "text")
        if value is not None and not 0 < len(value.strip()) <= MAX_TEXT:
            self.report("wrong_length", key, given=len(value.strip()), fewest=1, most=MAX_TEXT)
        return (value or "").strip()

    def drawing(self, key: str, sides: range, signs: str) -> tuple[str, ...]:
        """A rectangle of signs, drawn as text. It is empty if there is a mistake in it."""
        text, known = self._get(key, str, "text"), len(self.problems)
        if text is None:
            return ()
        rows = tuple(text.split())
        width = len(rows[0]) if rows else 0
        for side in dict.fromkeys((len(rows), width)):
            if side not in sides:
                self.report("wrong_length", key, given=side, fewest=sides[0], most=sides[-1])
        for number, row in enumerate(rows[: sides[-1]], 1):
            if len(row) != width:
                self.report("uneven_row", key, row=number, given=len(row), expected=width)
            if strays := sorted(set(row) - set(signs)):
                self.report("unknown_sign", key, row=number, given=strays, choices=list(signs))
        return rows if len(self.problems) == known else ()

    def identifier(self, key: str) -> str:
        value = self.string(key).lower()
        if value and not _ID.fullmatch(value):
            self.report("bad_identifier", key, given=value, pattern=_ID.pattern)
        return value

    def word(self, key: str, choices: Sequence[str]) -> str:
        value = self.string(key).lower()
        if value and value not in choices:
            self.report("unknown_word", key, given=value, choices=list(choices))
        return value

    def words(self, key: str, choices: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
        items = self._list(key, fewest, most)
        for item in items:
            if item not in choices:
                self.report("unknown_word", key, given=item, choices=list(choices))
        self.require_distinct(key, items)
        return tuple(item for item in items if item in choices)

    def boolean(self, key: str) -> bool:
        return bool(self._get(key, bool, "boolean"))

    def text(self, key: str) -> Text:
        languages = self.section(key)
        return Text(*map(languages.string, Text._fields))

    def origins(self, *facts: str) -> Origins:
        """Where each named fact of this table comes from."""
        origin = self.section("origin")
        return tuple((fact, origin.word(fact, ORIGINS)) for fact in facts)

    def section(self, key: str) -> "Section":
        return self._child(self._get(key, dict, "table"), key)

    def sections(self, key: str, fewest: int, most: int) -> list["Section"]:
        found = []
        for number, item in enumerate(self._list(key, fewest, most), 1):
            if not isinstance(item, dict):
                self.report("wrong_type", f"{key}[{number}]", given=item, expected="table")
            found.append(self._child(item, f"{key}[{number}]"))
        return found

    def require_distinct(self, key: str, values: Iterable[object]) -> None:
        seen: list[object] = []
        for value in values:
            if value in seen:
                self.report("repeated_value", key, given=value)
            seen.append(value)

    def report_unknown_keys(self) -> None:
        for key in self._table:
            if key not in self._asked:
                self.report("unknown_key", key, choices=list(dict.fromkeys(self._asked)))
        for child in self._children:
            child.report_unknown_keys()
