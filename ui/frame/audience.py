"""Whose view the device shows, and when it must change hands."""

from collections.abc import Sequence

from engine.live import LiveMatch
from ui.seating import Seat


class Audience:
    def __init__(self, match: LiveMatch, seats: Sequence[Seat]) -> None:
        self._match = match
        self.humans = [number for number, seat in enumerate(seats) if seat.is_human]
        self.lone_human = self.humans[0] if len(self.humans) == 1 else None
        self.holder: int | None = None  # of the device, once that is known
        self._behind_curtain: int | None = None  # the one human who is looking

    @property
    def viewer(self) -> int | None:
        """The seat whose view is shown; None for the spectator's."""
        return self._behind_curtain if self.lone_human is None else self.lone_human

    def next_human(self) -> int | None:
        """Of the humans waited for, the holder first, then clockwise from them."""
        waited = [seat for seat in self._match.waiting_for() if seat in self.humans]
        return min(waited, key=lambda seat: (seat < (self.holder or 0), seat), default=None)

    def needs_curtain(self, seat: int) -> bool:
        return seat != self.viewer and self._match.is_private(seat)

    def lift_curtain(self, seat: int) -> None:
        self.holder = self._behind_curtain = seat

    def hand_back(self, seat: int) -> None:
        self.holder, self._behind_curtain = seat, None

    def moved(self, seat: int) -> None:
        """A human stays behind the curtain only to go on, in private, with a turn of their own."""
        if seat in self.humans:
            self.holder = seat
        looking = self._behind_curtain
        if looking is None:
            return
        still_private = looking in self._match.waiting_for() and self._match.is_private(looking)
        if not still_private or (seat == looking and not self._match.in_own_turn(seat)):
            self._behind_curtain = None
