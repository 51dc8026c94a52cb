"""Typed values as plain JSON data, and back. A type's annotations say how, and what to refuse.

A dataclass is an object, a named tuple a list, and an enum its value. A union of classes is
`[class name, value]`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, NoReturn, Union, get_args, get_origin, get_type_hints

from engine.errors import BadMessage, problem

Convert = Callable[[Any], Any]


class Form(NamedTuple):
    """How one type is written as JSON data, and read from it."""

    write: Convert
    read: Convert


def refuse(expected: str) -> NoReturn:
    """Raise `BadMessage`. What arrived is never quoted, since it may be a secret or an attack."""
    raise BadMessage(problem("unexpected_value", expected=expected))


class Codec:
    """Converts values of any annotated type. `special` overrides the form of some classes."""

    def __init__(self, special: Mapping[type, Form] | None = None) -> None:
        self._forms: dict[Any, Form] = {**(special or {})}

    def encode(self, kind: Any, value: Any) -> Any:
        return self.form(kind).write(value)

    def decode(self, kind: Any, data: Any) -> Any:
        """The value that `data` stands for. `BadMessage` if it is anything but a `kind`."""
        return self.form(kind).read(data)

    def form(self, kind: Any) -> Form:
        known = self._forms.get(kind) or self._forms.get(get_origin(kind))
        return known or self._forms.setdefault(kind, self._make_form(kind))

    def _make_form(self, kind: Any) -> Form:
        origin, arguments = get_origin(kind), get_args(kind)
        if kind in (bool, int, str, NoneType):
            return _plain(kind)
        if origin is Literal:
            return _one_of({value: value for value in arguments})
        if origin in (Union, UnionType):
            return self._union(arguments)
        if origin is Sequence or (origin is tuple and arguments[-1] is ...):
            return _any_number_of(self.form(arguments[0]))
        if origin is tuple:
            return _row([self.form(part) for part in arguments], tuple)
        if is_dataclass(origin or kind):
            return self.record(origin or kind)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return _one_of({member.value: member for member in kind})
        if hasattr(kind, "_fields"):
            return _row([self.form(part) for part in get_type_hints(kind).values()], kind._make)
        raise TypeError(f"{kind} has no JSON form")

    def _union(self, kinds: Sequence[Any]) -> Form:
        present = [kind for kind in kinds if kind is not NoneType]
        if len(present) == 1:
            form = self.form(present[0])
        elif all(kind in (bool, int, str) for kind in present):
            form = _plain(*present)
        else:
            form = self.tagged({kind.__name__: kind for kind in present})
        if len(present) == len(kinds):
            return form
        return Form(
            lambda value: None if value is None else form.write(value),
            lambda data: None if data is None else form.read(data),
        )

    def tagged(self, kinds: Mapping[str, type]) -> Form:
        """The form of a value of any of these classes: `[its class's tag, its data]`."""
        tags = {kind: tag for tag, kind in kinds.items()}

        def read(data: Any) -> Any:
            match data:
                case [str(tag), inner] if tag in kinds:
                    return self.decode(kinds[tag], inner)
            refuse("a known kind")

        return Form(lambda value: [tags[type(value)], self.encode(type(value), value)], read)

    def record(self, kind: Any, adapt: Callable[[Form], Form] = lambda form: form) -> Form:
        """The form of a dataclass, each field's adapted. A field at its default is left out."""
        hints = get_type_hints(kind)
        forms = {field.name: adapt(self.form(hints[field.name])) for field in fields(kind)}
        defaults = {field.name: field.default for field in fields(kind)}
        required = {f.name for f in fields(kind) if f.default is MISSING is f.default_factory}

        def write(value: Any) -> dict[str, Any]:
            parts = ((name, getattr(value, name)) for name in forms)
            return {name: forms[name].write(part) for name, part in parts if part != defaults[name]}

        def read(data: Any) -> Any:
            if type(data) is not dict or not required <= data.keys() <= forms.keys():
                refuse(kind.__name__)
            return kind(**{name: forms[name].read(part) for name, part in data.items()})

        return Form(write, read)


def remembering(form: Form) -> Form:
    """The same form, but quick for an immutable value that is equal to the last one."""

    def remember(convert: Convert) -> Convert:
        last: list[Any] = []

        def converted(given: Any) -> Any:
            if not last or type(given) is not type(last[0]) or given != last[0]:
                last[:] = given, convert(given)
            return last[1]

        return converted

    return Form(*map(remember, form))


def _plain(*kinds: type) -> Form:
    expected = " or ".join(kind.__name__ for kind in kinds)
    return Form(lambda value: value, lambda data: data if type(data) in kinds else refuse(expected))


def _one_of(values: Mapping[Any, Any]) -> Form:
    written = {value: data for data, value in values.items()}
    kinds = {type(data) for data in values}

    def read(data: Any) -> Any:
        return values[data] if type(data) in kinds and data in values else refuse("a known word")

    return Form(written.__getitem__, read)


def _any_number_of(item: Form) -> Form:
    return Form(
        lambda values: [*map(item.write, values)],
        lambda data: tuple(map(item.read, data)) if type(data) is list else refuse("a list"),
    )


def _row(parts: Sequence[Form], make: Convert) -> Form:
    def read(data: Any) -> Any:
        if type(data) is not list or len(data) != len(parts):
            refuse(f"a list of {len(parts)}")
        return make([part.read(item) for part, item in zip(parts, data, strict=True)])

    return Form(lambda row: [p.write(item) for p, item in zip(parts, row, strict=True)], read)
