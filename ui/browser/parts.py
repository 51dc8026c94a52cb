"""Fetches the parts of the page, such as a game: each is one archive of code and drawings."""

import asyncio
import json
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from zipimport import zipimporter

from jinja2 import ModuleLoader
from pyodide.ffi import JsException
from pyscript import document, window

from ui.browser.archives import add_archive

TEMPLATES = ModuleLoader(Path(__file__).parents[1] / "compiled")


class PartLoader:
    def __init__(self) -> None:
        self.loaded: set[str] = set()
        self._tasks: set[asyncio.Future[None]] = set()

    def load(self, parts: Iterable[str], then: Callable[[bool], None]) -> None:
        task = asyncio.ensure_future(self._load(list(parts), then))
        self._tasks.add(task)  # or it could be collected before it ends
        task.add_done_callback(self._tasks.discard)

    async def _load(self, parts: list[str], then: Callable[[bool], None]) -> None:
        downloads = {p: window.fetch(_address(p)) for p in parts if p not in self.loaded}
        for part, download in downloads.items():
            with suppress(JsException, zlib.error):
                self._add(part, (await (await download).arrayBuffer()).to_bytes())
        then(self.loaded.issuperset(parts))

    def _add(self, part: str, contents: bytes) -> None:
        if part in self.loaded:  # it was asked for twice
            return
        archive = add_archive(_address(part), contents)
        _add_drawings(json.loads(zipimporter(str(archive)).get_data("drawings.json")))
        TEMPLATES.module.__path__.append(f"{archive}/ui/compiled")
        self.loaded.add(part)


def _address(part: str) -> str:
    return f"parts/{part}.bin"


def _add_drawings(symbols: dict[str, str]) -> None:
    new = [symbol for name, symbol in symbols.items() if not document.getElementById(name)]
    document.querySelector("#sprite defs").insertAdjacentHTML("beforeend", "".join(new))
