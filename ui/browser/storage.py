"""Web storage, which may be full or forbidden. Play goes on from memory when it is."""

from pyodide.ffi import JsException
from pyscript import window


def own_prefix() -> str:
    """What our keys begin with, here and in the loader: each path of an origin has its own."""
    return f"sesterce:{window.location.pathname.rpartition('/')[0]}/:"


def ask_to_persist() -> None:
    """Ask the browser not to clear the saves when it runs short of room. It may refuse."""
    if storage := getattr(window.navigator, "storage", None):
        storage.persist().catch(lambda _refusal: None)


class BrowserStorage:
    def __init__(self, kind: str | None) -> None:
        """Use `localStorage` or `sessionStorage`, or memory alone if `kind` is None."""
        self._prefix = own_prefix()
        self._unwritten: dict[str, str] = {}
        try:
            self._store = getattr(window, kind) if kind else None
        except JsException:
            self._store = None

    def read(self, key: str) -> str | None:
        if key in self._unwritten or not self._store:
            return self._unwritten.get(key)
        text = self._store.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> bool:
        self._unwritten[key] = text
        if not self._store:
            return False
        try:
            self._store.setItem(self._prefix + key, text)
        except JsException:
            return False
        del self._unwritten[key]
        return True

    def is_kept(self, key: str) -> bool:
        return key not in self._unwritten

    def remove(self, key: str) -> None:
        self._unwritten.pop(key, None)
        if self._store:
            self._store.removeItem(self._prefix + key)

    def names(self) -> list[str]:
        stored = window.Object.keys(self._store) if self._store else []
        own = [key.removeprefix(self._prefix) for key in stored if key.startswith(self._prefix)]
        return list(dict.fromkeys([*own, *self._unwritten]))
