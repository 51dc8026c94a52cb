"""Keeps the results of slow work from one build to the next."""

import marshal
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Cache:
    """One file, which holds only what the last build used."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._earlier: dict[bytes, Any] = marshal.loads(file.read_bytes()) if file.exists() else {}
        self._used: dict[bytes, Any] = {}

    def get(self, inputs: bytes, make: Callable[[], T]) -> T:
        """What `make` gives, which must be plain data and depend on `inputs` alone."""
        key = sha256(inputs).digest()
        if key not in self._used:
            self._used[key] = self._earlier[key] if key in self._earlier else make()
        return cast(T, self._used[key])

    def save(self) -> None:
        write_at_once(self._file, marshal.dumps(self._used))


def write_at_once(file: Path, data: bytes) -> None:
    """Write a file so that another build never reads half of it."""
    with NamedTemporaryFile(dir=file.parent, delete=False) as partial:
        partial.write(data)
    Path(partial.name).replace(file)
