"""The wheel moves `engine` and `ui` by rewriting `from … import`, so nothing else may name them."""

import ast
import re

import pytest

from sesterce.site.sources import ROOT, files_under

# These run only from a checkout or in the browser, where nothing is moved.
NEVER_MOVED = ("sesterce/site/", "ui/browser/")


def names_in(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.Call) and re.search("import_module|get_data", ast.unparse(node.func)):
        return [ast.unparse(argument).lstrip("f").strip("'\"") for argument in node.args]
    return []


@pytest.mark.slow
def test_only_from_imports_name_the_packages_that_the_wheel_moves():
    found = [
        f"{path}:{node.lineno}: write `from … import`, or go by `__package__` or `__name__`"
        for package in ("engine", "sesterce", "ui")
        for path in files_under(ROOT / package, ".py")
        if not path.relative_to(ROOT).as_posix().startswith(NEVER_MOVED)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if any(name.partition(".")[0] in ("engine", "ui") for name in names_in(node))
    ]
    assert found == []
