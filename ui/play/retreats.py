"""How far back a match may go. Undo gives nothing away; a take-back may, so it is marked."""

from typing import NamedTuple

from engine.live import LiveMatch
from ui.link_play import SENT
from ui.play.audience import Audience

TAKE_BACKS = "take_backs"  # in `meta`: False if they are off


class Retreat(NamedTuple):
    kept: int
    seat: int


class Retreats:
    def __init__(self, match: LiveMatch, audience: Audience) -> None:
        self._match = match
        self._audience = audience
        self._confirmed: list[Retreat] = []  # where each confirmed draft began
        self._has_turn_behind = False
        count = match.move_count
        # Once the results have been left, the review may have shown everything.
        if count and match.waiting_for() and (seat := match.moves[-1][0]) in audience.humans:
            # Which moves were confirmed together is not saved: take as much of the turn as can be.
            for kept in range(match.start_of_last_turn(seat) or 0, count):
                if match.can_undo_to(kept, seat) and match.had_choice(kept):
                    self._confirmed.append(Retreat(kept, seat))
                    break

    def confirming(self, seat: int) -> None:
        self._confirmed.append(Retreat(self._match.move_count, seat))

    def went_back(self, kept: int) -> None:
        self._confirmed = [retreat for retreat in self._confirmed if retreat.kept < kept]
        self._has_turn_behind = False

    def undo(self) -> Retreat | None:
        """Not once another human has lifted their curtain, nor once the move has been sent."""
        if not self._confirmed:
            return None
        last, audience, sent = self._confirmed[-1], self._audience, self._match.meta.get(SENT)
        theirs = audience.open_hands or audience.viewer in (None, last.seat)
        unsent = type(sent) is not int or last.kept >= sent
        return last if theirs and unsent and self._match.can_undo_to(*last) else None

    @property
    def allows_take_backs(self) -> bool:
        """A friend far away cannot agree to one."""
        return self._match.meta.get(TAKE_BACKS) is not False and not self._audience.is_shared

    def can_take_back(self) -> bool:
        """Asked at every redraw, and it takes a replay to find out, so a yes is remembered."""
        self._has_turn_behind = self._has_turn_behind or self.take_back() is not None
        return self._has_turn_behind

    def take_back(self) -> Retreat | None:
        """To the latest turn in which a human had a choice."""
        match, humans = self._match, self._audience.humans if self.allows_take_backs else []
        starts = [(match.start_of_last_turn(seat), seat) for seat in humans]
        last = max((Retreat(kept, seat) for kept, seat in starts if kept is not None), default=None)
        if last is None or len(humans) == 1:
            return last
        return last._replace(kept=match.start_of_turn(last.kept))  # every sealed bid with it
