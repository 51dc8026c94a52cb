"""Packed with the browser's standard library, where Python runs it first: it shortens the start."""

import gc
import sys
import zipimport

_IMPORTED_BUT_UNUSED = ("_colorize", "bz2", "ipaddress", "lzma")
_OBJECTS_AT_START = 100_000
_usual_thresholds = gc.get_threshold()


def _filename(importer: zipimport.zipimporter, fullname: str) -> str:
    """zipimport's own unpacks the module just to name its file, and again to run it."""
    stem = importer.prefix + fullname.rpartition(".")[2]
    files = importer._get_files()  # type: ignore[attr-defined]
    for suffix in ("/__init__.pyc", "/__init__.py", ".pyc", ".py"):
        if stem + suffix in files:
            return f"{importer.archive}/{stem}{suffix}"
    raise zipimport.ZipImportError(f"can't find module {fullname!r}", name=fullname)


def _put_off(name: str) -> None:
    """Stand in for a module until something in it is used."""
    stand_in = sys.modules[name] = type(sys)(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):  # `import` and `inspect` only look
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load


def _collect_as_usual(_phase: str, _details: dict[str, int]) -> None:
    gc.callbacks.remove(_collect_as_usual)
    gc.set_threshold(*_usual_thresholds)


zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign,assignment]
for _name in _IMPORTED_BUT_UNUSED:
    _put_off(_name)
# What the imports make is there to stay, so the first collection waits until they are over.
gc.set_threshold(_OBJECTS_AT_START)
gc.callbacks.append(_collect_as_usual)
