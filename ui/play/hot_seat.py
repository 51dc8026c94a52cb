"""Which of this device's people is looking, and when the device must change hands."""

from collections.abc import Mapping, Sequence

from engine.link_turns import first_clockwise
from engine.match_info import HUMAN, MatchInfo
from engine.protocol import Decision


class HotSeat:
    """The curtain between people who share a device."""

    def __init__(self, info: MatchInfo) -> None:
        self.seating = [(seat.is_human, seat.owner == HUMAN) for seat in info.seats]
        self.humans = [number for number, seat in enumerate(info.seats) if seat.is_human]
        self.open_hands = info.open_hands
        self._owners = info.owners_here
        # Whoever has lent their seat to a bot may still be holding the device.
        self.lone_human = info.only_person_here if self.humans else None
        self.holder: int | None = None  # of the device, while that is known
        self._looking: int | None = None  # the one who has lifted the curtain
        self._peeking: int | None = None  # wants to see their secrets for a public decision

    @property
    def viewer(self) -> int | None:
        """The seat whose view is shown. None is the spectators'."""
        return self._looking if self.lone_human is None else self.lone_human

    def next_to_play(self, waiting: Sequence[int]) -> int | None:
        """Of the humans who are waited for, the holder first, then clockwise from them."""
        holder = None if self.open_hands else self.holder  # no curtain would tell of a new order
        return first_clockwise(holder, waiting)

    def needs_curtain(self, seat: int, decision: Decision) -> bool:
        return seat != self.viewer and (decision.is_private or seat == self._peeking)

    def peek(self, seat: int) -> None:
        """Offer a seat the curtain although its decision is public."""
        self._peeking = seat

    def lift_curtain(self, seat: int) -> None:
        self.holder = self._looking = seat
        if self.humans == [seat] and seat in self._owners:
            self.lone_human = seat

    def lower_curtain(self) -> None:
        self._looking = self._peeking = None

    def show_to_everyone(self) -> None:
        """Hide all secrets, because the device is about to go round."""
        self.lower_curtain()
        self.holder = None

    def after_moves(self, movers: Sequence[int], decisions: Mapping[int, Decision]) -> None:
        """Lower the curtain, unless its player goes on in private with a turn of their own."""
        if self.open_hands or not movers:
            return
        self._peeking = None
        decision = None if self._looking is None else decisions.get(self._looking)
        goes_on = decision and (decision.mid_turn or self._looking not in movers)
        if not (decision and decision.is_private and goes_on):
            self.lower_curtain()
