"""Recently deleted: what was deleted or replaced stays for 30 days, in whatever room is spare."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ui.host import Storage
from ui.store.writing import deleted_keys, write

DAYS = 30
_DAY = 86_400_000  # milliseconds


class Deleted(NamedTuple):
    at: int  # milliseconds since 1970
    key: str  # the one that it was stored under
    text: str

    @property
    def id(self) -> str:
        """The key that it is stored under now."""
        return f"deleted:{self.at}:{self.key}"

    def days_left(self, now: int) -> int:
        return DAYS - max(0, now - self.at) // _DAY


class RecentlyDeleted:
    """Moves things out of the stores, and lists them until they are restored or expire."""

    def __init__(self, storage: Storage, now: int) -> None:
        self._storage = storage
        self._now = now

    def all(self) -> list[Deleted]:
        """The latest first."""
        self.drop_expired()
        found = []
        for at, name, key in reversed(deleted_keys(self._storage)):
            try:
                data = zlib.decompress(b64decode(self._storage.read(name) or ""))
                found.append(Deleted(at, key, data.decode(errors="surrogatepass")))
            except (ValueError, zlib.error):
                continue  # damaged: it expires like the others
        return found

    def drop_expired(self) -> None:
        for at, name, _key in deleted_keys(self._storage):
            if self._now - at >= DAYS * _DAY:
                self._storage.remove(name)

    def add(self, key: str, text: str) -> Deleted | None:
        """List something that is not stored under its own key. None if there is no room."""
        item = Deleted(self._now, key, text)
        # Compressed, so that deleting a match frees most of its room at once.
        packed = b64encode(zlib.compress(text.encode(errors="surrogatepass"))).decode()
        if self._storage.write(item.id, packed):
            return item
        self._storage.remove(item.id)
        return None

    @contextmanager
    def taking_out(self, item: Deleted) -> Iterator[None]:
        """Free the item's room while it is restored. If that raises, it is listed again."""
        packed = self._storage.read(item.id)
        self._storage.remove(item.id)
        try:
            yield
        except Exception:
            if packed is not None:
                self._storage.write(item.id, packed)
            raise

    def delete(self, key: str) -> Deleted | None:
        """Move what is stored under the key here. None if there is no room: it then stays."""
        text = self._storage.read(key)
        if text is None:
            return None
        item = self.add(key, text)
        if item is None and not self._storage.is_kept(key):
            return None  # removing it would drop an older copy that might not fit back
        self._storage.remove(key)
        item = item or self.add(key, text)  # in the room that it has just left
        if item:
            self._retry_unkept()
        else:
            self._storage.write(key, text)
        return item

    def erase(self, *keys: str) -> None:
        """Remove for good live things, or those that are listed here under these ids."""
        for key in keys:
            self._storage.remove(key)
        self._retry_unkept()

    def _retry_unkept(self) -> None:
        for key in self._storage.names():
            if not self._storage.is_kept(key):
                write(self._storage, key, self._storage.read(key) or "")
