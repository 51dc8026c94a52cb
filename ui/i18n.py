"""The page's language. English is written in the code; the others are gettext catalogues."""

import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from unicodedata import bidirectional

from engine.edition import Text

LANGUAGES = {"en": "English", "fr": "Français"}

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BEFORE_A_NAME = re.compile(r"\b([dD]|[qQ]u)e (?=\{(names?|rival|card)\})")
_VOWELS = frozenset("aàâäæeéèêëiîïoôöœuùûü")

_catalogues: dict[str, NullTranslations] = {"en": NullTranslations()}
_current = "en"


def add_catalogue(code: str, compiled: bytes) -> None:
    _catalogues[code] = GNUTranslations(BytesIO(compiled))


def use_language(code: str) -> None:
    global _current
    _current = code


def language() -> str:
    return _current


def _elided(text: str, values: dict[str, object]) -> str:
    """A French text with "d’" and "qu’" before each name that will begin with a vowel."""

    def shortened(found: re.Match[str]) -> str:
        return f"{found[1]}’" if str(values[found[2]])[:1].lower() in _VOWELS else found[0]

    return _BEFORE_A_NAME.sub(shortened, text)


def _filled(text: str, values: dict[str, object]) -> str:
    return (_elided(text, values) if values and _current == "fr" else text).format(**values)


def _(message: str, /, **values: object) -> str:
    return _filled(_catalogues[_current].gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _filled(_catalogues[_current].ngettext(one, many, n), {"n": n, **values})


def local(text: Text) -> str:
    """An edition's words in the page's language."""
    words: str = getattr(text, _current)
    return words


def isolated(text: str) -> str:
    """A user's words, made safe for a line: Arabic or Hebrew cannot reorder what is around."""
    text = " ".join(_DIRECTION_MARKS.sub("", text).split())  # a line break would end the isolate
    right_to_left = any(bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def listing(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *rest, last = [str(item) for item in items] or [""]
    return _("{others} and {last}", others=", ".join(rest), last=last) if rest else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(points: int) -> str:
    return f"+{points}" if points >= 0 else f"−{-points}"
