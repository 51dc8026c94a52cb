"""The players that this device remembers, and their records."""

import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.errors import BadArgument, BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format, read_json
from engine.games import GAMES
from engine.match_info import COLOURS, HUMAN, MAX_NAME, MatchInfo, Seat, colours_of, read_face
from ui.host import Storage
from ui.store.writing import write, write_or_change_nothing

FORMAT = 1
PREFIX = "player:"  # a key each, so that a damaged one harms no other


class Result(NamedTuple):
    game: str
    rivals: list[str]  # the levels met, and HUMAN for any person
    won: bool


@dataclass
class Profile:
    name: str
    colour: int
    results: dict[str, Result] = field(default_factory=dict)  # by match, so none counts twice
    old_names: list[str] = field(default_factory=list)  # which files and backups may still use
    face: str = ""  # as `Seat.face`

    @property
    def key(self) -> str:
        """The key that it is stored under."""
        return _key(self.name)

    def tally(self, game: str, rival: str | None = None) -> tuple[int, int]:
        """How many matches were won, and how many played."""
        met = [r for r in self.results.values() if r.game == game and rival in (None, *r.rivals)]
        return sum(result.won for result in met), len(met)

    def was_called(self, name: str) -> bool:
        return any(same_name(name, old) for old in self.old_names)

    def fields(self) -> dict[str, Any]:
        """As it is stored, and as a backup holds it."""
        return {"format": FORMAT} | asdict(self)


def read_profile(fields: object) -> Profile:
    if isinstance(fields, dict):
        check_format(fields.get("format"), FORMAT)
    match fields:
        case {"name": str(name), "colour": int(colour), "results": dict(results), **rest} if (
            name.strip() and colour in COLOURS
        ):
            read = {match_id: _read_result(result) for match_id, result in results.items()}
            listed = rest.get("old_names")
            old = [n for n in listed if isinstance(n, str)] if isinstance(listed, list) else []
            face = read_face(rest.get("face"))
            return Profile(name.strip()[:MAX_NAME], int(colour), read, old, face)
    raise BadSave(problem("damaged_player"))


def read_stored_profile(text: str | None) -> Profile | None:
    """The profile in a stored text. None if there is none, or if it is damaged."""
    try:
        return read_profile(read_json(text, MAX_BYTES)) if text else None
    except BadSave:
        return None


def _read_result(fields: object) -> Result:
    match fields:
        case [str(game), list(rivals), bool(won)] if game in GAMES:
            return Result(game, [str(rival)[:MAX_NAME] for rival in rivals], won)
    raise BadSave(problem("damaged_player"))


def same_name(one: str, other: str) -> bool:
    return _key(one) == _key(other)


def _key(name: str) -> str:
    return PREFIX + normalize("NFC", name.casefold())


class ProfileStore:
    """Finds players by name, and keeps their colours, faces and results."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> list[Profile]:
        keys = sorted(key for key in self._storage.names() if key.startswith(PREFIX))
        return list(filter(None, map(self._read, keys)))

    def find(self, name: str) -> Profile | None:
        return self._read(_key(name))

    def is_kept(self, profile: Profile) -> bool:
        """Whether the profile, as it stands, will outlive the page."""
        return self._storage.is_kept(profile.key)

    def rarest_colour(self) -> int:
        return min(COLOURS, key=[profile.colour for profile in self.all()].count)

    def save(self, profile: Profile) -> None:
        """Store the profile. If there is no room, raise `BadArgument` and change nothing."""
        if not write_or_change_nothing(self._storage, profile.key, self._text_to_store(profile)):
            raise BadArgument(problem("storage_is_full"))

    def rename(self, profile: Profile, name: str) -> None:
        """Give the profile and its record another name, or raise `BadArgument`."""
        if same_name(name, profile.name):
            self.save(replace(profile, name=name))
            return
        if other := self.find(name):
            raise BadArgument(problem("name_is_taken", given=other.name))
        self.save(replace(profile, name=name, old_names=[*profile.old_names, profile.name]))
        self._storage.remove(profile.key)

    def merge(self, arriving: Profile) -> bool:
        """Add a profile from elsewhere, and tell whether anything was new.

        A result, a colour or a face that is already here does not change.
        """
        known = self._same_person(arriving)
        if known is None:
            self._save_or_keep_in_memory(arriving)
            return True
        old_names = [*dict.fromkeys([*known.old_names, *arriving.old_names])]
        results, face = arriving.results | known.results, known.face or arriving.face
        merged = replace(known, results=results, old_names=old_names, face=face)
        renamed_since = arriving.was_called(known.name) and not known.was_called(arriving.name)
        if renamed_since and not self.find(arriving.name):
            with suppress(BadArgument):  # with no room, the old name stays
                self.rename(merged, arriving.name)
                return True
        if merged != known:
            self._save_or_keep_in_memory(merged)
        return merged != known

    def restore(self, profile: Profile) -> None:
        """Bring back a deleted profile, with any results since won under its name, like `save`."""
        since = self.find(profile.name)
        self.save(replace(profile, results=(since.results if since else {}) | profile.results))

    def remember(self, seats: Sequence[Seat], *, old_names: bool = False) -> None:
        """Make a profile for each named person on this device who has none.

        With `old_names`, a name that someone has since changed is taken for theirs.
        """
        find = self._find_by_any_name if old_names else self.find
        for seat, colour in zip(seats, colours_of(seats), strict=True):
            if seat.owner == HUMAN and seat.name and not find(seat.name):
                self._save_or_keep_in_memory(Profile(seat.name, colour, face=seat.face))

    def keep_face(self, seat: Seat) -> None:
        """Give the seat's face to its player's profile, if they have one."""
        profile = self.find(seat.name) if seat.owner == HUMAN else None
        if profile and seat.face and seat.face != profile.face:
            self._save_or_keep_in_memory(replace(profile, face=seat.face))

    def counts_for(self, info: MatchInfo) -> bool:
        """Whether the match, as it stands, will go into anyone's record."""
        return not info.assists and any(self._seated(info.seats))

    def record(self, info: MatchInfo, game: str, winners: Collection[int]) -> None:
        """Add a finished match to its players' records, if it was played unassisted.

        The first result stands, whatever is taken back and played again.
        """
        for number, profile in [] if info.assists else self._seated(info.seats):
            if info.id not in profile.results:
                others = (seat for other, seat in enumerate(info.seats) if other != number)
                rivals = sorted({seat.played_by if seat.is_bot else HUMAN for seat in others})
                profile.results[info.id] = Result(game, rivals, number in winners)
                self._save_or_keep_in_memory(profile)

    def _seated(self, seats: Sequence[Seat]) -> Iterable[tuple[int, Profile]]:
        """Each seat that has a profile. One on two seats has played itself, which is no result."""
        named = {n: seat.name for n, seat in enumerate(seats) if seat.owner == HUMAN and seat.name}
        profiles = {number: self._find_by_any_name(name) for number, name in named.items()}
        for number, profile in profiles.items():
            if profile and [*profiles.values()].count(profile) == 1:
                yield number, profile

    def _find_by_any_name(self, name: str) -> Profile | None:
        return self.find(name) or next((p for p in self.all() if p.was_called(name)), None)

    def _same_person(self, arriving: Profile) -> Profile | None:
        """The profile here that is this one. Where names have changed, shared results decide."""

        def shared(profile: Profile) -> int:
            return len(profile.results.keys() & arriving.results.keys())

        earlier = (p for p in map(self.find, arriving.old_names) if p and shared(p))
        later = (p for p in self.all() if p.was_called(arriving.name))
        candidates = filter(None, [self.find(arriving.name), *later, *earlier])
        return max(candidates, key=shared, default=None)

    def _save_or_keep_in_memory(self, profile: Profile) -> None:
        """Store a result or an import. With no room it stays in memory, for a backup to save."""
        write(self._storage, profile.key, self._text_to_store(profile))

    def _text_to_store(self, profile: Profile) -> str:
        """Also sets aside whatever unreadable text the profile is about to overwrite."""
        if (unreadable := self._storage.read(profile.key)) and not self._read(profile.key):
            write(self._storage, f"unreadable:{profile.key}", unreadable)
        return json.dumps(profile.fields(), separators=(",", ":"))

    def _read(self, key: str) -> Profile | None:
        return read_stored_profile(self._storage.read(key))
