"""The rule that keeps a tap from landing on a control that has only just appeared.

It knows nothing of the page: `ui.browser.readiness` tells it what lies where the last tap fell.
"""

from collections.abc import Set
from typing import NamedTuple

DELAY = 600  # milliseconds for which a new control takes no tap
BOUNCE = 350  # and for which one that has just played a move takes no other


class Target(NamedTuple):
    """What makes a control the same from one redraw to the next. An id alone may be reused."""

    id: str
    act: str
    arg: str = ""  # or a link's address
    words: str = ""
    enabled: bool = True
    sheet: str = ""  # the heading of the sheet that it is on


class Spot(NamedTuple):
    """The controls at the place of a tap."""

    under: Target | None = None  # at that very point
    around: Set[Target] = frozenset()  # within a finger's slip of it


class TapGuard:
    """Says which controls are not ready for a tap yet. Times are in milliseconds."""

    def __init__(self) -> None:
        self._spot = Spot()
        self._ready_at: dict[Target, float] = {}

    def tapped(self, spot: Spot) -> None:
        """Watch the place of this tap from now on. What is not ready stays so."""
        self._spot = spot

    def used(self, control: Target, now: float) -> None:
        """Note that a tap has counted. A double tap on a card that comes back plays it once."""
        if control.act == "play":
            self._ready_at = self.waiting(now) | {control: now + BOUNCE}

    def redrawn(self, spot: Spot, now: float) -> None:
        """Note what lies there now. A neighbour that moves right under the finger is new too."""
        before, self._spot = self._spot, spot
        new = set(spot.around - before.around - {before.under})
        if spot.under and spot.under != before.under:
            new.add(spot.under)
        self._ready_at = self.waiting(now) | dict.fromkeys(new, now + DELAY)

    def gone(self, control: Target) -> None:
        """Note that a control has left. If it comes back, only its place then will count."""
        self._ready_at.pop(control, None)

    def waiting(self, now: float) -> dict[Target, float]:
        """The controls that are not ready, each with the time when it will be."""
        return {control: time for control, time in self._ready_at.items() if time > now}
