"""The page's side of the worker in which bots think."""

from collections.abc import Callable
from itertools import count
from typing import Any

from pyodide.ffi import to_js
from pyodide.ffi.wrappers import add_event_listener
from pyscript import window


class WorkerFailed(Exception):
    pass


class BotWorker:
    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        self._guard = guard
        self._worker: Any = None
        self._numbers = count()
        self._pending: dict[int, Callable[[str], None]] = {}

    def start(self) -> None:
        if self._worker is None:
            self._worker = window.Worker.new("worker.js", to_js({"type": "module"}))
            add_event_listener(self._worker, "message", self._on_message)
            add_event_listener(self._worker, "error", lambda _event: self._guard(self._fail))

    def ask(self, game: str, question: bytes, then: Callable[[str], None]) -> None:
        self.start()
        number = next(self._numbers)
        self._pending[number] = then
        self._worker.postMessage(to_js([number, game, question]))

    def _on_message(self, event: Any) -> None:
        number, move = event.data
        if not isinstance(move, str):
            self._guard(self._fail)
        elif then := self._pending.pop(number, None):
            self._guard(lambda: then(move))

    def _fail(self) -> None:
        """The next question starts a new worker. Only a lost question is a fault."""
        if self._worker is not None:
            self._worker.terminate()
            self._worker = None
        if self._pending:
            self._pending.clear()
            raise WorkerFailed
