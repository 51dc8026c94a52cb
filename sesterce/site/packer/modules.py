"""Compiles modules to bytecode, and follows their imports through the libraries."""

import ast
import marshal
from collections.abc import Callable, Iterable, Mapping
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from typing import NamedTuple

from .cache import Cache
from .imports import Imports, find_imports
from .stripping import strip

# Libraries import these in functions that a page never calls: for a command line, a prompt, a
# socket, a thread, an installer, or a Python without its C modules. Each would bring many more.
_NOT_FOLLOWED = (
    "_pydatetime",
    "_pydecimal",
    "_pyrepl",
    "argparse",
    "calendar",
    "concurrent.futures",
    "getopt",
    "importlib.metadata",
    "py_compile",
    "pydoc",
    "pyodide._nodesock_transport",
    "rlcompleter",
    "secrets",
    "statistics",
    "tarfile",
    "tracemalloc",
    "urllib.error",
    "urllib.request",
)
# Our code uses it only to find an add-on, and add-ons come with the whole standard library.
_ONLY_WITH_ADD_ONS = ("importlib.metadata",)
_READS_ITS_DOCSTRINGS_AND_ANNOTATIONS = ("pyodide/", "_pyodide/")
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # see PEP 552


class Module(NamedTuple):
    bytecode: bytes
    needs: list[str]  # the names that it may import in the page


def compile_module(path: str, source: bytes, cache: Cache, *, ours: bool) -> Module:
    """Compile a source. It is stripped, and a library's loses its assertions too."""

    def work() -> tuple[bytes, list[str]]:
        tree = ast.parse(source, path)
        whole = path.startswith(_READS_ITS_DOCSTRINGS_AND_ANNOTATIONS)
        if not whole:
            strip(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours or whole else 2)
        imports = find_imports(tree, package=path.rpartition("/")[0].replace("/", "."))
        return _UNCHECKED_HEADER + marshal.dumps(code), _needs(path, imports, ours)

    return Module(*cache.get(f"{path} {ours} ".encode() + source, work))


def _needs(path: str, imports: Imports, ours: bool) -> list[str]:
    skipped = tuple(f"{name}." for name in (_ONLY_WITH_ADD_ONS if ours else _NOT_FOLLOWED))
    perhaps = [name for name in imports.perhaps if not f"{name}.".startswith(skipped)]
    lists_every_codec = path.startswith("encodings/") or path == "locale.py"
    return [*imports.at_once, *perhaps, *([] if lists_every_codec else imports.codecs)]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_frozen(path: str) -> bool:
    """Whether Python carries this module inside itself, and so never reads its file."""
    return FrozenImporter.find_spec(module_name(path)) is not None


class Libraries:
    """Every module that is not ours: the standard library, and the packages beside it."""

    def __init__(self, readers: Mapping[str, Callable[[], bytes]], cache: Cache) -> None:
        self._readers, self._cache = readers, cache
        self._paths = {module_name(path): path for path in readers if path.endswith(".py")}
        self._compiled: dict[str, Module] = {}

    def reached_from(self, names: Iterable[str]) -> dict[str, bytes]:
        """The bytecode of these modules and of all that they may import, by path in an archive."""
        reached: dict[str, Module] = {}
        pending = set(names)
        while pending:
            name = pending.pop()
            if package := name.rpartition(".")[0]:
                pending.add(package)
            if (path := self._paths.get(name)) and path not in reached:
                reached[path] = self._module(path)
                pending.update(reached[path].needs)
        return {f"{path}c": m.bytecode for path, m in reached.items() if not is_frozen(path)}

    def _module(self, path: str) -> Module:
        if path not in self._compiled:
            source = self._readers[path]()
            self._compiled[path] = compile_module(path, source, self._cache, ours=False)
        return self._compiled[path]
