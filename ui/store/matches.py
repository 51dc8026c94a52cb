"""The matches kept on this device. Nothing here ever overwrites a move that it lacks."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from engine.errors import BadArgument, BadSave, problem
from engine.formats.saves import read_fields
from engine.games import GAMES
from engine.live import LiveMatch
from engine.match_info import Seat
from engine.rng import derive_seed
from ui import link_play
from ui.assists import assists_in
from ui.host import Host
from ui.seating import read_seats

PREFIX = "match:"
MAX_TITLE = 60
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_LAST_DATE = 8 * 10**15  # that a browser can show


class Entry(NamedTuple):
    """A save as the lists show it, without replaying it."""

    id: str
    game: str = ""  # none if the save cannot be read
    title: str = ""
    seats: tuple[Seat, ...] = ()
    moves: int = 0
    over: bool = False
    played_at: int = 0


class Arrival(NamedTuple):
    id: str
    outcome: Literal["new", "extended", "known", "copied"]
    shared: int = 0  # how many of its moves this device had already


class MatchStore:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._last_seen: tuple[str, str] | None = None  # the open match's id, and its stored text
        self.unkept: set[str] = set()  # the matches that will be gone once the page is closed

    def text(self, match_id: str) -> str | None:
        return self._host.device.read(PREFIX + match_id)

    def open(self, match_id: str) -> LiveMatch:
        text = self.text(match_id)
        if text is None:
            raise BadArgument(problem("no_such_match"))
        self._last_seen = match_id, text
        match = LiveMatch.from_json(text)
        match.meta["id"] = match_id
        return match

    def save(self, match_id: str, match: LiveMatch) -> bool:
        """False if another tab wrote first: the two are then merged, as an import would be."""
        stored = self.text(match_id)
        match.meta["played_at"] = self._host.now()
        if stored is not None and (match_id, stored) != self._last_seen:
            self.merge(match.from_json(match.to_json()))
            return False
        self._last_seen = match_id, self._write(match_id, match)
        return True

    def merge(self, match: LiveMatch) -> Arrival:
        """Add a match that comes from elsewhere."""
        match_id = match.meta.get("id")
        if not isinstance(match_id, str) or not _ID.fullmatch(match_id):
            match_id = _id_from(match)
        stored = self.text(match_id)
        if stored is None:
            self._write(match_id, match)
            return Arrival(match_id, "new")
        shared = 0
        with suppress(BadSave):
            ours = LiveMatch.from_json(stored)
            shared = ours.moves_shared_with(match)
            if ours.continues(match):
                return Arrival(match_id, "known", shared)
            if link_play.is_far(ours) and ours.same_deal(match):
                link_play.keep_our_seat(match, ours)
            if match.continues(ours):
                match.meta["title"] = ours.meta.get("title") or match.meta.get("title")
                match.meta |= assists_in(ours.meta)
                self._write(match_id, match)
                return Arrival(match_id, "extended", shared)
        # The copy's id follows from the match, so bringing it again adds no further copy.
        match.meta["id"] = _id_from(match)
        copy = self.merge(match)
        return Arrival(copy.id, "copied", shared) if copy.outcome == "new" else copy

    def rename(self, match_id: str, title: str) -> None:
        match = self.open(match_id)
        match.meta["title"] = title.strip()[:MAX_TITLE]
        self._write(match_id, match)

    def remove(self, match_id: str) -> None:
        self._host.device.remove(PREFIX + match_id)
        self.unkept.discard(match_id)

    def restore(self, match_id: str, text: str) -> None:
        """Put back what was removed, damaged or not."""
        if self.text(match_id) is None:
            self._store(match_id, text)
        else:
            with suppress(BadSave):
                self.merge(LiveMatch.from_json(text))

    def game_of(self, match_id: str) -> str | None:
        with suppress(BadSave):
            return str(read_fields(self.text(match_id) or "")["game"])
        return None

    def file_name(self, match_id: str) -> str:
        """By its title or its game, so that it can be told from others in a folder."""
        entry = self._entry(match_id)
        words = re.findall(r"\w+", entry.title) or [entry.game]
        return "-".join(filter(None, ("sesterce", *words, match_id))) + ".json"

    def entries(self) -> list[Entry]:
        """The latest first."""
        keys = [key for key in self._host.device.names() if key.startswith(PREFIX)]
        found = [self._entry(key.removeprefix(PREFIX)) for key in keys]
        return sorted(found, key=lambda entry: (entry.played_at, entry.id), reverse=True)

    def _write(self, match_id: str, match: LiveMatch) -> str:
        match.meta.setdefault("played_at", self._host.now())
        match.meta |= {"id": match_id, "over": not match.waiting_for()}
        self._store(match_id, text := match.to_json())
        return text

    def _store(self, match_id: str, text: str) -> None:
        if self._host.device.write(PREFIX + match_id, text):
            self.unkept.discard(match_id)
        else:
            self.unkept.add(match_id)

    def _entry(self, match_id: str) -> Entry:
        try:
            fields = read_fields(self.text(match_id) or "")
        except BadSave:
            return Entry(match_id)
        game, players, meta = fields["game"], fields["players"], fields["meta"]
        if game not in GAMES or players not in GAMES[game].players:
            return Entry(match_id)
        title, played_at = meta.get("title"), meta.get("played_at")
        return Entry(
            id=match_id,
            game=game,
            title=title[:MAX_TITLE] if isinstance(title, str) else "",
            seats=tuple(read_seats(meta, players)),
            moves=len(fields["moves"]),
            over=bool(meta.get("over")),
            played_at=played_at if type(played_at) is int and 0 < played_at < _LAST_DATE else 0,
        )


def _id_from(match: LiveMatch) -> str:
    origin = repr((match.meta.get("id"), match.view(None).setup, match.moves))
    return f"{derive_seed(match.bot_seed(0), ascii(origin)):014x}"
