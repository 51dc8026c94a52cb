"""Whose view the device shows, and when it must change hands."""

from collections.abc import Iterable, Sequence

from engine.live import LiveMatch
from ui.aids import OPEN_HANDS
from ui.seating import HUMAN, REMOTE, Seat


def _first_from(start: int | None, seats: Iterable[int]) -> int | None:
    """That seat itself, else the next clockwise."""
    return min(seats, key=lambda seat: (seat < (start or 0), seat), default=None)


class Audience:
    def __init__(self, match: LiveMatch, seats: Sequence[Seat]) -> None:
        self._match = match
        self.humans = [number for number, seat in enumerate(seats) if seat.is_human]
        self.far = [number for number, seat in enumerate(seats) if seat.played_by == REMOTE]
        self.open_hands = bool(match.meta.get(OPEN_HANDS))
        # Whoever has lent their seat to a bot may still be holding the device.
        alone = len(self.humans) == sum(seat.owner == HUMAN for seat in seats) == 1
        self.lone_human = self.humans[0] if alone else None
        self.holder: int | None = None  # of the device, once that is known
        self._behind_curtain: int | None = None  # the one human who is looking

    @property
    def viewer(self) -> int | None:
        """The seat whose view is shown; None for the spectator's."""
        return self._behind_curtain if self.lone_human is None else self.lone_human

    def next_human(self) -> int | None:
        """Of the humans waited for, the holder first, then clockwise from them."""
        if self.far and not self.moved_last() and self.next_person() not in self.humans:
            return None  # one device moves at a time, or their matches would part
        return _first_from(self.holder, set(self._match.waiting_for()) & {*self.humans})

    def next_person(self) -> int | None:
        """Here or far away. It follows from the moves alone, so every device names the same."""
        people = {*self.humans, *self.far}
        return _first_from(self._last_person(), set(self._match.waiting_for()) & people)

    def moved_last(self) -> bool:
        return self._last_person() in self.humans

    def has_news(self) -> bool:
        """Whether another device is waiting for a link from this one."""
        if not self.far or not self.humans or self._last_person() in self.far:
            return False
        waiting = set(self._match.waiting_for())
        return self.next_human() is None and waiting <= {*self.humans, *self.far}

    def _last_person(self) -> int | None:
        movers = (seat for seat, _move in reversed(self._match.moves))
        return next((seat for seat in movers if seat in self.humans or seat in self.far), None)

    def needs_curtain(self, seat: int) -> bool:
        return seat != self.viewer and self._match.is_private(seat)

    def lift_curtain(self, seat: int) -> None:
        self.holder = self._behind_curtain = seat
        if len(self.humans) == 1:
            self.lone_human = seat

    def hand_back(self, seat: int) -> None:
        self.holder, self._behind_curtain = seat, None

    def moved(self, seat: int) -> None:
        """A human stays behind the curtain only to go on, in private, with a turn of their own."""
        if seat in self.humans:
            self.holder = seat
        looking = self._behind_curtain
        if looking is None or self.open_hands:
            return
        still_private = looking in self._match.waiting_for() and self._match.is_private(looking)
        if not still_private or (seat == looking and not self._match.in_own_turn(seat)):
            self._behind_curtain = None
