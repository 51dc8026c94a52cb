"""Who sits where. It lives in a match's `meta`, which any program may have written."""

from dataclasses import dataclass
from typing import Any

from engine.bots.levels import LEVELS
from ui.i18n import _

HUMAN = "human"
PLAYED_BY = (HUMAN, *LEVELS)
MAX_NAME = 40


@dataclass
class Seat:
    played_by: str
    name: str = ""  # empty for the game's own name for that seat

    @property
    def is_human(self) -> bool:
        return self.played_by == HUMAN


def played_by_label(played_by: str) -> str:
    return {
        HUMAN: _("Human"),
        "random": _("Random bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }[played_by]


def read_seats(meta: dict[str, Any], players: int) -> list[Seat]:
    def entry(key: str, seat: int) -> str:
        items = meta.get(key)
        item = items[seat] if isinstance(items, list) and seat < len(items) else None
        return item if isinstance(item, str) else ""

    return [
        Seat(
            entry("seats", seat) if entry("seats", seat) in PLAYED_BY else HUMAN,
            entry("names", seat).strip()[:MAX_NAME],
        )
        for seat in range(players)
    ]


def write_seats(meta: dict[str, Any], seats: list[Seat]) -> None:
    meta["seats"] = [seat.played_by for seat in seats]
    meta["names"] = [seat.name for seat in seats]
