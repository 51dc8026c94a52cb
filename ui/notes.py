"""An owner's note on a card: what the real one says, which the table shows and does not play."""

from engine.edition import Text
from ui.i18n import _, local


def note_words(note: Text) -> str:
    return _("Note: {note}", note=local(note)) if note.en else ""


def with_note(words: str, note: Text) -> str:
    return f"{words} {note_words(note)}".strip()


def abridged(words: str, room: int) -> str:
    """For a place that our own texts fit, and that a note may not. A sheet has it in full."""
    return words if len(words) <= room else words[:room].rsplit(" ", 1)[0] + "…"
