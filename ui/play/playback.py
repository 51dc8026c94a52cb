"""Beats, shown one after another, each for its own time."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.history import Beat
from ui.host import Host


class Cue(NamedTuple):
    """A beat, and how long it is shown."""

    beat: Beat
    pause: float  # milliseconds
    holds: bool  # it stays until dismissed, and is never skipped


class Playback:
    """A queue of cues. `on_timer` is called when one has ended by itself."""

    def __init__(self, host: Host, on_timer: Callable[[], None]) -> None:
        self._host = host
        self._on_timer = on_timer
        self._queue: deque[Cue] = deque()
        self.current: Cue | None = None

    @property
    def to_come(self) -> int:
        """How many cues have not been shown yet."""
        return len(self._queue)

    def play(self, cues: Iterable[Cue], skipping: bool) -> None:
        """Start on these cues. Nothing may be playing."""
        self._queue.extend(cues)
        self.advance(skipping)

    def advance(self, skipping: bool) -> None:
        """Go on to the next cue that takes time or, when skipping, to the next that holds."""
        self.current = None
        while self._queue and not self.current:
            cue = self._queue.popleft()
            if cue.holds:
                self.current = cue
            elif cue.pause and not skipping:
                self.current = cue
                self._end_later(cue)

    def stop(self) -> None:
        self._queue.clear()
        self.current = None

    def _end_later(self, cue: Cue) -> None:
        def end() -> None:
            if self.current is cue:
                self.advance(skipping=False)
                self._on_timer()

        self._host.after(cue.pause, end)
