"""A box that is being corrected. Each change gives a new draft, whose values are all valid."""

from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from engine.edition import OWNER, RECONSTRUCTED, Field, Fields, folded
from engine.errors import BadEdition, problem
from engine.formats.edition_files import MAX_BYTES, Reading, read_draft, read_table
from engine.formats.loose_toml import read_toml, strict_toml
from ui.editor import file
from ui.editor.forms import Entry, Group, Piece


class BoxDraft(NamedTuple):
    text: str
    table: Entry  # the same as plain data, with its keys in their usual spelling
    reading: Reading

    @classmethod
    def of(cls, game: str, text: str) -> "BoxDraft":
        """Read a file. `BadEdition` if it has a mistake that the editor could not have made."""
        reading = read_draft(game, text)
        return cls(text, _with_folded_keys(read_toml(text)), reading)

    def pieces(self, group: Group) -> list[Piece]:
        size = 1 if group.keys else len(self.reading.fields[group.id].value)
        return [Piece(group, number) for number in range(size)]

    def can_add(self, group: Group) -> bool:
        return not group.keys and len(self.pieces(group)) < self.reading.fields[group.id].length[-1]

    def can_remove(self, group: Group) -> bool:
        """Whether a piece may go. A list may be too short for a time, but not empty."""
        if group.keys or len(length := self.reading.fields[group.id].length) == 1:
            return False
        return len(self.pieces(group)) > min(length[0], 1)

    def entry(self, piece: Piece) -> Entry:
        """A copy of the piece's keys, to be changed and given to `changed`."""
        if piece.group.keys:
            keys = (*piece.group.keys, "origin")
            return {key: deepcopy(self.table[key]) for key in keys if key in self.table}
        entry: Entry = deepcopy(self.table[piece.group.id][piece.number])
        return entry

    def fields(self, piece: Piece) -> Fields:
        return _fields_in(self.reading, piece)

    def fields_if(self, piece: Piece, entry: Entry) -> Fields:
        """What the reader would ask of the piece if it had these keys."""
        table = self.table | (entry if piece.group.keys else {piece.group.id: [entry]})
        return _fields_in(read_table(table, None, None), Piece(piece.group))

    def is_checked(self, piece: Piece) -> bool:
        """Whether each of its facts is the owner's."""
        return all(origin == OWNER for origin in _origins(piece, self.fields(piece)).values())

    def changed(self, piece: Piece, entry: Entry) -> "BoxDraft":
        """Give a piece new keys. The rest is made to agree, and what differs is the owner's."""
        before, fields = self.entry(piece), self._mend(piece, entry)
        facts = {piece.group.fact_of.get(key, key) for key in _differences(before, entry)}
        _claim(entry, facts & _origins(piece, fields).keys())
        return self._with_entry(piece, entry)

    def checked(self, piece: Piece) -> "BoxDraft":
        """Mark each of the piece's facts as the owner's, and with the last piece the group's."""
        entry = self.entry(piece)
        _claim(entry, set(_origins(piece, self.fields(piece))))
        draft = self._with_entry(piece, entry)
        if "origin" in draft.table and all(map(draft.is_checked, draft.pieces(piece.group))):
            top = {"origin": dict(draft.table["origin"])}
            _claim(top, set(piece.group.facts))
            return draft.with_keys(top)
        return draft

    def added(self, piece: Piece, entry: Entry) -> "BoxDraft":
        """Insert a piece at its place. It is not checked yet."""
        fields, key = self._mend(piece, entry), piece.group.id
        entry["origin"] = dict.fromkeys(_origins(piece, fields), RECONSTRUCTED)
        entries = [*self.table.get(key, [])]
        entries.insert(piece.number, entry)
        text = file.insert_entry(strict_toml(self.text), key, piece.number, entry)
        return _read(text, self.table | {key: entries})

    def removed(self, piece: Piece) -> "BoxDraft":
        """Remove a piece. `BadEdition` if another one names it."""
        key = piece.group.id
        entries = [entry for n, entry in enumerate(self.table[key]) if n != piece.number]
        text = file.remove_entry(strict_toml(self.text), key, piece.number)
        return _read(text, self.table | {key: entries})

    def unused_id(self, stem: str) -> str:
        lists = [field.value for field in self.reading.fields.values() if field.kind == "tables"]
        taken = {fields["id"].value for entries in lists for fields in entries}
        stem = stem[:30].rstrip("_0123456789")
        return next(name for n in count(2) if (name := f"{stem}_{n}") not in taken)

    def _mend(self, piece: Piece, entry: Entry) -> Fields:
        """Make a piece's keys those that the reader asks for. One value may call for others."""
        while _mend(entry, fields := self.fields_if(piece, entry)):
            pass
        return fields

    def with_keys(self, values: Entry) -> "BoxDraft":
        """Set keys at the top of the file."""
        if not (values := {key: new for key, new in values.items() if new != self.table.get(key)}):
            return self
        return _read(file.set_keys(strict_toml(self.text), values), self.table | values)

    def _with_entry(self, piece: Piece, entry: Entry) -> "BoxDraft":
        values = _differences(self.entry(piece), entry)
        if piece.group.keys or not values:
            return self.with_keys(values)
        key, entries = piece.group.id, [*self.table[piece.group.id]]
        entries[piece.number] = entry
        text = file.set_entry_keys(strict_toml(self.text), key, piece.number, values)
        return _read(text, self.table | {key: entries})


def _read(text: str, table: Entry) -> BoxDraft:
    if (size := len(text.encode())) > MAX_BYTES:
        raise BadEdition(problem("file_too_large", bytes=size, most=MAX_BYTES))
    reading = read_table(table, None, text)
    if reading.faults:
        raise BadEdition(*reading.faults)
    return BoxDraft(text, table, reading)


def _with_folded_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {folded(key): _with_folded_keys(inner) for key, inner in value.items()}
    return [*map(_with_folded_keys, value)] if isinstance(value, list) else value


def _fields_in(reading: Reading, piece: Piece) -> Fields:
    if piece.group.keys:
        return {key: reading.fields[key] for key in (*piece.group.keys, "origin")}
    fields: Fields = reading.fields[piece.group.id].value[piece.number]
    return fields


def _origins(piece: Piece, fields: Fields) -> dict[str, str]:
    origins = dict(fields["origin"].value)
    return {fact: origins[fact] for fact in piece.group.facts} if piece.group.keys else origins


def _claim(entry: Entry, facts: set[str]) -> None:
    """Mark facts as the owner's. One that has no origin is so already."""
    for fact in facts & entry.get("origin", {}).keys():
        entry["origin"][fact] = OWNER


def _differences(before: Entry, after: Entry) -> Entry:
    """The keys that differ, with their new values: None for those that have gone."""
    return {key: after.get(key) for key in before | after if after.get(key) != before.get(key)}


def _mend(entry: Entry, fields: Fields) -> bool:
    """Give one wrong or missing value a valid one, or else drop the keys that are not asked for.

    Tell whether anything changed, since the reader may then ask for other keys.
    """
    for key, field in fields.items():
        if (valid := _valid(entry.get(key), field)) != entry.get(key):
            entry[key] = valid
            return True
        if field.kind == "table" and key in entry and _mend(entry[key], field.value):
            return True
    unasked = entry.keys() - fields.keys()
    for key in unasked:
        del entry[key]
    return bool(unasked)


def _valid(value: Any, field: Field) -> Any:
    """The value if the field takes it, or else the nearest or the first that it does take."""
    if value is None and field.need == "optional":
        return None
    match field.kind:
        case "integer":
            return min(max(value or 0, field.bounds[0]), field.bounds[-1])
        case "word" if value is None and field.value == field.default:  # it has a note instead
            return None
        case "word":
            return value if value and folded(value) in field.choices else field.choices[0]
        case "table" if value is None and field.value is not None:
            return {}
    return value
