"""Removes from a module what is written only for its readers and for type checkers."""

import ast

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_KNOWN_TO_IGNORE_ANNOTATIONS = (
    "abstractmethod",
    "cache",
    "cached_property",
    "classmethod",
    "property",
    "staticmethod",
)


def strip(tree: ast.Module) -> None:
    """Remove docstrings and functions' annotations. Fields keep theirs, and lines their numbers."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, *_FUNCTIONS)):
            _strip_docstring(node)
        if isinstance(node, _FUNCTIONS) and not _may_need_annotations(node):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def _strip_docstring(
    node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef,
) -> None:
    match node.body:
        case [ast.Expr(ast.Constant(str()) as docstring), *rest]:
            if isinstance(node, ast.ClassDef):
                docstring.value = node.name  # or `dataclass` would write one, which is slow
            else:
                node.body = rest or [ast.copy_location(ast.Pass(), docstring)]


def _may_need_annotations(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """Whether a decorator may read them, as `singledispatch` does."""
    return any(ast.unparse(d) not in _KNOWN_TO_IGNORE_ANNOTATIONS for d in function.decorator_list)
