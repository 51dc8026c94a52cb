"""Each game's code, templates and emblems are one archive, fetched when it is first needed."""

import asyncio
import json
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from jinja2 import ModuleLoader
from pyodide.ffi import JsException
from pyscript import document, window

from ui.tables import add_to_path

TEMPLATES = ModuleLoader(Path(__file__).parents[1] / "compiled")


class GameLoader:
    def __init__(self) -> None:
        self.loaded: set[str] = set()
        self._tasks: set[asyncio.Future[None]] = set()

    def load(self, games: Iterable[str], then: Callable[[bool], None]) -> None:
        task = asyncio.ensure_future(self._load(list(games), then))
        self._tasks.add(task)  # or it could be collected before it ends
        task.add_done_callback(self._tasks.discard)

    async def _load(self, games: list[str], then: Callable[[bool], None]) -> None:
        try:
            for game in games:
                answer = await window.fetch(f"games/{game}.zip")
                archive = (await answer.arrayBuffer()).to_bytes()
                _add_emblems(json.loads(ZipFile(BytesIO(archive)).read("emblems.json")))
                _add_code(game, archive)
                self.loaded.add(game)
        except (JsException, BadZipFile):
            pass
        then(self.loaded.issuperset(games))


def _add_code(game: str, archive: bytes) -> None:
    """It is imported from the archive, which is quicker than unpacking it."""
    (path := Path(f"/{game}.zip")).write_bytes(archive)
    add_to_path(game, str(path))
    TEMPLATES.module.__path__.append(f"{path}/ui/compiled")


def _add_emblems(symbols: dict[str, str]) -> None:
    new = [symbol for name, symbol in symbols.items() if not document.getElementById(name)]
    document.querySelector("#sprite defs").insertAdjacentHTML("beforeend", "".join(new))
