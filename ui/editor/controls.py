"""A piece's form: a control for each field that the game's reader asks of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.edition import PLAIN, Field, Fields
from ui.editor.draft import BoxDraft
from ui.editor.forms import AnyForms, Entry, Path, Piece
from ui.i18n import _, local

MOST_BUTTONS = 7  # that fit across a phone
_MOST_LISTED = 100  # a number with more values is typed
NOTHING, YES = "", "yes"


class Option(NamedTuple):
    value: str
    words: str
    is_chosen: bool


class Control(NamedTuple):
    kind: str  # the name of its macro in controls.html
    path: Path
    label: str
    field: Field
    options: Sequence[Option] = ()
    text: str = ""  # of one that is typed
    parts: Sequence["Control"] = ()

    @property
    def id(self) -> str:
        return "-".join(map(str, self.path))

    @property
    def chosen(self) -> Option:
        return next(option for option in self.options if option.is_chosen)

    @property
    def is_default(self) -> bool:
        """Whether it narrows nothing, as "of any camp" does."""
        return self.chosen.value in (NOTHING, str(self.field.default))


def stand_in_note() -> str:
    """The note of a card that needs one, until its owner has written it."""
    return _("See the real card.")


def flattened(controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        yield control
        yield from flattened(control.parts)


class Form:
    """The controls of one piece, in its game's order and words."""

    def __init__(self, forms: AnyForms, draft: BoxDraft, piece: Piece) -> None:
        self._forms, self._draft, self._piece = forms, draft, piece
        self._box = draft.reading.edition
        self.controls = self._controls((), draft.fields(piece))

    def find(self, id: str) -> Control | None:
        controls = flattened(self.controls)
        return next((c for c in controls if c.id == id and c.kind != "sentence"), None)

    def _in_order(self, fields: Fields) -> list[str]:
        return sorted(fields.keys() - {"origin"}, key=self._forms.order.index)

    def _controls(self, path: Path, fields: Fields) -> list[Control]:
        controls = (self._control((*path, key), fields) for key in self._in_order(fields))
        return [control for control in controls if control]

    def _control(self, path: Path, fields: Fields) -> Control | None:
        field = fields[str(path[-1])]
        if field.kind == "id":
            ids = self._forms.ids(self._box, self._piece)
            return self._choice("buttons", path, field, ids, fields) if ids else None
        blank = Control("", path, self._forms.label(path), field)
        match field.kind:
            case "text":
                text = local(field.value)
                kind = "note" if path == ("note",) else "line"
                return blank._replace(kind=kind, text="" if text == stand_in_note() else text)
            case "integer":
                return self._number(path, field)
            case "integers":
                each = [field._replace(kind="integer", value=value) for value in field.value]
                parts = [self._number((*path, n), one) for n, one in enumerate(each)]
                return blank._replace(kind="series", parts=parts)
            case "boolean":
                options = [Option(YES, _("Yes"), field.value)]
                options += [Option(NOTHING, _("No"), not field.value)]
                return blank._replace(kind="buttons", options=options)
            case "words":
                return self._choice("buttons", path, field, field.choices, fields)
            case "word" if len(_words(field)) <= MOST_BUTTONS:
                kind = "list" if field.need == "or_note" else "buttons"
                return self._choice(kind, path, field, _words(field), fields)
            case "word":
                part = self._choice("word", path, field, _words(field), fields)
                return blank._replace(kind="sentence", parts=[part])
            case "table" if field.need == "required":
                return blank._replace(kind="series", parts=self._controls(path, field.value))
            case "table":
                return blank._replace(kind="sentence", parts=self._sentence(path, field))
        return blank._replace(kind="drawing")

    def _number(self, path: Path, field: Field) -> Control:
        label = self._forms.label(path)
        if len(field.bounds) > _MOST_LISTED:
            return Control("typed_number", path, label, field, text=str(field.value))
        kind = "numbers" if len(field.bounds) <= MOST_BUTTONS else "stepper"
        options = [Option(str(n), str(n), n == field.value) for n in field.bounds]
        return Control(kind, path, label, field, options)

    def _choice(
        self, kind: str, path: Path, field: Field, values: Iterable[object], fields: Fields
    ) -> Control:
        chosen = field.value if isinstance(field.value, tuple) else (field.value,)
        options = [
            Option(str(value), self._words_for(path, str(value), fields), value in chosen)
            for value in values
        ]
        return Control(kind, path, self._forms.label(path), field, options)

    def _words_for(self, path: Path, value: str, fields: Fields) -> str:
        if value == PLAIN:
            return _("something else: write a note")
        return self._forms.option(self._box, path, value, fields)

    def _sentence(self, path: Path, table: Field) -> list[Control]:
        """A table as words to choose. The first also says whether there is such a table."""
        fields = table.value or self._fields_of_an_empty(str(path[0]))
        key, first = next(iter(fields.items()))
        if table.need == "optional":
            values, absent = [NOTHING, *first.choices, PLAIN], NOTHING
        else:
            values, absent = [*first.choices, PLAIN], PLAIN
        first = first._replace(value=first.value or absent, need=table.need)
        opening = self._choice("opening", (*path, key), first, values, fields)
        return [opening, *self._parts(path, fields, but=key)] if table.value else [opening]

    def _fields_of_an_empty(self, key: str) -> Fields:
        entry: Entry = self._draft.entry(self._piece) | {key: {}}
        fields: Fields = self._draft.fields_if(self._piece, entry)[key].value
        return fields

    def _parts(self, path: Path, fields: Fields, but: str = "") -> Iterator[Control]:
        for key in self._in_order(fields):
            field, inner = fields[key], (*path, key)
            if field.kind == "table":
                yield from self._parts(inner, field.value)
            elif field.kind == "words":  # one for each that is chosen, and one for the next
                for n, word in enumerate([*field.value, NOTHING][: field.length[-1]]):
                    free = [w for w in field.choices if w == word or w not in field.value]
                    one = field._replace(value=word)
                    yield self._choice("word", (*inner, n), one, [NOTHING, *free], fields)
            elif key != but and len(values := _words(field)) > 1:
                yield self._choice("word", inner, field, values, fields)


def _words(field: Field) -> list[object]:
    """All that a word or a number can be, with what leaving it out means."""
    values: list[object] = [*(field.choices or field.bounds)]
    if field.default is None or field.default in values:
        return values
    return [*values, PLAIN] if field.need == "or_note" else [field.default, *values]
