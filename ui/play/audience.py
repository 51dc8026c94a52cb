"""Whose view the device shows, and when it must change hands."""

from collections.abc import Iterable, Sequence

from engine.live import LiveMatch
from engine.match_info import HUMAN, REMOTE, Seat
from ui.assists import OPEN_HANDS

HANDED_BACK = "handed_back"  # in `meta`: the count of moves when a far seat's stand-in left


def _first_from(start: int | None, seats: Iterable[int]) -> int | None:
    """That seat itself, else the next clockwise."""
    return min(seats, key=lambda seat: (seat < (start or 0), seat), default=None)


class Audience:
    def __init__(self, match: LiveMatch, seats: Sequence[Seat]) -> None:
        self._match = match
        self.humans = [number for number, seat in enumerate(seats) if seat.is_human]
        self.far = [number for number, seat in enumerate(seats) if seat.played_by == REMOTE]
        self._people = {n for n, seat in enumerate(seats) if seat.owner in (HUMAN, REMOTE)}
        self.here = self._people - {*self.far}  # played on this device, if only by a stand-in
        self.is_shared = any(seat.owner == REMOTE for seat in seats)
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
        if not self._has_turn():
            return None
        holder = None if self.open_hands else self.holder  # no curtain would tell of a new order
        return _first_from(holder, set(self._match.waiting_for()) & {*self.humans})

    def next_person(self) -> int | None:
        """Here or far away. It follows from the moves alone, so every device names the same."""
        return _first_from(self._last_person()[1], set(self._match.waiting_for()) & self._people)

    def may_move(self, seat: int) -> bool:
        """A bot that stands in for someone waits, as they would, for this device's turn."""
        return seat not in self._people or self._has_turn()

    def _has_turn(self) -> bool:
        """One device moves at a time, or their matches would part."""
        return not self.far or bool({self._last_person()[1], self.next_person()} & self.here)

    def has_news(self) -> bool:
        """Whether another device is waiting for a link from this one."""
        if not self.is_shared or not self.here:
            return False
        (number, seat), handed_back = self._last_person(), self._match.meta.get(HANDED_BACK)
        if seat in self.far and not (type(handed_back) is int and number <= handed_back):
            return False
        waiting = set(self._match.waiting_for())
        return waiting <= self._people and not (waiting & self.here and self._has_turn())

    def _last_person(self) -> tuple[int, int | None]:
        """The number and the seat of the latest move from a person's seat."""
        moves = self._match.moves
        movers = ((number, moves[number - 1][0]) for number in range(len(moves), 0, -1))
        return next((mover for mover in movers if mover[1] in self._people), (0, None))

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
