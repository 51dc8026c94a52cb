"""The score pads of matches that are played at a real table."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format, read_json
from engine.games import GAMES
from engine.match_info import MAX_NAME
from ui.host import Storage
from ui.store.deleted import RecentlyDeleted
from ui.store.writing import write

FORMAT = 1
PREFIX = "pad:"
GAME = "parlett"  # the only one whose rulebook asks for paper and pencil
ROUNDS = 4
_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_LAST_DATE = 8 * 10**15  # that a browser can show

Captures = tuple[tuple[str, ...], ...]  # one round's cards, by seat


@dataclass(frozen=True)
class Pad:
    id: str  # also its result's, in the players' records
    names: tuple[str, ...]  # empty for a seat's own name
    rounds: tuple[Captures, ...]
    box: str | None  # an owner's file; None for the standard box
    changed_at: int  # milliseconds since 1970

    @property
    def key(self) -> str:
        """The key that it is stored under."""
        return PREFIX + self.id

    @property
    def rounds_played(self) -> int:
        """The number of the last round in which anyone has a card."""
        return max((n for n, seats in enumerate(self.rounds, 1) if any(seats)), default=0)

    def fields(self) -> dict[str, Any]:
        """As it is stored, and as a backup holds it."""
        return {"format": FORMAT, "game": GAME} | asdict(self)


def read_pad(fields: object) -> Pad:
    """Check a pad's shape. Whether its box holds its cards is checked when it is opened."""
    if isinstance(fields, dict):
        check_format(fields.get("format"), FORMAT)
    match fields:
        case {
            "game": game,
            "id": str(id),
            "names": list(names),
            "rounds": list(rounds),
            "box": str() | None as box,
            "changed_at": int(changed_at),
        } if (
            game == GAME
            and _ID.fullmatch(id)
            and 0 <= changed_at <= _LAST_DATE
            and len(names) in GAMES[GAME].players
            and len(rounds) == ROUNDS
            and all(isinstance(seats, list) and len(seats) == len(names) for seats in rounds)
        ):
            captures = tuple(tuple(map(_texts, seats)) for seats in rounds)
            return Pad(id, tuple(n[:MAX_NAME] for n in _texts(names)), captures, box, changed_at)
    raise BadSave(problem("damaged_pad"))


def _texts(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(text, str) for text in value):
        return tuple(value)
    raise BadSave(problem("damaged_pad"))


def read_stored_pad(text: str | None) -> Pad | None:
    """None if there is none, or if it is damaged or of a newer format."""
    with suppress(BadSave):
        return read_pad(read_json(text or "null", 2 * MAX_BYTES))
    return None


class PadStore:
    """Keeps every pad under a key of its own, until it is deleted."""

    def __init__(self, device: Storage) -> None:
        self._device = device

    def ids(self) -> list[str]:
        """Those of damaged pads too."""
        return [key.removeprefix(PREFIX) for key in self._device.names() if key.startswith(PREFIX)]

    def all(self) -> list[Pad]:
        """Those that can be read, the latest first."""
        pads = filter(None, map(self.find, self.ids()))
        return sorted(pads, key=lambda pad: (pad.changed_at, pad.id), reverse=True)

    def find(self, id: str) -> Pad | None:
        return read_stored_pad(self._device.read(PREFIX + id))

    def open(self, id: str) -> Pad:
        """The pad, or `BadSave` with the reason why there is none."""
        if (text := self._device.read(PREFIX + id)) is None:
            raise BadSave(problem("no_such_pad"))
        return read_pad(read_json(text, 2 * MAX_BYTES))

    def save(self, pad: Pad) -> None:
        write(self._device, pad.key, json.dumps(pad.fields(), separators=(",", ":")))

    def is_kept(self, pad: Pad) -> bool:
        """Whether the pad, as it stands, will outlive the page."""
        return self._device.is_kept(pad.key)

    def merge(self, arriving: Pad, deleted: RecentlyDeleted) -> bool:
        """Add a pad from a backup, if it is news. An earlier version goes to `deleted`."""
        if (known := self.find(arriving.id)) and known.changed_at >= arriving.changed_at:
            return False
        deleted.delete(arriving.key)
        self.save(arriving)
        return True
