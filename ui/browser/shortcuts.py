"""Which shortcut a key stands for, on any layout of keyboard."""

_LAST_LATIN = "\u024f"


def shortcut_for(key: str, code: str, *, shift: bool) -> str:
    """The `data-key` that a key press names. `key` is what it types, and `code` where it lies.

    A Latin letter is the one printed on its key. A letter of another script is the Latin one that
    shares its key, and the top row gives digits even where typing them needs Shift, as on AZERTY.
    """
    if len(key) == 1:
        if code.startswith("Digit") and not shift:
            return code.removeprefix("Digit")
        if code.startswith("Key") and key > _LAST_LATIN:
            return code.removeprefix("Key").lower()
    return key.lower()
