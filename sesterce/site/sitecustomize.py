"""Packed with the browser's standard library, where Python runs it first: it shortens the start."""

import gc
import marshal
import sys
import zipimport

_IMPORTED_BUT_UNUSED = ("_colorize", "bz2", "ipaddress", "lzma")
_OBJECTS_AT_START = 100_000


def _read_each_module_once() -> None:
    """zipimport unpacks a module just to name its file, and again to run it."""

    def filename(importer: zipimport.zipimporter, fullname: str) -> str:
        stem = importer.prefix + fullname.rpartition(".")[2]
        for suffix in ("/__init__.pyc", "/__init__.py", ".pyc", ".py"):
            if stem + suffix in importer._get_files():  # type: ignore[attr-defined]
                return f"{importer.archive}/{stem}{suffix}"
        raise zipimport.ZipImportError(f"can't find module {fullname!r}", name=fullname)

    zipimport.zipimporter.get_filename = filename  # type: ignore[method-assign,assignment]


def _put_off_the_first_collection() -> None:
    """What the imports make is there to stay."""
    usual = gc.get_threshold()

    def restore(_phase: str, _details: dict[str, int]) -> None:
        gc.callbacks.remove(restore)
        gc.set_threshold(*usual)

    gc.set_threshold(_OBJECTS_AT_START)
    gc.callbacks.append(restore)


def _put_off_import(name: str) -> None:
    """Stand in for a module until something in it is used."""
    stand_in = sys.modules[name] = type(sys)(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):  # `import` and `inspect` only look
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load


def _use_precompiled_methods() -> None:
    """Named tuples and data classes write their methods as text. The build compiled ours."""
    import collections
    import dataclasses

    archive = zipimport.zipimporter(__file__.rpartition("/")[0])
    compiled = marshal.loads(archive.get_data("methods.marshal"))
    vars(collections)["eval"] = lambda source, *names: eval(compiled.get(source, source), *names)
    vars(dataclasses)["exec"] = lambda source, *names: exec(compiled.get(source, source), *names)


_read_each_module_once()
_put_off_the_first_collection()
for _name in _IMPORTED_BUT_UNUSED:
    _put_off_import(_name)
_use_precompiled_methods()
