"""Each game's code and emblems are one archive, fetched when the game is first needed."""

import asyncio
import json
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import FileFinder
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import document, window

_CODE = Path(__file__).parents[2]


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
                ZipFile(BytesIO((await answer.arrayBuffer()).to_bytes())).extractall(_CODE)
                _add_emblems(game)
                self.loaded.add(game)
        except (JsException, BadZipFile):
            pass
        # importlib's own `invalidate_caches` spends a tenth of a second importing its metadata.
        for finder in sys.path_importer_cache.values():
            if isinstance(finder, FileFinder):
                finder.invalidate_caches()
        then(self.loaded.issuperset(games))


def _add_emblems(game: str) -> None:
    symbols = json.loads((_CODE / f"ui/tables/{game}/emblems.json").read_bytes())
    new = [symbol for name, symbol in symbols.items() if not document.getElementById(name)]
    document.querySelector("#sprite defs").insertAdjacentHTML("beforeend", "".join(new))
