"""Each game's code is an archive of its own, fetched when the game is first needed."""

import asyncio
from collections.abc import Callable, Iterable
from importlib import invalidate_caches
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import window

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
                self.loaded.add(game)
        except (JsException, BadZipFile):
            pass
        invalidate_caches()
        then(self.loaded.issuperset(games))
