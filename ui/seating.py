"""Who sits where. It lives in a match's `meta`, which any program may have written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.bots.levels import LEVELS
from ui.host import Host
from ui.i18n import _

HUMAN, REMOTE = "human", "remote"
PLAYED_BY = (HUMAN, *LEVELS)
MAX_NAME = 40
COLOURS = range(5)


@dataclass
class Seat:
    played_by: str  # one of the above, or an add-on's name
    name: str = ""  # empty for the game's own name for that seat
    colour: int | None = None  # the one that its player would like
    lent_by: str = ""  # HUMAN or REMOTE, while a bot stands in

    @property
    def is_human(self) -> bool:
        """On this device."""
        return self.played_by == HUMAN

    @property
    def is_bot(self) -> bool:
        return self.played_by not in (HUMAN, REMOTE)

    @property
    def owner(self) -> str:
        return self.lent_by or self.played_by


def bots_for(game: str, host: Host) -> list[str]:
    return [*LEVELS, *(add_on.name for add_on in host.add_ons if game in add_on.games)]


def played_by_label(played_by: str) -> str:
    return {
        HUMAN: _("Human"),
        REMOTE: _("Far away"),
        "random": _("Random bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }.get(played_by, played_by)


def colour_name(colour: int) -> str:
    return (_("blue"), _("orange"), _("green"), _("purple"), _("pink"))[colour]


def colours_of(seats: Sequence[Seat]) -> list[int]:
    """No two alike. Wishes come first, then each seat's usual colour."""
    given: dict[int, int] = {}
    wishes = [(number, seat.colour) for number, seat in enumerate(seats)]
    usual = [(number, number) for number in range(len(seats))]
    any_left = [(number, colour) for number in range(len(seats)) for colour in COLOURS]
    for number, colour in wishes + usual + any_left:
        if colour is not None and number not in given and colour not in given.values():
            given[number] = colour
    return [given[number] for number in range(len(seats))]


def read_seats(meta: dict[str, Any], players: int) -> list[Seat]:
    def entry(key: str, seat: int) -> object:
        items = meta.get(key)
        return items[seat] if isinstance(items, list) and seat < len(items) else None

    def text(key: str, seat: int) -> str:
        item = entry(key, seat)
        return item.strip()[:MAX_NAME] if isinstance(item, str) else ""

    seats = []
    for number in range(players):
        seat = Seat(text("seats", number) or HUMAN, text("names", number))
        if type(colour := entry("colours", number)) is int and colour in COLOURS:
            seat.colour = colour
        if seat.is_bot and text("lent_by", number) in (HUMAN, REMOTE):
            seat.lent_by = text("lent_by", number)
        seats.append(seat)
    return seats


def write_seats(meta: dict[str, Any], seats: Sequence[Seat]) -> None:
    meta["seats"] = [seat.played_by for seat in seats]
    meta["names"] = [seat.name for seat in seats]
    # Left out when they say nothing, since links carry them.
    for key, values, usual in (
        ("colours", colours_of(seats), list(range(len(seats)))),
        ("lent_by", [seat.lent_by for seat in seats], [""] * len(seats)),
    ):
        meta.pop(key, None)
        if values != usual:
            meta[key] = values
