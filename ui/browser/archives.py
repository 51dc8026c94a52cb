"""Imports from the archives that arrive after the start, in the page and in the worker."""

import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class _ArchiveFinder:
    """Looks for a module in one archive, even if its package came from another."""

    def __init__(self, archive: Path) -> None:
        self._archive = archive

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        folder = self._archive.joinpath(*name.split(".")[:-1])
        return PathFinder.find_spec(name, [str(folder)])


def add_archive(address: str, contents: bytes) -> Path:
    """Make an archive's modules importable, and give the path of the zip that it held."""
    archive = Path("/", address).with_suffix(".zip")
    archive.parent.mkdir(exist_ok=True)
    archive.write_bytes(zlib.decompress(contents))
    sys.meta_path.append(_ArchiveFinder(archive))
    return archive
