"""What the page keeps about a match besides its moves: who sits where, house rules, assists.

It is stored in the match's `meta`, which any program may have written. So a value of the wrong
kind reads as its default, and a key that is unknown, or that has not changed, is left as it is.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

# A person plays on this device, far away by link, or in the room on a device of their own.
HUMAN, REMOTE, GUEST = PEOPLE = "human", "remote", "live:guest"
MAX_NAME = 40
MAX_TITLE = 60
MAX_FACE = 24
COLOURS = range(5)
_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LAST_DATE = 8 * 10**15  # that a browser can show


class Assist(StrEnum):
    """What keeps a match out of the records. Each is stored as a flag."""

    OPEN_HANDS = "open_hands"
    HINTED = "hinted"
    TAKEN_BACK = "taken_back"
    STOOD_IN = "stood_in"


@dataclass(frozen=True)
class Seat:
    played_by: str  # one of PEOPLE, or a bot's name
    name: str = ""  # empty for the page's own name for that seat
    colour: int | None = None  # the one that its player would like
    lent_by: str = ""  # one of PEOPLE, while another stands in
    face: str = ""  # the page's code for the face that its player chose

    @property
    def is_human(self) -> bool:
        """Whether a person plays it on this device."""
        return self.played_by == HUMAN

    @property
    def is_bot(self) -> bool:
        return self.played_by not in PEOPLE

    @property
    def owner(self) -> str:
        """Who plays it when nobody is standing in."""
        return self.lent_by or self.played_by

    @property
    def belongs_to_a_person(self) -> bool:
        return self.owner in PEOPLE


@dataclass(frozen=True)
class DeviceInfo:
    """What concerns this device's copy alone. Live guests and far friends are not sent it."""

    title: str = ""
    played_at: int = 0  # milliseconds since 1970
    over: bool = False  # so that a list can tell without a replay
    stand_in_moves: tuple[int, ...] | None = None  # their plies; None if they were not noted
    journey: bool = False  # it was started from the journey's road, and leads back there
    daily: str = ""  # the date whose daily deal it is, as 2027-01-05
    taken_over: bool = False  # someone else may have made its first moves, so it earns nothing
    # The rest is for play by link.
    sent: int | None = None  # how many moves another device has been given
    handed_back: int | None = None  # the ply at which a far seat's stand-in left
    invited: tuple[int, ...] | None = None  # until seats are chosen: those far from the sender
    sent_by: tuple[int, ...] = ()  # once they are: the seats of whoever sent the latest link


@dataclass(frozen=True)
class MatchInfo:
    id: str
    seats: tuple[Seat, ...]
    assists: tuple[Assist, ...] = ()
    take_backs: bool = True  # whether they are allowed
    device: DeviceInfo = field(default_factory=DeviceInfo)

    @property
    def open_hands(self) -> bool:
        return Assist.OPEN_HANDS in self.assists

    @property
    def is_by_link(self) -> bool:
        return any(seat.owner == REMOTE for seat in self.seats)

    @property
    def guest_seats(self) -> tuple[int, ...]:
        """The seats of people on their own devices. A match played by link has none."""
        guests = tuple(n for n, seat in enumerate(self.seats) if seat.owner == GUEST)
        return () if self.is_by_link else guests

    @property
    def owners_here(self) -> tuple[int, ...]:
        """The seats that belong to people on this device, whoever is playing them now."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.owner == HUMAN)

    @property
    def only_person_here(self) -> int | None:
        """The seat of the one person who uses this device, if nobody else does or may."""
        guests = any(seat.is_human and seat.owner != HUMAN for seat in self.seats)
        return self.owners_here[0] if len(self.owners_here) == 1 and not guests else None

    @property
    def people_present(self) -> tuple[int, ...]:
        """The seats that people in the room are playing."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.played_by in (HUMAN, GUEST))

    @property
    def stand_in_moves(self) -> tuple[int, ...] | None:
        """The plies that bots played for people. None in a save that does not say which."""
        return self.device.stand_in_moves if Assist.STOOD_IN in self.assists else ()

    def can_lend(self, number: int, to: str) -> bool:
        if number not in range(len(self.seats)) or not self.seats[number].belongs_to_a_person:
            return False
        return to == self.seats[number].owner or _may_stand_in(to, self.seats[number].owner)

    def with_seat_lent(self, number: int, to: str, ply: int) -> "MatchInfo":
        """With a person's seat played by someone else, or given back to its owner."""
        owner = self.seats[number].owner
        seat = replace(self.seats[number], played_by=to, lent_by="" if to == owner else owner)
        info = self.with_seat(number, seat)
        if seat.is_bot:
            return info.with_stand_in_moves(())
        return info.with_device(handed_back=ply) if to == REMOTE else info

    def with_stand_in_moves(self, plies: Sequence[int]) -> "MatchInfo":
        """Marked as played in part by a stand-in, who made these further moves."""
        noted = None if self.stand_in_moves is None else (*self.stand_in_moves, *plies)
        return self.with_assists(Assist.STOOD_IN).with_device(stand_in_moves=noted)

    def rewound_to(self, ply: int) -> "MatchInfo":
        noted = self.device.stand_in_moves
        return self.with_device(stand_in_moves=noted and tuple(at for at in noted if at < ply))

    def with_device(self, **changes: Any) -> "MatchInfo":
        return replace(self, device=replace(self.device, **changes))

    def with_assists(self, *more: Assist) -> "MatchInfo":
        return replace(self, assists=tuple(a for a in Assist if a in (*self.assists, *more)))

    def with_seat(self, number: int, seat: Seat) -> "MatchInfo":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def colours_of(seats: Sequence[Seat]) -> list[int]:
    """A different colour for each seat. Wishes come first, then each seat's usual colour."""
    given: dict[int, int] = {}
    wishes = [(number, seat.colour) for number, seat in enumerate(seats)]
    usual = [(number, number) for number in range(len(seats))]
    any_left = [(number, colour) for number in range(len(seats)) for colour in COLOURS]
    for number, colour in wishes + usual + any_left:
        if colour is not None and number not in given and colour not in given.values():
            given[number] = colour
    return [given[number] for number in range(len(seats))]


def read_face(value: object) -> str:
    """The value if it has the form of a face's code, which is a few letters. Otherwise nothing."""
    is_code = isinstance(value, str) and value.isascii() and value.isalpha()
    return str(value) if is_code and len(str(value)) <= MAX_FACE else ""


def read_info(meta: dict[str, Any], players: int) -> MatchInfo:
    match_id, title, invited = meta.get("id"), meta.get("title"), meta.get("invited")
    played_at, sent_by = _integer(meta.get("played_at")) or 0, meta.get("sent_by")
    stood_in, daily = meta.get("stand_in_moves"), meta.get("daily")
    return MatchInfo(
        id=match_id if isinstance(match_id, str) else "",
        seats=tuple(_read_seat(meta, number) for number in range(players)),
        assists=tuple(assist for assist in Assist if meta.get(assist)),
        take_backs=meta.get("take_backs") is not False,
        device=DeviceInfo(
            title=title[:MAX_TITLE] if isinstance(title, str) else "",
            played_at=played_at if 0 < played_at < _LAST_DATE else 0,
            over=bool(meta.get("over")),
            stand_in_moves=tuple(n for n in stood_in if type(n) is int)
            if isinstance(stood_in, list)
            else None,
            journey=meta.get("journey") is True,
            daily=daily if isinstance(daily, str) and _DAY.fullmatch(daily) else "",
            taken_over=meta.get("taken_over") is True,
            sent=_integer(meta.get("sent")),
            handed_back=_integer(meta.get("handed_back")),
            invited=tuple(n for n in range(players) if n in invited)
            if isinstance(invited, list)
            else None,
            sent_by=tuple(n for n in range(players) if isinstance(sent_by, list) and n in sent_by),
        ),
    )


def write_info(meta: dict[str, Any], info: MatchInfo) -> None:
    """Change the keys of `meta` that say something else than `info`."""
    before = _stored_form(read_info(meta, len(info.seats)))
    for key, value in _stored_form(info).items():
        if value is None and before[key] is not None:
            meta.pop(key, None)
        elif value != before[key]:
            meta[key] = value


def _stored_form(info: MatchInfo) -> dict[str, Any]:
    """Each key's value, or None where it is left out, which keeps links short."""
    seats, device, colours = info.seats, info.device, colours_of(info.seats)
    return {
        "id": info.id,
        "title": device.title,
        "seats": [seat.played_by for seat in seats],
        "names": [seat.name for seat in seats],
        "colours": None if colours == [*range(len(seats))] else colours,
        "faces": [seat.face for seat in seats] if any(s.face for s in seats) else None,
        "lent_by": [seat.lent_by for seat in seats] if any(s.lent_by for s in seats) else None,
        "take_backs": None if info.take_backs else False,
        **{assist.value: assist in info.assists or None for assist in Assist},
        "played_at": device.played_at or None,
        "over": device.over,
        "stand_in_moves": None if device.stand_in_moves is None else [*device.stand_in_moves],
        "journey": device.journey or None,
        "daily": device.daily or None,
        "taken_over": device.taken_over or None,
        "sent": device.sent,
        "handed_back": device.handed_back,
        "invited": None if device.invited is None else [*device.invited],
        "sent_by": [*device.sent_by] or None,
    }


def _may_stand_in(played_by: str, owner: str) -> bool:
    """A bot may play for any person, and a guest may use the host's device."""
    return (owner in PEOPLE and played_by not in PEOPLE) or (owner, played_by) == (GUEST, HUMAN)


def _integer(value: object) -> int | None:
    return value if type(value) is int else None


def _read_seat(meta: dict[str, Any], number: int) -> Seat:
    def entry(key: str) -> object:
        items = meta.get(key)
        return items[number] if isinstance(items, list) and number < len(items) else None

    def text(key: str) -> str:
        item = entry(key)
        return item.strip()[:MAX_NAME] if isinstance(item, str) else ""

    colour = _integer(entry("colours"))
    seat = Seat(
        text("seats") or HUMAN,
        text("names"),
        colour if colour in COLOURS else None,
        face=read_face(entry("faces")),
    )
    lent = _may_stand_in(seat.played_by, text("lent_by"))
    return replace(seat, lent_by=text("lent_by")) if lent else seat
