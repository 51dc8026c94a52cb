"""The random keys by which a host knows a guest's device again, after either has reloaded."""

import json
import os
from contextlib import suppress

from ui.host import Storage
from ui.store.writing import write

MAX_KEY = 64  # characters
_OWN, _GUESTS = "live:key", "live:guests"
_SEATS_KEPT = 100


def own_key(storage: Storage) -> str:
    if not (key := storage.read(_OWN)):
        write(storage, _OWN, key := os.urandom(16).hex())
    return key


class SeatKeys:
    """On the host: which device last sat in each seat of one match. No save or link holds them."""

    def __init__(self, storage: Storage, match_id: str) -> None:
        self._storage, self._match_id = storage, match_id

    def get(self, seat: int) -> object:
        return self._all().get(f"{self._match_id} {seat}")

    def set(self, seat: int, key: str) -> None:
        keys = self._all() | {f"{self._match_id} {seat}": key}
        write(self._storage, _GUESTS, json.dumps(dict([*keys.items()][-_SEATS_KEPT:])))

    def _all(self) -> dict[str, object]:
        with suppress(ValueError):
            if isinstance(keys := json.loads(self._storage.read(_GUESTS) or ""), dict):
                return keys
        return {}
