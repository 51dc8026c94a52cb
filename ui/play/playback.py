"""Beats, shown one after another."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.history import Beat
from ui.host import Host


class Cue(NamedTuple):
    beat: Beat
    pause: float  # milliseconds
    holds: bool  # it stays until dismissed, and is never skipped


class Playback:
    def __init__(
        self, host: Host, on_shown: Callable[[Beat], None], on_change: Callable[[], None]
    ) -> None:
        self._host = host
        self._on_shown = on_shown
        self._on_change = on_change
        self._queue: deque[Cue] = deque()
        self.current: Cue | None = None

    @property
    def has_more(self) -> bool:
        return bool(self._queue)

    def play(self, cues: Iterable[Cue]) -> None:
        """Only while nothing is playing. The caller redraws."""
        self._queue.extend(cues)
        self._advance(skipping=False)

    def skip(self) -> None:
        if self.current and not self.current.holds:
            self._advance(skipping=True)
            self._on_change()

    def dismiss(self) -> None:
        self._advance(skipping=False)
        self._on_change()

    def stop(self) -> None:
        self._queue.clear()
        self.current = None

    def _advance(self, skipping: bool) -> None:
        self.current = None
        while self._queue and not self.current:
            cue = self._queue.popleft()
            self._on_shown(cue.beat)
            if cue.holds:
                self.current = cue
            elif cue.pause and not skipping:
                self.current = cue
                self._dismiss_later(cue)

    def _dismiss_later(self, cue: Cue) -> None:
        self._host.after(cue.pause, lambda: self.dismiss() if self.current is cue else None)
