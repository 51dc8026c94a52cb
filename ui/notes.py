"""An owner's note on a card: what the real one says, which the table shows and does not play."""

from engine.edition import Text
from ui.i18n import _, local


def note_words(note: Text) -> str:
    return _("Note: {note}", note=local(note)) if note.en else ""


def with_note(words: str, note: Text) -> str:
    return f"{words} {note_words(note)}".strip()
