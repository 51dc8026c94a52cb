"""Makes the browser's Python read each of our modules once. Python imports this as it starts."""

import sys
from zipimport import ZipImportError, zipimporter

_ONLY_BYTECODE = ("/library.zip", "/app.zip", "/parts/")


class BytecodeImporter(zipimporter):
    """Names a module's file without loading it, as `zipimporter` does to tell .py from .pyc."""

    def __init__(self, path: str) -> None:
        if not path.startswith(_ONLY_BYTECODE):
            raise ZipImportError("not one of our archives", path=path)
        super().__init__(path)

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
