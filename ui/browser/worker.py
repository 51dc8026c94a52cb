"""The page's side of the worker in which bots think. One that dies or hangs is replaced."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyodide.ffi.wrappers import add_event_listener, remove_event_listener
from pyscript import window

from ui.host import Question

# In seconds, counted one by one, so that a phone's sleep is not taken for a hang.
_TO_LOAD, _TO_THINK = 90, 8
_TRIES = 2


@dataclass
class _Request:
    question: Question
    then: Callable[[str | None], None]
    tries: int = 0


class BotWorker:
    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        self._guard = guard
        self._worker: Any = None
        self._queue: deque[_Request] = deque()
        self._current: _Request | None = None
        self._seconds_left = 0
        self._counting = self._has_spoken = False

    def start(self) -> None:
        if self._worker is None:
            self._worker = window.Worker.new("worker.js", to_js({"type": "module"}))
            add_event_listener(self._worker, "message", self._on_message)
            add_event_listener(self._worker, "error", self._replace)

    def ask(self, question: Question, then: Callable[[str | None], None]) -> None:
        self._queue.append(_Request(question, then))
        self._send_next()

    def drop_questions(self) -> None:
        self._queue = deque(request for request in self._queue if request.question.outlives_screen)
        if self._current and not self._current.question.outlives_screen:
            self._current.then, self._current.tries = lambda _answer: None, _TRIES

    def _send_next(self) -> None:
        if self._current or not self._queue:
            return
        self.start()
        request = self._current = self._queue.popleft()
        request.tries += 1
        self._seconds_left = _TO_THINK if self._has_spoken else _TO_LOAD
        self._worker.postMessage(to_js([*request.question]))
        self._count_a_second()

    def _count_a_second(self) -> None:
        if self._current and not self._counting:
            self._counting = True
            window.setTimeout(create_once_callable(self._on_second), 1000)

    def _on_second(self) -> None:
        self._counting = False
        self._seconds_left -= 1
        if self._current and self._seconds_left <= 0:
            self._replace(None)
        self._count_a_second()

    def _on_message(self, event: Any) -> None:
        kind, answer = event.data
        self._has_spoken = True
        if kind in ("loading", "thinking"):
            self._seconds_left = _TO_LOAD if kind == "loading" else _TO_THINK
        elif kind == "answer":
            self._finish(answer)
        else:
            self._replace(None)

    def _replace(self, _event: Any) -> None:
        remove_event_listener(self._worker, "message", self._on_message)
        remove_event_listener(self._worker, "error", self._replace)
        self._worker.terminate()
        self._worker, self._has_spoken = None, False
        if self._current and self._current.tries < _TRIES:
            self._queue.appendleft(self._current)
            self._current = None
        self._finish(None)

    def _finish(self, answer: str | None) -> None:
        request, self._current = self._current, None
        self._send_next()
        if request:
            self._guard(lambda: request.then(answer))
