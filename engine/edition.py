"""What all editions share, and the checked reading of their tables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from engine.errors import BadEdition, Problem, problem

T = TypeVar("T")

RULEBOOK, PUBLISHED, RECONSTRUCTED, OWNER = ORIGINS = (
    "rulebook",
    "published",
    "reconstructed",
    "owner",
)
Origins = tuple[tuple[str, str], ...]  # (fact, origin) pairs
PLAIN = "no-power"  # of a card that has a note instead; no id has a hyphen
MAX_TEXT = 400
MAX_MISTAKES = 300
_LONGEST_ID = 40
_ID = re.compile(rf"[a-z][a-z0-9_]{{0,{_LONGEST_ID - 1}}}")
_SURELY_MEANT = 0.75  # how alike a misspelt word must be for the reading to go on with its nearest


class Text(NamedTuple):
    """Words from an edition, in each language."""

    en: str
    fr: str


NO_NOTE = Text("", "")


@dataclass(frozen=True, slots=True)
class Edition:
    """A box's components. Each game extends it with its own."""

    game: str
    name: str
    source: str | None = field(repr=False)  # an imported file's text; None when built in


def _folded(word: str) -> str:
    """So that " Knock out" and "knock-out" are `knock_out`."""
    return "_".join(word.lower().replace("-", " ").split())


def _nearest(word: str, choices: Iterable[str], likeness: float = 0.01) -> str:
    """Nothing, if no choice is that much alike."""
    from difflib import get_close_matches  # slow to import, and only a mistake needs it

    return "".join(get_close_matches(word[:_LONGEST_ID], list(choices), 1, likeness))


def _brief(value: object) -> object:
    """What a mistake quotes. Python refuses to print a number of thousands of digits."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return "…" if isinstance(value, int) and value.bit_length() > 64 else value


class Section:
    """One table of an edition's file.

    A mistake is noted and a stand-in value returned, so that one reading finds them all.
    """

    def __init__(self, table: dict[str, Any], path: str, problems: list[Problem], entry: str = ""):
        self._table: dict[str, Any] = {}
        self._path = path
        self._asked: list[str] = []
        self._children: list[Section] = []
        self._problems = problems
        own_id = table.get("id")
        self._entry = entry or (own_id.strip() if isinstance(own_id, str) else "")
        for key, value in table.items():
            if _folded(key) in self._table:
                self.report("repeated_key", key)
            self._table[_folded(key)] = value

    def report(self, code: str, key: str, **values: Any) -> None:
        """`entry` is the id of the card concerned, which is easier to find than its number."""
        if len(self._problems) >= MAX_MISTAKES:
            raise BadEdition(*self._problems, problem("too_many_mistakes", most=MAX_MISTAKES))
        if "given" in values:
            values["given"] = _brief(values["given"])
        if self._entry:
            values["entry"] = self._entry
        self._problems.append(problem(code, key=self._path + key, **values))

    def is_sound(self, *keys: str) -> bool:
        """Whether a check can rest on these keys, given as in "cards.copies", for every card."""
        for mistake in self._problems:
            faulty = re.sub(r"\[\d+\]", "", mistake.values["key"]) + "."
            if any(f"{key}.".startswith(faulty) or faulty.startswith(f"{key}.") for key in keys):
                return False
        return True

    def has(self, key: str) -> bool:
        self._asked.append(key)
        return key in self._table

    def allow(self, *keys: str) -> None:
        """They are not read, and are no mistake."""
        self._asked += keys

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
        if type(value) is not int:
            self.report("wrong_type", key, given=value, expected="integer")
        elif lowest <= value <= highest:
            return value
        else:
            self.report("out_of_range", key, given=value, lowest=lowest, highest=highest)
        return lowest

    def _list(self, key: str, fewest: int, most: int) -> list[Any]:
        if not fewest and not self.has(key):
            return []
        items = self._get(key, list, "list")
        if items is not None and not fewest <= len(items) <= most:
            self.report("wrong_length", key, given=len(items), fewest=fewest, most=most)
        return (items or [])[:most]

    def _child(self, table: object, key: str) -> "Section":
        if not isinstance(table, dict):
            return Section({}, "", [])  # already reported: its missing keys would be noise
        self._children.append(Section(table, f"{self._path}{key}.", self._problems, self._entry))
        return self._children[-1]

    def integer(self, key: str, lowest: int, highest: int) -> int:
        value = self._get(key, int, "integer")
        return lowest if value is None else self._bounded(key, value, lowest, highest)

    def integers(self, key: str, length: range, lowest: int, highest: int) -> tuple[int, ...]:
        items = self._list(key, length[0], length[-1])
        return tuple(self._bounded(key, item, lowest, highest) for item in items)

    def string(self, key: str) -> str:
        value = self._get(key, str, "text")
        words = " ".join((value or "").split())
        if value is not None and not 0 < len(words) <= MAX_TEXT:
            self.report("wrong_text_length", key, given=len(words), fewest=1, most=MAX_TEXT)
            return ""
        return words

    def drawing(self, key: str, sides: range, signs: str) -> tuple[str, ...]:
        """A rectangle of signs, drawn as text. It is empty if there is a mistake in it."""
        text, known = self._get(key, str, "text"), len(self._problems)
        if text is None:
            return ()
        rows = tuple("".join(line.split()) for line in text.strip().splitlines() if line.strip())
        if len(rows) == 1:  # on one line, spaces part the rows
            rows = tuple(text.split())
        widths = [len(row) for row in rows[: sides[-1]]]
        width = max(widths, key=widths.count, default=0)
        if len(rows) not in sides or width not in sides:
            bounds = {"lowest": sides[0], "highest": sides[-1]}
            self.report("wrong_size", key, rows=len(rows), columns=width, **bounds)
        for number, row in enumerate(rows[: sides[-1]], 1):
            if len(row) != width:
                self.report("uneven_row", key, row=number, given=len(row), expected=width)
            if strays := "".join(sorted(set(row) - set(signs))):
                self.report("unknown_sign", key, row=number, given=strays, choices=list(signs))
        return rows if len(self._problems) == known else ()

    def identifier(self, key: str, taken: Sequence[str] = ()) -> str:
        """`taken` are the game's own words, for which it could be mistaken."""
        given = self.string(key)
        if _folded(given) in taken:
            self.report("reserved_word", key, given=given)
        if given and not _ID.fullmatch(_folded(given)):
            self.report("bad_identifier", key, given=given, most=_LONGEST_ID)
        return _folded(given)

    def _choice(self, key: str, given: object, choices: Sequence[str]) -> str:
        word = _folded(str(_brief(given)))
        if word in choices and isinstance(given, str):
            return word
        self.refuse_word(key, given, choices)
        return _nearest(word, choices, _SURELY_MEANT)

    def refuse_word(self, key: str, given: object, choices: Sequence[str]) -> None:
        nearest = _nearest(_folded(str(_brief(given))), choices)
        self.report("unknown_word", key, given=given, nearest=nearest, choices=list(choices))

    def word(self, key: str, choices: Sequence[str]) -> str:
        """After a mistake, the word that was surely meant, or else nothing."""
        given = self.string(key)
        return given and self._choice(key, given, choices)

    def word_or_plain(self, key: str, choices: Sequence[str]) -> str:
        """A card with a note may go without its power."""
        return PLAIN if not self.has(key) and self.has("note") else self.word(key, choices)

    def words(self, key: str, choices: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
        found = [self._choice(key, item, choices) for item in self._list(key, fewest, most)]
        self.require_distinct(key, found)
        return tuple(filter(None, found))

    def boolean(self, key: str) -> bool:
        return bool(self._get(key, bool, "boolean"))

    def text(self, key: str) -> Text:
        """Words in one language only serve for the other too."""
        if not isinstance(self._table.get(key), dict):
            return Text(*[self.string(key)] * len(Text._fields))
        languages = self.section(key)
        given = list(filter(languages.has, Text._fields)) or Text._fields[:1]
        words = {language: languages.string(language) for language in given}
        return Text(*(words.get(language, words[given[0]]) for language in Text._fields))

    def note(self) -> Text:
        """What a real card says that the vocabulary cannot. It is shown, and never played."""
        return self.text("note") if self.has("note") else NO_NOTE

    def origins(self, *facts: str, spare: Iterable[str] = ()) -> Origins:
        """Where each named fact of this table comes from: its owner, unless it says otherwise."""
        origin = self.section("origin") if self.has("origin") else Section({}, "", [])
        origin.allow(*spare)
        return tuple(
            (fact, origin.word(fact, ORIGINS) if origin.has(fact) else OWNER) for fact in facts
        )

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
        """The empty stand-ins of other mistakes are not counted."""
        seen = set()
        for value in filter(None, values):
            if value in seen:
                self.report("repeated_value", key, given=value)
            seen.add(value)

    def report_unknown_keys(self) -> None:
        valid = list(dict.fromkeys(self._asked))
        for key in self._table:
            if key not in valid:
                self.report("unknown_key", key, nearest=_nearest(key, valid), choices=valid)
        for child in self._children:
            child.report_unknown_keys()
