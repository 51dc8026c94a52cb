"""The matches kept on this device."""

from typing import NamedTuple

from engine.errors import BadSave
from engine.games import GAMES
from engine.live import LiveMatch
from engine.saves import read_fields
from ui.host import Host
from ui.seating import Seat, read_seats
from ui.tables import TABLES

PREFIX = "match:"


class Unfinished(NamedTuple):
    id: str
    game: str
    seats: list[Seat]
    played_at: int


class Shelf:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.unkept: set[str] = set()  # the matches that will be gone once the page is closed

    def text(self, match_id: str) -> str | None:
        return self._host.device.read(PREFIX + match_id)

    def keep(self, match_id: str, match: LiveMatch) -> None:
        # The menu reads these two, so that it need not replay every match.
        match.meta["played_at"] = self._host.now()
        match.meta["over"] = not match.waiting_for()
        if self._host.device.write(PREFIX + match_id, match.to_json()):
            self.unkept.discard(match_id)
        else:
            self.unkept.add(match_id)

    def unfinished(self) -> list[Unfinished]:
        """The latest first. A damaged save is passed over, and left as it is."""
        keys = [key for key in self._host.device.names() if key.startswith(PREFIX)]
        found = filter(None, (self._if_unfinished(key.removeprefix(PREFIX)) for key in keys))
        return sorted(found, key=lambda match: match.played_at, reverse=True)

    def _if_unfinished(self, match_id: str) -> Unfinished | None:
        try:
            fields = read_fields(self.text(match_id) or "")
        except BadSave:
            return None
        game, players, meta = fields["game"], fields["players"], fields["meta"]
        if meta.get("over") or game not in TABLES or players not in GAMES[game].players:
            return None
        played_at = meta.get("played_at")
        seats = read_seats(meta, players)
        return Unfinished(match_id, game, seats, played_at if isinstance(played_at, int) else 0)
