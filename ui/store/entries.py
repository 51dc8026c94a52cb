"""Saves as the lists show them, read without a replay or their game's code."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import BadSave
from engine.formats.saves import read_fields
from engine.games import GAMES
from engine.match_info import MatchInfo, read_info


class Entry(NamedTuple):
    """A save as the lists show it, without replaying it."""

    id: str
    game: str = ""  # empty if the save cannot be read
    info: MatchInfo = MatchInfo("", ())
    moves: int = 0

    @property
    def over(self) -> bool:
        return self.info.device.over

    @property
    def order(self) -> tuple[int, str]:
        """Sorts the matches from the oldest to the latest."""
        return self.info.device.played_at, self.id


def read_entry(match_id: str, text: str) -> Entry:
    try:
        fields = read_fields(text)
    except BadSave:
        return Entry(match_id)
    game, players = fields["game"], fields["players"]
    if game not in GAMES or players not in GAMES[game].players:
        return Entry(match_id)
    info = replace(read_info(fields["meta"], players), id=match_id)
    return Entry(match_id, game, info, len(fields["moves"]))
