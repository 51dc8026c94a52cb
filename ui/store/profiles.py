"""The players that this device remembers, with their records and progress.

Someone who plays alone and gives no name has a profile too, whose name is empty: "Me" on the page.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.errors import BadArgument, BadSave, problem
from engine.formats.saves import MAX_BYTES, check_format, read_json
from engine.games import GAMES
from engine.match_info import COLOURS, HUMAN, MAX_NAME, MatchInfo, Seat, colours_of, read_face
from ui.host import Storage
from ui.store.earning import earned
from ui.store.progress import Progress, PuzzleResult, merged, progress_fields, read_progress
from ui.store.writing import write, write_or_change_nothing

FORMAT = 1
PREFIX = "player:"  # a key each, so that a damaged one harms no other
UNNAMED = ""
_CURRENT = "playing"  # holds the name of whoever is playing now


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
    progress: dict[str, Progress] = field(default_factory=dict)  # by game

    @property
    def key(self) -> str:
        """The key that it is stored under."""
        return _key(self.name)

    @property
    def seat(self) -> Seat:
        """This player, ready for a new match."""
        return Seat(HUMAN, self.name, self.colour, face=self.face)

    def progress_in(self, game: str) -> Progress:
        return self.progress.get(game, Progress())

    def plays_alone_in(self, info: MatchInfo) -> bool:
        """Whether this player is the match's only person on this device."""
        seat = info.only_person_here
        return seat is not None and same_name(info.seats[seat].name, self.name)

    def with_records_of(self, other: "Profile") -> "Profile":
        """With the other's results and progress too. A result that is here already stays."""
        progress = merged(self.progress, other.progress, Progress.__or__)
        return replace(self, results=other.results | self.results, progress=progress)

    def records_shared_with(self, other: "Profile") -> int:
        return len(self.results.keys() & other.results.keys()) + sum(
            len(progress.dated_results() & other.progress_in(game).dated_results())
            for game, progress in self.progress.items()
        )

    def tally(self, game: str, rival: str | None = None) -> tuple[int, int]:
        """How many matches were won, and how many played."""
        met = [r for r in self.results.values() if r.game == game and rival in (None, *r.rivals)]
        return sum(result.won for result in met), len(met)

    def was_called(self, name: str) -> bool:
        return any(same_name(name, old) for old in self.old_names)

    def fields(self) -> dict[str, Any]:
        """As it is stored, and as a backup holds it."""
        fields = {"format": FORMAT} | vars(self) | {"progress": progress_fields(self.progress)}
        return {key: value for key, value in fields.items() if self.progress or key != "progress"}


def read_profile(fields: object) -> Profile:
    if isinstance(fields, dict):
        check_format(fields.get("format"), FORMAT)
    match fields:
        case {"name": str(name), "colour": int(colour), "results": dict(results), **rest} if (
            name.strip() or name == UNNAMED
        ) and colour in COLOURS:
            read = {match_id: _read_result(result) for match_id, result in results.items()}
            listed = rest.get("old_names")
            old = [n for n in listed if isinstance(n, str)] if isinstance(listed, list) else []
            face = read_face(rest.get("face"))
            progress = read_progress(rest["progress"]) if "progress" in rest else {}
            return Profile(name.strip()[:MAX_NAME], int(colour), read, old, face, progress)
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
    """Finds players by name, and keeps their colours, faces, results and progress."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> list[Profile]:
        keys = sorted(key for key in self._storage.names() if key.startswith(PREFIX))
        return list(filter(None, map(self._read, keys)))

    def find(self, name: str) -> Profile | None:
        """The player of that name. An empty name finds nobody: see `get`."""
        return self.get(name) if name else None

    def get(self, name: str) -> Profile | None:
        """The player of that name, or for `UNNAMED` the one who has none."""
        return self._read(_key(name))

    def current(self) -> Profile:
        """Whoever is playing now. On a new device it is an unnamed player, not yet stored."""
        chosen = self._storage.read(_CURRENT)
        if chosen is not None and (profile := self.get(chosen)):
            return profile
        return max(
            self.all(),
            key=lambda profile: (profile.name == UNNAMED, len(profile.results)),
            default=Profile(UNNAMED, COLOURS[0]),
        )

    def set_current(self, name: str) -> None:
        write(self._storage, _CURRENT, name)

    def add_progress(self, profile: Profile, game: str, more: Progress) -> None:
        """Merge something into a player's progress. Adding it again changes nothing."""
        known = self.get(profile.name) or profile
        if (progress := known.progress_in(game) | more) != known.progress_in(game):
            self._save_or_keep_in_memory(replace(known, progress=known.progress | {game: progress}))

    def record_puzzle(self, game: str, number: int, result: PuzzleResult) -> None:
        """Note the current player's try at a puzzle. Earlier hints count; a solution stands."""
        profile = self.current()
        before = profile.progress_in(game).puzzles.get(number)
        if before is None or not before.solved:
            result = result._replace(hinted=result.hinted or bool(before and before.hinted))
            self.add_progress(profile, game, Progress(puzzles={number: result}))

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
        self._move(profile, replace(profile, name=name))

    def join(self, profile: Profile, other: Profile) -> None:
        """Make two profiles one, under the other's name, or raise `BadArgument`."""
        self._move(profile, other.with_records_of(profile))

    def _move(self, old: Profile, new: Profile) -> None:
        was_current = self.current().key == old.key
        old_names = [*dict.fromkeys([*new.old_names, *old.old_names, old.name])]
        self.save(replace(new, old_names=old_names))
        self._storage.remove(old.key)
        if was_current:
            self.set_current(new.name)

    def merge(self, arriving: Profile) -> bool:
        """Add a profile from elsewhere, and tell whether anything was new.

        A result, a colour or a face that is already here does not change.
        """
        known = self._same_person(arriving)
        if known is None:
            self._save_or_keep_in_memory(arriving)
            return True
        old_names = [*dict.fromkeys([*known.old_names, *arriving.old_names])]
        face = known.face or arriving.face
        both = replace(known.with_records_of(arriving), old_names=old_names, face=face)
        renamed_since = arriving.was_called(known.name) and not known.was_called(arriving.name)
        if renamed_since and not self.get(arriving.name):
            with suppress(BadArgument):  # with no room, the old name stays
                self.rename(both, arriving.name)
                return True
        if both != known:
            self._save_or_keep_in_memory(both)
        return both != known

    def take_correction(self, arriving: Profile, match_id: str) -> None:
        """Let a merged profile's result replace the one here, since its score pad has changed."""
        known, result = self._same_person(arriving), arriving.results.get(match_id)
        if known and result and result != known.results.get(match_id):
            self._save_or_keep_in_memory(replace(known, results=known.results | {match_id: result}))

    def restore(self, profile: Profile) -> None:
        """Bring back a deleted profile, with any results since won under its name, like `save`."""
        since = self.get(profile.name)
        self.save(profile.with_records_of(since) if since else profile)

    def remember(self, seats: Sequence[Seat], *, old_names: bool = False) -> None:
        """Make a profile for each named person on this device who has none.

        With `old_names`, a name that someone has since changed is taken for theirs.
        """
        find = self._find_by_any_name if old_names else self.find
        for seat, colour in zip(seats, colours_of(seats), strict=True):
            if seat.owner == HUMAN and seat.name and not find(seat.name):
                self._save_or_keep_in_memory(Profile(seat.name, colour, face=seat.face))

    def note_lone_player(self, info: MatchInfo) -> None:
        """If a match has one person here, they are the one playing now, named or not."""
        if (number := info.only_person_here) is None:
            return
        seat = info.seats[number]
        if seat.name == UNNAMED:
            known = self.get(UNNAMED) or Profile(UNNAMED, colours_of(info.seats)[number])
            self._save_or_keep_in_memory(replace(known, face=seat.face or known.face))
        self.set_current(seat.name)

    def keep_face(self, seat: Seat) -> None:
        """Give the seat's face to its player's profile, if they have one."""
        profile = self.find(seat.name) if seat.owner == HUMAN else None
        if profile and seat.face and seat.face != profile.face:
            self._save_or_keep_in_memory(replace(profile, face=seat.face))

    def counts_for(self, info: MatchInfo) -> bool:
        """Whether the match, as it stands, will go into a named player's record."""
        return not (info.assists or info.device.taken_over) and any(self._seated(info.seats))

    def record(
        self,
        info: MatchInfo,
        game: str,
        winners: Collection[int],
        scores: Sequence[int],
        *,
        played_here: bool,
    ) -> None:
        """Add a finished match to a lone player's progress and, if unassisted, to the records.

        The first result stands, whatever is taken back and played again. A nameless seat is the
        unnamed player's only in a match that ended here: one in a file could be anyone's.
        """
        if info.device.taken_over:
            return
        seated, alone = dict(self._seated(info.seats)), info.only_person_here
        if played_here and alone is not None and info.seats[alone].name == UNNAMED:
            seated[alone] = self.get(UNNAMED) or Profile(UNNAMED, colours_of(info.seats)[alone])
        for number, profile in seated.items():
            if not info.assists and info.id not in profile.results:
                others = (seat for other, seat in enumerate(info.seats) if other != number)
                rivals = sorted({seat.played_by if seat.is_bot else HUMAN for seat in others})
                profile.results[info.id] = Result(game, rivals, number in winners)
                self._save_or_keep_in_memory(profile)
            # A day's first try stands, even if the clock has since been put back.
            if info.device.daily not in profile.progress_in(game).days:
                self.add_progress(profile, game, earned(info, winners, scores))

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
        shared = arriving.records_shared_with
        earlier = (p for p in map(self.get, arriving.old_names) if p and shared(p))
        # Anyone may once have had no name: it takes a shared record too, or nothing to add.
        later = (
            p
            for p in self.all()
            if p.was_called(arriving.name)
            and (arriving.name or shared(p) or p.with_records_of(arriving) == p)
        )
        candidates = filter(None, [self.get(arriving.name), *later, *earlier])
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
