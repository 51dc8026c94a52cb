"""Runs the browser's slow steps without holding up the page."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Guard = Callable[[Callable[[], None]], None]  # the app's, through which every callback must go

_running: set[asyncio.Future[None]] = set()


def in_background(steps: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(steps)
    _running.add(task)  # or it could be collected before it ends
    task.add_done_callback(_running.discard)
