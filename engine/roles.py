"""Who a client of the referee is, which settles what it may see and do."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.match_info import GUEST, HUMAN, MatchInfo, Seat


@dataclass(frozen=True)
class Role:
    """The table on the referee's own device, its bots, a guest with one seat, or a review."""

    kind: Literal["device", "bots", "guest", "review"]
    seat: int | None = None  # a guest's

    def seats(self, info: MatchInfo) -> list[int]:
        """The seats that this client plays now."""
        return [number for number, seat in enumerate(info.seats) if self._plays(number, seat)]

    def viewers(self, info: MatchInfo) -> list[int | None]:
        """The seats whose updates it is sent. None is the spectators."""
        seats = self.seats(info)
        if self.kind == "bots":
            return [None, *seats]
        if info.open_hands or self.kind == "review":
            return [None, *range(len(info.seats))]
        return [*seats] if self.kind == "guest" and seats else [None, *seats]

    def info_for(self, info: MatchInfo) -> MatchInfo:
        """The match's info as this client is told it. To a guest, it is the host who is away."""
        if self.kind != "guest":
            return info

        def relabel(number: int, label: str) -> str:
            if label == GUEST and number == self.seat:
                return HUMAN
            return GUEST if label == HUMAN else label

        seats = tuple(
            replace(seat, played_by=relabel(n, seat.played_by), lent_by=relabel(n, seat.lent_by))
            for n, seat in enumerate(info.seats)
        )
        return MatchInfo(info.id, seats, info.assists, info.take_backs)

    def _plays(self, number: int, seat: Seat) -> bool:
        if self.kind == "guest":
            return number == self.seat and seat.played_by == GUEST
        return seat.is_bot if self.kind == "bots" else self.kind == "device" and seat.is_human


DEVICE, BOTS, REVIEW = Role("device"), Role("bots"), Role("review")
