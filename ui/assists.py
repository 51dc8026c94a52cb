"""What keeps a match out of the records. Each is a flag in its `meta`."""

from typing import Any

from ui.i18n import _

OPEN_HANDS, HINTED, TAKEN_BACK, STOOD_IN = AIDS = ("open_hands", "hinted", "taken_back", "stood_in")


def assists_in(meta: dict[str, Any]) -> dict[str, bool]:
    return {aid: True for aid in AIDS if meta.get(aid)}


def assist_words(aid: str) -> str:
    return {
        OPEN_HANDS: _("open hands"),
        HINTED: _("hints"),
        TAKEN_BACK: _("take-backs"),
        STOOD_IN: _("a bot standing in"),
    }[aid]
