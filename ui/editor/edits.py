"""What using a control does to a piece's keys. The draft then makes the other keys agree."""

from typing import Any
from unicodedata import category

from engine.edition import MAX_TEXT, PLAIN, Fields
from ui.editor.controls import NOTHING, YES, Control, stand_in_note
from ui.editor.forms import Entry, Path
from ui.i18n import _, language


def tidy(typed: str) -> str:
    """Typed text as a file holds it: on one line, with no control character, and not too long."""
    printable = "".join(c for c in " ".join(typed.split()) if category(c) not in ("Cc", "Cs"))
    return " ".join(printable[:MAX_TEXT].split())


def use(control: Control, act: str, value: str, entry: Entry, fields: Fields) -> str:
    """Change the entry as the control's `choose`, `step` or `write` asks, or else say why not."""
    field = control.field
    match act, field.kind:
        case "step", "integers":
            _resize(entry, control, longer=value == "more")
        case "step", "integer":
            _choose(entry, control, str(field.value + (1 if value == "more" else -1)))
        case "write", "integer":
            if not ((number := tidy(value)).isdecimal() and int(number) in field.bounds):
                bounds = {"lowest": field.bounds[0], "highest": field.bounds[-1]}
                return _("Type a number from {lowest} to {highest}.", **bounds)
            _put(entry, control.path, int(number))
        case "write", "text":
            _write(entry, control, tidy(value), fields)
        case "choose", "words" if control.kind == "buttons" and value in field.choices:
            words = [word for word in field.value if word != value]
            words += [] if value in field.value else [value]
            if len(words) not in field.length:
                return _("{most} at most: take one off first.", most=field.length[-1])
            _put(entry, control.path, words)
        case "choose", _:
            _choose(entry, control, value)
    return ""


def _choose(entry: Entry, control: Control, value: str) -> None:
    """Take one of a control's options, if it is one and is not taken already."""
    if not any(option.value == value and not option.is_chosen for option in control.options):
        return
    field, path = control.field, control.path
    if control.kind == "opening" and value in (NOTHING, PLAIN):
        _put(entry, path[:1], None)
    elif field.kind == "words":
        listed, place = path[:-1], int(path[-1])
        words = [*_holder(entry, listed).get(listed[-1], [])]
        words[place : place + 1] = [value] if value else []
        _put(entry, listed, words or None)
    elif field.kind == "boolean":
        _put(entry, path, value == YES or None)
    elif value == str(field.default):
        _put(entry, path, None)
    else:
        _put(entry, path, int(value) if field.kind == "integer" else value)
    if field.need == "or_note" and value == PLAIN:
        entry.setdefault("note", stand_in_note())
    elif field.need == "or_note" and entry.get("note") == stand_in_note():
        del entry["note"]


def _write(entry: Entry, control: Control, text: str, fields: Fields) -> None:
    """Set a text in the page's language. The other language keeps any words of its own."""
    [key], old = control.path, control.field.value
    if not text and key == "note" and _needs_a_note(fields):
        entry["note"] = stand_in_note()
    elif text:
        entry[str(key)] = text if len(set(old)) == 1 else old._asdict() | {language(): text}
    elif control.field.need == "optional":
        _put(entry, control.path, None)


def _needs_a_note(fields: Fields) -> bool:
    return any(f.need == "or_note" and f.value in (None, PLAIN) for f in fields.values())


def _resize(entry: Entry, control: Control, longer: bool) -> None:
    """Repeat the last number of a series, or drop it."""
    values = [*control.field.value]
    values = [*values, values[-1]] if longer else values[:-1]
    if len(values) in control.field.length:
        _put(entry, control.path, values)


def _holder(entry: Entry, path: Path) -> Any:
    """The table or the list that holds the value at this path."""
    holder: Any = entry
    for key in path[:-1]:
        holder = holder.setdefault(key, {})
    return holder


def _put(entry: Entry, path: Path, value: object) -> None:
    if value is None:
        _holder(entry, path).pop(path[-1], None)
    else:
        _holder(entry, path)[path[-1]] = value
