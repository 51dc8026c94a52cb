"""A match shared between devices. Each keeps its own idea of which seats are `REMOTE`."""

from dataclasses import replace

from engine.formats.links import pack
from engine.live import LiveMatch
from engine.match_info import HUMAN, REMOTE, Seat
from ui.assists import assists_in
from ui.seating import read_seats, write_seats

SENT = "sent"  # in `meta`: how many moves another device has been given
_INVITED = "invited"  # in a link: the seats that were far away for its sender


def seats_of(match: LiveMatch) -> list[Seat]:
    return read_seats(match.meta, match.players)


def is_far(match: LiveMatch) -> bool:
    return any(seat.owner == REMOTE for seat in seats_of(match))


def link_to(match: LiveMatch, site: str) -> str:
    """Of a shared match, it has every person far away, until its receiver knows better."""
    seats, own = seats_of(match), match.meta
    if not is_far(match):
        return f"{site}#link={pack(match.to_json())}"
    invited = [number for number, seat in enumerate(seats) if seat.owner == REMOTE]
    match.meta = {"id": own["id"], _INVITED: invited} | assists_in(own)
    try:
        people = [replace(s, played_by=REMOTE, lent_by="") if _is_person(s) else s for s in seats]
        write_seats(match.meta, people)
        return f"{site}#link={pack(match.to_json())}"
    finally:
        match.meta = own


def _is_person(seat: Seat) -> bool:
    return seat.owner in (HUMAN, REMOTE)


def free_seats(match: LiveMatch) -> list[int]:
    """Those that this device may still choose from, the invited first.

    It is always asked: senders open their own links too, in a browser that lacks the match.
    """
    invited = match.meta.get(_INVITED)
    if not isinstance(invited, list):
        return []
    people = [number for number, seat in enumerate(seats_of(match)) if seat.owner == REMOTE]
    return sorted(people, key=lambda number: number not in invited)


def take_seat(match: LiveMatch, number: int) -> None:
    seats = seats_of(match)
    seats[number].played_by = HUMAN
    write_seats(match.meta, seats)
    del match.meta[_INVITED]


def keep_our_seat(arriving: LiveMatch, ours: LiveMatch) -> None:
    arriving.meta = ours.meta | assists_in(arriving.meta)
