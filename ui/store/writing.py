"""Writes to a storage that may be full. What was recently deleted makes way for live data."""

import re

from ui.host import Storage

_DELETED = re.compile(r"deleted:([0-9]{1,15}):(.+)", re.DOTALL)


def write(storage: Storage, key: str, text: str) -> bool:
    """Store live data, and tell whether it will outlive the page.

    When storage is full, deleted things make way, oldest first, but only if that is enough.
    Otherwise the text is held in memory.
    """
    if storage.write(key, text):
        return True
    dropped = {}
    for _at, name, _key in deleted_keys(storage):
        dropped[name] = storage.read(name) or ""
        storage.remove(name)
        if storage.write(key, text):
            return True
    for name, packed in dropped.items():
        storage.write(name, packed)
    return False


def write_or_change_nothing(storage: Storage, key: str, text: str) -> bool:
    """Store live data like `write`, but hold nothing in memory if there is no room."""
    before = storage.read(key)
    if write(storage, key, text):
        return True
    if before is None:
        storage.remove(key)
    else:
        storage.write(key, before)
    return False


def deleted_keys(storage: Storage) -> list[tuple[int, str, str]]:
    """Each deleted thing's date, present key and former key, oldest first."""
    found = filter(None, map(_DELETED.fullmatch, storage.names()))
    return sorted((int(parts[1]), parts[0], parts[2]) for parts in found)
