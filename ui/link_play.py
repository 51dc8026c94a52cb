"""What ui/play still uses of play by link. The rest is in `ui.store.link_play`."""

from engine.live import LiveMatch
from engine.match import info_of
from engine.match_info import Seat
from ui.store.link_play import link_to

__all__ = ["SENT", "link_to", "seats_of"]

SENT = "sent"


def seats_of(match: LiveMatch) -> list[Seat]:
    return list(info_of(match).seats)
