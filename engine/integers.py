"""Takes other libraries' integers, such as numpy's, for Python's own."""

from operator import index
from typing import Any


def plain_int(value: Any) -> Any:
    """Any kind of integer as an `int`. Anything else, booleans included, is left to be refused."""
    if type(value) is int or type(value) is bool:
        return value
    try:
        return index(value)
    except TypeError:
        return value
