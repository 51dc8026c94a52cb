"""A match shared between devices. Each keeps its own idea of which seats are `REMOTE`."""

from dataclasses import replace

from engine.links import pack
from engine.live import LiveMatch
from ui.aids import aids_in
from ui.seating import HUMAN, REMOTE, Seat, read_seats, write_seats

_INVITED = "invited"  # in a link: the seats that a device new to the match may take


def seats_of(match: LiveMatch) -> list[Seat]:
    return read_seats(match.meta, match.players)


def is_far(match: LiveMatch) -> bool:
    return any(seat.owner == REMOTE for seat in seats_of(match))


def turn_link(match: LiveMatch, site: str) -> str:
    """In it every person is far away, until the device that opens it knows better."""
    seats, own = seats_of(match), match.meta
    invited = [number for number, seat in enumerate(seats) if seat.owner == REMOTE]
    match.meta = {"id": own["id"], _INVITED: invited} | aids_in(own)
    try:
        people = [replace(s, played_by=REMOTE, lent_by="") if _is_person(s) else s for s in seats]
        write_seats(match.meta, people)
        return f"{site}#link={pack(match.to_json())}"
    finally:
        match.meta = own


def _is_person(seat: Seat) -> bool:
    return seat.owner in (HUMAN, REMOTE)


def free_seats(match: LiveMatch) -> list[int]:
    """Those that this device may still choose from."""
    invited = match.meta.get(_INVITED)
    if not isinstance(invited, list):
        return []
    return [n for n, seat in enumerate(seats_of(match)) if n in invited and seat.owner == REMOTE]


def take_seat(match: LiveMatch, number: int) -> None:
    seats = seats_of(match)
    seats[number].played_by = HUMAN
    write_seats(match.meta, seats)
    del match.meta[_INVITED]


def keep_our_seat(arriving: LiveMatch, ours: LiveMatch) -> None:
    arriving.meta = ours.meta | aids_in(arriving.meta)
