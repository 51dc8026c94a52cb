"""Writes the archives. Each holds our code, and the library modules that only it can import."""

import marshal
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from .cache import Cache, write_at_once
from .modules import Libraries, compile_module, is_frozen

STAGE, SITE, KEPT, PYODIDE = Path("/stage"), Path("/site"), Path("/kept"), Path("/pyodide")

Members = dict[str, bytes]  # of an archive, by path


def pack(loaded_by_pyodide: Iterable[str], loaded_by_packer: Iterable[str]) -> None:
    cache = Cache(KEPT / "cache")
    standard = ZipFile(PYODIDE / "python_stdlib.zip")
    sources = {name: partial(standard.read, name) for name in standard.namelist()}
    libraries = Libraries(sources | _readers(STAGE / "libraries"), cache)

    app, app_needs = _compile_folder(STAGE / "app", cache)
    _, pyscript_needs = _compile_folder(STAGE / "pyscript", cache)  # it brings its own modules
    first = libraries.reached_from([*loaded_by_pyodide, *pyscript_needs, *app_needs])
    _write(SITE / "app.bin", _archive(app, cache))
    _write(SITE / "runtime/library.bin", _archive(first, cache))
    _write(SITE / "runtime/python_stdlib.zip", _zip({}))  # Pyodide must be given one

    for folder in sorted((STAGE / "parts").iterdir()):
        part, needs = _compile_folder(folder, cache)
        reached = libraries.reached_from(needs)
        part |= {path: reached[path] for path in reached.keys() - first.keys()}
        _write(SITE / f"parts/{folder.name}.bin", _archive(part, cache))

    rest = [p for p in sources if p.endswith(".py") and f"{p}c" not in first and not is_frozen(p)]
    archive = cache.get(
        " ".join(rest).encode(), lambda: _compressed_zip({p: sources[p]() for p in rest})
    )
    _write(SITE / "add-ons/standard-library.bin", archive)

    # With this, Pyodide starts in a third of the time for the next build.
    if not (own := KEPT / "python_stdlib.zip").exists():
        write_at_once(own, _zip(libraries.reached_from(loaded_by_packer)))
    cache.save()


def _readers(folder: Path) -> dict[str, Callable[[], bytes]]:
    return {p.relative_to(folder).as_posix(): p.read_bytes for p in folder.rglob("*.*")}


def _compile_folder(folder: Path, cache: Cache) -> tuple[Members, set[str]]:
    """Its files, with bytecode in place of sources, and the names that they may import."""
    members: Members = {}
    needs: set[str] = set()
    for path, read in _readers(folder).items():
        if path.endswith(".py"):
            module = compile_module(path, read(), cache, ours=True)
            members[f"{path}c"] = module.bytecode
            needs.update(module.needs)
        else:
            members[path] = read()
    return members, needs


def _archive(members: Members, cache: Cache) -> bytes:
    contents = marshal.dumps(sorted(members.items()), 2)  # version 2 ignores reference counts
    return cache.get(contents, lambda: _compressed_zip(members))


def _compressed_zip(members: Members) -> bytes:
    """A zip compressed as a whole, which is smaller, and leaves Python nothing to inflate."""
    return zlib.compress(_zip(members), 9)


def _zip(members: Members) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for path in sorted(members):
            archive.writestr(ZipInfo(path), members[path])  # a bare ZipInfo has a fixed date
    return data.getvalue()


def _write(file: Path, archive: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(archive)
