"""The host's side of live play: the guests who are paired, and who sits where."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.match_info import GUEST, Seat
from engine.protocol import Lend, Rename
from ui.live.guest import Guest
from ui.live.hosted_match import HostedMatch
from ui.live.messages import Missing
from ui.network import Channel
from ui.screen import Context
from ui.store.profiles import same_name


class Room:
    """Holds one match at a time. Its guests stay from one match to the next."""

    def __init__(self, context: Context, match_id: str) -> None:
        self._context = context
        self._guests: list[Guest] = []
        self.match = HostedMatch(context, match_id, self._reopen)
        self.on_change: Callable[[], None] = lambda: None  # set by the screen that shows it

    def address(self) -> str:
        return f"match={self.match.id}" if self._guests else ""

    def party(self) -> Sequence[Seat]:
        seats = self.match.info.seats if self._guests else ()
        return [replace(s, played_by=s.owner, lent_by="") for s in seats if s.belongs_to_a_person]

    def missing_seats(self) -> tuple[int, ...]:
        """The guests' seats that no device answers for."""
        heard = {guest.seat for guest in self._guests if guest.line.is_heard}
        return tuple(seat for seat in self.match.info.guest_seats if seat not in heard)

    def unseated(self) -> list[Guest]:
        """The guests who have no seat until the host gives them one."""
        return [guest for guest in self._guests if guest.key and guest.seat is None]

    def open(self, match_id: str) -> None:
        """Move on to another match with the same guests. If they fill its seats, it starts."""
        self._load(match_id)
        if self.missing_seats():
            self._tell_guests()
        else:
            self.start()

    def start(self) -> None:
        if not self.match.is_running:
            self.match.run()
            self._tell_guests()

    def close(self) -> None:
        self.match.close()
        for guest in [*self._guests]:
            self.dismiss(guest)

    def admit(self, channel: Channel, then: Callable[[int | None], None]) -> None:
        """Take in a device that has just been paired. After its hello, `then` is given its seat."""

        def greet(guest: Guest) -> None:
            if guest not in self._guests:  # the room has closed meanwhile
                return
            seat = self._seat_in_other_tab(guest)
            if seat is None and (seat := self._seat_due_to(guest)) is None:
                guest.follow(self.match)
            else:
                self.give_seat(guest, seat)
            then(guest.seat)

        self._guests.append(Guest(self._context.host, channel, greet, self._report_missing))

    def give_seat(self, guest: Guest, seat: int) -> None:
        """Seat a guest, in place of any stand-in, and send away the seat's last device."""
        for other in [other for other in self._guests if other.seat == seat]:
            self.dismiss(other)
        self._sit(guest, seat)
        if self.match.info.seats[seat].lent_by:
            self.match.send_as_host(Lend(seat, GUEST))
        guest.follow(self.match)
        self._report_missing()

    def dismiss(self, guest: Guest) -> None:
        self._guests.remove(guest)
        guest.dismiss()

    def _seat_in_other_tab(self, guest: Guest) -> int | None:
        """The seat that this person has already, if they have scanned a second code before play."""
        for other in () if self.match.is_under_way else self._guests:
            is_same = other.key == guest.key and same_name(other.name, guest.name or other.name)
            if is_same and other.seat is not None:
                return other.seat
        return None

    def _seat_due_to(self, guest: Guest) -> int | None:
        """The seat that this device had, or a free one before play. Any other needs the host."""
        match = self.match
        own = [seat for seat in self.missing_seats() if match.keys.get(seat) == guest.key]
        open_seats = () if match.is_under_way else match.info.guest_seats
        unused = [seat for seat in open_seats if not match.keys.get(seat)]
        named = [seat for seat in unused if self._is_named_after(seat, guest)]
        nameless = [seat for seat in unused if not match.info.seats[seat].name]
        return next(iter([*own, *named, *nameless, *unused]), None)

    def _is_named_after(self, seat: int, guest: Guest) -> bool:
        return bool(guest.name) and same_name(self.match.info.seats[seat].name, guest.name)

    def _sit(self, guest: Guest, seat: int) -> None:
        guest.seat = seat
        self.match.keys.set(seat, guest.key)
        before = self.match.info.seats[seat]
        guest.name = guest.name or before.name
        self.match.send_as_host(Rename(seat, guest.name, guest.face or before.face))

    def _load(self, match_id: str) -> None:
        match = HostedMatch(self._context, match_id, self._reopen)
        self.match.close()
        self.match = match
        guests = sorted((g for g in self._guests if g.key), key=lambda g: (g.seat is None, g.seat))
        for guest in guests:
            guest.disconnect()
            guest.seat = None
        # Those with a seat in their name go first, so that nobody else takes it.
        seats = match.info.guest_seats
        for guest in sorted(
            guests, key=lambda g: not any(self._is_named_after(s, g) for s in seats)
        ):
            if (seat := self._seat_due_to(guest)) is not None:
                self._sit(guest, seat)

    def _reopen(self) -> None:
        """Catch up with another tab, which has changed the stored match."""
        self._load(self.match.id)
        self.start()
        self._context.reopen()

    def _tell_guests(self) -> None:
        for guest in self._guests:
            guest.follow(self.match)
        self._report_missing()

    def _report_missing(self) -> None:
        """Forget the guests whose line has closed, and tell every device who is missing."""
        for guest in [guest for guest in self._guests if not guest.line.is_open]:
            self._guests.remove(guest)
            guest.disconnect()
        missing = Missing(self.missing_seats())
        for guest in self._guests:
            guest.send(missing)
        self.on_change()
