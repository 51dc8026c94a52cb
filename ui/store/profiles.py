"""The players that this device remembers, and their records."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.errors import BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format, read_json
from engine.games import GAMES
from engine.live import LiveMatch
from engine.match import history_of
from engine.match_info import COLOURS, HUMAN, MAX_NAME, Seat, colours_of
from ui.assists import assists_in
from ui.host import Storage
from ui.seating import read_seats

FORMAT = 1
_PREFIX = "player:"  # a key each, so that a damaged one harms no other


class Result(NamedTuple):
    game: str
    rivals: list[str]  # the levels met, and HUMAN for any person
    won: bool


@dataclass
class Profile:
    name: str
    colour: int
    results: dict[str, Result] = field(default_factory=dict)  # by match, so none counts twice

    def tally(self, game: str, rival: str | None = None) -> tuple[int, int]:
        """Won, and played."""
        met = [r for r in self.results.values() if r.game == game and rival in (None, *r.rivals)]
        return sum(result.won for result in met), len(met)

    def fields(self) -> dict[str, Any]:
        return {"format": FORMAT} | asdict(self)


def read_profile(fields: object) -> Profile:
    if isinstance(fields, dict):
        check_format(fields.get("format"), FORMAT)
    match fields:
        case {"name": str(name), "colour": int(colour), "results": dict(results)} if (
            name.strip() and colour in COLOURS
        ):
            read = {match_id: _read_result(result) for match_id, result in results.items()}
            return Profile(name.strip()[:MAX_NAME], int(colour), read)
    raise BadSave(problem("damaged_player"))


def _read_result(fields: object) -> Result:
    match fields:
        case [str(game), list(rivals), bool(won)] if game in GAMES:
            return Result(game, [str(rival)[:MAX_NAME] for rival in rivals], won)
    raise BadSave(problem("damaged_player"))


def _key(name: str) -> str:
    return _PREFIX + normalize("NFC", name.casefold())


class ProfileStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> list[Profile]:
        keys = sorted(key for key in self._storage.names() if key.startswith(_PREFIX))
        return list(filter(None, map(self._read, keys)))

    def find(self, name: str) -> Profile | None:
        return self._read(_key(name))

    def rarest_colour(self) -> int:
        return min(COLOURS, key=[member.colour for member in self.all()].count)

    def welcome(self, seats: Sequence[Seat]) -> None:
        """Remember the humans who have given a name."""
        for seat, colour in zip(seats, colours_of(seats), strict=True):
            if seat.is_human and seat.name and not self.find(seat.name):
                self.keep(Profile(seat.name, colour))

    def keep(self, member: Profile) -> None:
        key = _key(member.name)
        if (unreadable := self._storage.read(key)) and not self._read(key):
            self._storage.write(f"unreadable:{key}", unreadable)
        self._storage.write(key, json.dumps(member.fields(), separators=(",", ":")))

    def merge(self, member: Profile) -> bool:
        """Whether anything was new. What is already known of them does not change."""
        before = self.find(member.name)
        known = before or member
        self.keep(merged := Profile(known.name, known.colour, member.results | known.results))
        return merged != before

    def forget(self, name: str) -> None:
        self._storage.remove(_key(name))

    def counts_for(self, match: LiveMatch) -> bool:
        """Whether the match, as it stands, will go into anyone's record."""
        return not assists_in(match.meta) and any(
            self._seated(read_seats(match.meta, history_of(match).setup.players))
        )

    def note(self, match: LiveMatch) -> None:
        """Bring the records into line with the match: it is in them once over, if unaided."""
        seats, match_id = read_seats(match.meta, history_of(match).setup.players), match.meta["id"]
        counts = not match.waiting_for() and not assists_in(match.meta)
        for number, member in self._seated(seats):
            before = member.results.pop(match_id, None)
            if counts:
                others = (seat for other, seat in enumerate(seats) if other != number)
                rivals = sorted({seat.played_by if seat.is_bot else HUMAN for seat in others})
                member.results[match_id] = Result(
                    history_of(match).game.id, rivals, number in match.winners()
                )
            if member.results.get(match_id) != before:
                self.keep(member)

    def _seated(self, seats: Sequence[Seat]) -> Iterable[tuple[int, Profile]]:
        """A name that holds two seats has played itself, which is no result."""
        names = {n: seat.name for n, seat in enumerate(seats) if seat.owner == HUMAN and seat.name}
        keys = [_key(name) for name in names.values()]
        for number, name in names.items():
            if keys.count(_key(name)) == 1 and (member := self.find(name)):
                yield number, member

    def _read(self, key: str) -> Profile | None:
        text = self._storage.read(key)
        try:
            return read_profile(read_json(text, MAX_BYTES)) if text else None
        except BadSave:
            return None
