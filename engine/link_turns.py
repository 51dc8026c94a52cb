"""Whose device may move, in a match played by link.

Only one device moves at a time; otherwise two copies of the match could diverge. The answer
follows from the moves alone, so every device gives the same.
"""

from collections.abc import Iterable

from engine.history import History
from engine.match_info import REMOTE, MatchInfo
from engine.protocol import LinkTurn


def first_clockwise(start: int | None, seats: Iterable[int]) -> int | None:
    """That seat itself if it is among these, else the next one clockwise."""
    return min(seats, key=lambda seat: (seat < (start or 0), seat), default=None)


class LinkTurns:
    """The turn of the devices, as the match stands."""

    def __init__(self, history: History, info: MatchInfo) -> None:
        self._info, self._ply, self._waiting = info, history.ply, set(history.state.waiting)
        self._people = {n for n, seat in enumerate(info.seats) if seat.belongs_to_a_person}
        self._far = {n for n, seat in enumerate(info.seats) if seat.played_by == REMOTE}
        self._here = self._people - self._far  # played on this device, if only by a stand-in
        movers = ((n, history.moves[n - 1][0]) for n in range(history.ply, 0, -1))
        last = next((mover for mover in movers if mover[1] in self._people), None)
        self._last_move = last[0] if last else 0
        self._last_person: int | None = last[1] if last else None
        self.next_person = first_clockwise(self._last_person, self._waiting & self._people)

    def may_move(self, seat: int) -> bool:
        """Whether this device may move for a seat. A stand-in waits as its person would."""
        return seat not in self._people or (seat in self._here and self._is_this_devices_turn())

    def turn(self) -> LinkTurn:
        return LinkTurn(self.next_person, self._is_due(), self._info.device.sent == self._ply)

    def _is_this_devices_turn(self) -> bool:
        return not self._far or bool({self._last_person, self.next_person} & self._here)

    def _is_due(self) -> bool:
        handed_back = self._info.device.handed_back
        by_stand_in = handed_back is not None and self._last_move <= handed_back
        if not self._here or (self._last_person in self._far and not by_stand_in):
            return False
        return self._waiting <= self._people and not any(map(self.may_move, self._waiting))
