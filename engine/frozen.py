"""A mapping for editions, which every match and view shares."""

from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class FrozenDict(dict[K, T]):
    """As quick to read as a dict and, unlike `MappingProxyType`, it can be sent to the worker."""

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("an edition cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
