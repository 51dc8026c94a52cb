"""What the page keeps about a match besides its moves: who sits where, house rules, assists.

It is stored in the match's `meta`, which any program may have written. So a value of the wrong
kind reads as its default, and a key that is unknown, or that has not changed, is left as it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

HUMAN, REMOTE = "human", "remote"  # a person on this device, and one who plays by link
MAX_NAME = 40
MAX_TITLE = 60
COLOURS = range(5)
_LAST_DATE = 8 * 10**15  # that a browser can show


class Assist(StrEnum):
    """What keeps a match out of the records. Each is stored as a flag."""

    OPEN_HANDS = "open_hands"
    HINTED = "hinted"
    TAKEN_BACK = "taken_back"
    STOOD_IN = "stood_in"


@dataclass(frozen=True)
class Seat:
    played_by: str  # HUMAN, REMOTE or a bot's name
    name: str = ""  # empty for the game's own name for that seat
    colour: int | None = None  # the one that its player would like
    lent_by: str = ""  # HUMAN or REMOTE, while a bot stands in

    @property
    def is_human(self) -> bool:
        """Whether a person plays it on this device."""
        return self.played_by == HUMAN

    @property
    def is_bot(self) -> bool:
        return self.played_by not in (HUMAN, REMOTE)

    @property
    def owner(self) -> str:
        """Who plays it when nobody is standing in."""
        return self.lent_by or self.played_by

    @property
    def belongs_to_a_person(self) -> bool:
        return self.owner in (HUMAN, REMOTE)


@dataclass(frozen=True)
class DeviceInfo:
    """What concerns this device's copy alone. It is never sent to another."""

    title: str = ""
    played_at: int = 0  # milliseconds since 1970
    over: bool = False  # so that a list can tell without a replay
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


def read_info(meta: dict[str, Any], players: int) -> MatchInfo:
    match_id, title, invited = meta.get("id"), meta.get("title"), meta.get("invited")
    played_at, sent_by = _integer(meta.get("played_at")) or 0, meta.get("sent_by")
    return MatchInfo(
        id=match_id if isinstance(match_id, str) else "",
        seats=tuple(_read_seat(meta, number) for number in range(players)),
        assists=tuple(assist for assist in Assist if meta.get(assist)),
        take_backs=meta.get("take_backs") is not False,
        device=DeviceInfo(
            title=title[:MAX_TITLE] if isinstance(title, str) else "",
            played_at=played_at if 0 < played_at < _LAST_DATE else 0,
            over=bool(meta.get("over")),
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
        "lent_by": [seat.lent_by for seat in seats] if any(s.lent_by for s in seats) else None,
        "take_backs": None if info.take_backs else False,
        **{assist.value: assist in info.assists or None for assist in Assist},
        "played_at": device.played_at or None,
        "over": device.over,
        "sent": device.sent,
        "handed_back": device.handed_back,
        "invited": None if device.invited is None else [*device.invited],
        "sent_by": [*device.sent_by] or None,
    }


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
    seat = Seat(text("seats") or HUMAN, text("names"), colour if colour in COLOURS else None)
    lent = seat.is_bot and text("lent_by") in (HUMAN, REMOTE)
    return replace(seat, lent_by=text("lent_by")) if lent else seat
