"""What all editions share, and the checked reading of their tables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar
from zlib import crc32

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

    @property
    def version(self) -> str:
        """What tells this file from others of the same name. Empty when built in."""
        return version_of(self.source) if self.source else ""


def version_of(source: str) -> str:
    """Four signs that follow from a file's text, and so are the same on every device."""
    return f"{crc32(source.encode(errors='replace')) & 0xFFFF:04X}"


Kind = Literal[
    "integer", "integers", "word", "words", "boolean", "text", "id", "drawing", "origins", "table",
    "tables",
]  # fmt: skip
Need = Literal["required", "optional", "or_note"]  # the last may be left out if there is a note


class Field(NamedTuple):
    """What a reader asked of one key, and what it found. The editor's forms are made of these."""

    kind: Kind
    value: Any  # a table's is its own fields, or None if it is left out
    need: Need = "required"
    default: object = None  # what leaving an optional key out means
    choices: Sequence[str] = ()
    bounds: range = range(0)  # of a number
    length: range = range(0)  # of a list, or of a drawing's sides


Fields = dict[str, Field]


def folded(word: str) -> str:
    """A key or a word in its usual spelling: " Knock out" and "knock-out" are `knock_out`."""
    return "_".join(word.lower().replace("-", " ").split())


def _nearest(word: str, choices: Iterable[str], likeness: float = 0.01) -> str:
    """The choice most like the word, or nothing if none is that much alike."""
    from difflib import get_close_matches  # slow to import, and only a mistake needs it

    return "".join(get_close_matches(word[:_LONGEST_ID], list(choices), 1, likeness))


def _brief(value: object) -> object:
    """What a mistake quotes. Python refuses to print a number of thousands of digits."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return "…" if isinstance(value, int) and value.bit_length() > 64 else value


class Section:
    """One table of an edition's file.

    A mistake is noted and a stand-in value returned, so that one reading finds them all. Each key
    that is asked for is described in `fields`, so a game's reader also describes its vocabulary.
    """

    def __init__(self, table: dict[str, Any], path: str, problems: list[Problem], entry: str = ""):
        self.fields: Fields = {}
        self._table: dict[str, Any] = {}
        self._path = path
        self._asked: list[str] = []
        self._children: list[Section] = []
        self._problems = problems
        own_id = table.get("id")
        self._entry = entry or (own_id.strip() if isinstance(own_id, str) else "")
        for key, value in table.items():
            if folded(key) in self._table:
                self.report("repeated_key", key)
            self._table[folded(key)] = value

    def report(self, code: str, key: str, **values: Any) -> None:
        """Note a mistake, with the id of its card, which is easier to find than its number."""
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
        """Let these keys be there without being read."""
        self._asked += keys

    def _describe(self, key: str, kind: Kind, value: T, default: object = None, **rest: Any) -> T:
        """Record what was asked of a key, and pass its value on. With a default, it is optional."""
        rest.setdefault("need", "required" if default is None else "optional")
        self.fields[key] = Field(kind, value, default=default, **rest)
        return value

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

    def integer(self, key: str, lowest: int, highest: int, default: int | None = None) -> int:
        if default is not None and not self.has(key):
            value = default
        else:
            given = self._get(key, int, "integer")
            value = lowest if given is None else self._bounded(key, given, lowest, highest)
        return self._describe(key, "integer", value, default, bounds=range(lowest, highest + 1))

    def integers(self, key: str, length: range, lowest: int, highest: int) -> tuple[int, ...]:
        items = self._list(key, length[0], length[-1])
        values = tuple(self._bounded(key, item, lowest, highest) for item in items)
        bounds = range(lowest, highest + 1)
        return self._describe(key, "integers", values, bounds=bounds, length=length)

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
        rows = rows if len(self._problems) == known else ()
        return self._describe(key, "drawing", rows, choices=signs, length=sides)

    def identifier(self, key: str, taken: Sequence[str] = ()) -> str:
        """An id. It may not be one of the game's own words, which are `taken`."""
        given = self.string(key)
        if folded(given) in taken:
            self.report("reserved_word", key, given=given)
        if given and not _ID.fullmatch(folded(given)):
            self.report("bad_identifier", key, given=given, most=_LONGEST_ID)
        return self._describe(key, "id", folded(given))

    def _choice(self, key: str, given: object, choices: Sequence[str]) -> str:
        word = folded(str(_brief(given)))
        if word in choices and isinstance(given, str):
            return word
        nearest = _nearest(word, choices)
        self.report("unknown_word", key, given=given, nearest=nearest, choices=list(choices))
        return _nearest(word, choices, _SURELY_MEANT)

    def word(self, key: str, choices: Sequence[str], default: str | None = None) -> str:
        """One of the choices. After a mistake, the word that was surely meant, or else nothing."""
        if default is not None and not self.has(key):
            word = default
        else:
            given = self.string(key)
            word = given and self._choice(key, given, choices)
        return self._describe(key, "word", word, default, choices=choices)

    def word_or_plain(self, key: str, choices: Sequence[str]) -> str:
        """One of the choices, or `PLAIN` for a card that has a note instead."""
        word = PLAIN if not self.has(key) and self.has("note") else self.word(key, choices)
        return self._describe(key, "word", word, PLAIN, choices=choices, need="or_note")

    def words(self, key: str, choices: Sequence[str], most: int) -> tuple[str, ...]:
        """Some of the choices, or none."""
        found = [self._choice(key, item, choices) for item in self._list(key, 0, most)]
        self.require_distinct(key, found)
        words = tuple(filter(None, found))
        return self._describe(key, "words", words, (), choices=choices, length=range(most + 1))

    def boolean(self, key: str) -> bool:
        """False unless the file says otherwise."""
        value = self.has(key) and bool(self._get(key, bool, "boolean"))
        return self._describe(key, "boolean", value, default=False)

    def text(self, key: str, default: Text | None = None) -> Text:
        """Words in each language. Those given in one only serve for the other too."""
        text = default if default is not None and not self.has(key) else self._text(key)
        return self._describe(key, "text", text, default)

    def _text(self, key: str) -> Text:
        if not isinstance(self._table.get(key), dict):
            return Text(*[self.string(key)] * len(Text._fields))
        languages = self.section(key)
        given = list(filter(languages.has, Text._fields)) or Text._fields[:1]
        words = {language: languages.string(language) for language in given}
        return Text(*(words.get(language, words[given[0]]) for language in Text._fields))

    def note(self) -> Text:
        """What a real card says that the vocabulary cannot. It is shown, and never played."""
        return self.text("note", NO_NOTE)

    def origins(self, *facts: str, spare: Iterable[str] = ()) -> Origins:
        """Where each named fact of this table comes from: its owner, unless it says otherwise."""
        origin = self.section("origin") if self.has("origin") else Section({}, "", [])
        origin.allow(*spare)
        origins = tuple((fact, origin.word(fact, ORIGINS, OWNER)) for fact in facts)
        return self._describe("origin", "origins", origins, ())

    def section(self, key: str) -> "Section":
        table = self._child(self._get(key, dict, "table"), key)
        self._describe(key, "table", table.fields)
        return table

    def optional_section(self, key: str, need: Need = "optional") -> "Section | None":
        """A table that may be left out: freely, or by a card that has a note instead."""
        is_left_out = not self.has(key) and (need == "optional" or self.has("note"))
        table = None if is_left_out else self.section(key)
        self._describe(key, "table", table and table.fields, need=need)
        return table

    def sections(self, key: str, fewest: int, most: int) -> list["Section"]:
        found = []
        for number, item in enumerate(self._list(key, fewest, most), 1):
            if not isinstance(item, dict):
                self.report("wrong_type", f"{key}[{number}]", given=item, expected="table")
            found.append(self._child(item, f"{key}[{number}]"))
        self._describe(key, "tables", [t.fields for t in found], length=range(fewest, most + 1))
        return found

    def require_distinct(self, key: str, values: Iterable[object]) -> None:
        """Report each value that is repeated, except the empty stand-ins of other mistakes."""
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
