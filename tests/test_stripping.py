"""What the build removes from a module, and what it must leave."""

import ast

import pytest

from sesterce.site.packer.stripping import strip

SOURCE = '''"""A module."""
from functools import singledispatch
from typing import NamedTuple

class Card(NamedTuple):
    """A class."""
    rank: int

def fail(a: int, /, b: int = 0, *c: int, d: int = 0, **e: int) -> None:
    """A function."""
    assert a

@singledispatch
def kind(value: object) -> None:
    """Nothing but a docstring."""

@kind.register
def _(value: int) -> str:
    return "number"
'''


@pytest.fixture
def module():
    strip(tree := ast.parse(SOURCE))
    exec(compile(tree, "stripped.py", "exec"), names := {"__name__": __name__})
    return names


def test_docstrings_and_the_annotations_of_functions_go(module):
    assert [module.get("__doc__"), module["fail"].__doc__] == [None, None]
    assert module["Card"].__doc__ == "Card"
    assert module["fail"].__annotations__ == {}


def test_annotations_that_code_reads_stay(module):
    assert module["Card"].__annotations__ == {"rank": int}
    assert [module["kind"](1), module["kind"]("one")] == ["number", None]


def test_an_assertion_still_fails_on_its_own_line(module):
    with pytest.raises(AssertionError) as failure:
        module["fail"](0)
    assert SOURCE.splitlines()[failure.traceback[-1].lineno] == "    assert a"
