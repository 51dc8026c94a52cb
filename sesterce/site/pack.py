"""Runs in Pyodide at build time: packs the Python as bytecode, which halves the page's start.

Of the standard library, only what the page imports is compiled, since bytecode is larger.
"""

import ast
import collections
import dataclasses
import marshal
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from pkgutil import iter_modules
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STAGE, SITE = Path("/stage"), Path("/site")
OURS = ("engine/", "ui/", "sesterce/")
# What PyScript's own modules import as it starts.
PYSCRIPT_NEEDS = (
    "asyncio",
    "base64",
    "encodings.cp437",
    "html",
    "inspect",
    "json",
    "pyodide.ffi.wrappers",
)

# Large, and of no use in a page: they need processes, sockets or a terminal.
LEFT_OUT = (
    "_pyrepl/",
    "dbm/",
    "multiprocessing/",
    "unittest/",
    "wsgiref/",
    "xmlrpc/",
    "doctest.py",
    "pdb.py",
    "pydoc.py",
    "_pydecimal.py",
    "_pydatetime.py",
    "_pyio.py",
    "ftplib.py",
    "imaplib.py",
    "mailbox.py",
    "poplib.py",
    "smtplib.py",
    "turtle.py",
)


def drop_signature_types(module: ast.Module) -> None:
    """Each annotated function would carry a second one, to compute what nothing here reads."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def bytecode(name: str, source: bytes) -> tuple[str, bytes]:
    """Only our code, and Pyodide's, which reads its own, keep docstrings and assertions."""
    module = ast.parse(source)
    if name.startswith((*OURS, "jinja2/")):
        drop_signature_types(module)
    whole = name.startswith((*OURS, "pyodide/", "_pyodide/"))
    code = compile(module, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return name + "c", unchecked_header + marshal.dumps(code)


def write_zip(path: Path, members: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in members:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # a bare ZipInfo has a fixed date


def staged(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*.*")):
        name = path.relative_to(folder).as_posix()
        yield (
            bytecode(name, path.read_bytes()) if path.suffix == ".py" else (name, path.read_bytes())
        )


def import_as_the_page_does() -> dict[str, CodeType]:
    """Gives the methods that named tuples and data classes wrote meanwhile, by their source."""
    generated: dict[str, CodeType] = {}

    def keep(mode: str, source: str, *namespaces: dict[str, object]) -> object:
        return eval(generated.setdefault(source, compile(source, "<string>", mode)), *namespaces)

    vars(collections)["eval"] = partial(keep, "eval")
    vars(dataclasses)["exec"] = partial(keep, "exec")
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(STAGE / "app"), str(STAGE / "libraries")]
    screens = iter_modules([str(STAGE / "app/ui/screens")], "ui.screens.")
    frame = iter_modules([str(STAGE / "app/ui/frame")], "ui.play.")
    ours = ["ui.app", "ui.markup", *(module.name for module in (*screens, *frame))]
    for module in (*PYSCRIPT_NEEDS, *ours):
        import_module(module)
    for game in sorted((STAGE / "games").iterdir()):
        import_module("ui.tables").add_to_path(game.name, str(game))
        import_module(f"ui.tables.{game.name}.table")
        import_module(f"engine.games.{game.name}.game")
    return generated


def standard_library() -> Iterator[tuple[str, bytes]]:
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(archive) as library:
        for name in library.namelist():
            if f"{archive}/{name}" in used:
                yield bytecode(name, library.read(name))
            elif not name.startswith(LEFT_OUT):
                yield name, library.read(name)


if __name__ == "__main__":
    write_zip(SITE / "app.zip", staged(STAGE / "app"))
    (SITE / "games").mkdir()
    for game in sorted((STAGE / "games").iterdir()):
        write_zip(SITE / f"games/{game.name}.zip", staged(game))
    methods = "methods.marshal", marshal.dumps(import_as_the_page_does())
    libraries = [methods, *standard_library(), *staged(STAGE / "libraries")]
    write_zip(SITE / "runtime/python_stdlib.zip", libraries)
