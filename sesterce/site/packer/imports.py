"""Finds what a module may import by reading it, so an import inside a function counts too."""

import ast
from collections.abc import Iterator
from encodings import normalize_encoding
from encodings.aliases import aliases
from importlib.util import resolve_name
from typing import NamedTuple

_NEVER_TRUE = (
    "TYPE_CHECKING",
    "t.TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "__name__ == '__main__'",
    "sys.platform == 'win32'",
)
_MAY_NOT_RUN = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ExceptHandler)
_IMPORTERS = ("__import__", "import_module")


class Imports(NamedTuple):
    """Absolute names. Some are not modules: `from a import b` gives both `a` and `a.b`."""

    at_once: list[str]
    perhaps: list[str]  # if a function is called, or an exception is caught
    codecs: list[str]  # the module that each string would load, if it were an encoding's name


def find_imports(tree: ast.Module, package: str) -> Imports:
    at_once: set[str] = set()
    perhaps: set[str] = set()
    codecs: set[str] = set()
    pending: list[tuple[ast.AST, set[str]]] = [(tree, at_once)]
    while pending:
        node, found = pending.pop()
        if isinstance(node, ast.If) and _is_never_true(node.test):
            pending += [(child, found) for child in node.orelse]
        elif isinstance(node, ast.Constant):
            if isinstance(node.value, str) and node.value.isascii() and len(node.value) < 20:
                name = normalize_encoding(node.value.lower())
                codecs.add(f"encodings.{aliases.get(name, name)}")
        else:
            found.update(_imported_by(node, package))
            inside = perhaps if isinstance(node, _MAY_NOT_RUN) else found
            pending += [(child, inside) for child in ast.iter_child_nodes(node)]
    return Imports(sorted(at_once), sorted(perhaps), sorted(codecs))


def _is_never_true(test: ast.expr) -> bool:
    first = test.left if isinstance(test, ast.Compare) else test
    return isinstance(first, ast.Name | ast.Attribute) and ast.unparse(test) in _NEVER_TRUE


def _imported_by(node: ast.AST, package: str) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            yield (base := resolve_name("." * level + (module or ""), package))
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]) if (
            name in _IMPORTERS
        ):
            yield text
        case ast.Attribute(attr="strptime"):  # C code imports it
            yield "_strptime"
