"""A position of a stored match, made fit for a stranger to play on from."""

from engine.formats.links import pack
from engine.formats.saves import read_fields, write_fields
from engine.match_info import HUMAN, Assist, MatchInfo, Seat
from ui.store.entries import Entry
from ui.store.link_play import meta_of

_STAND_IN = "normal"


def can_be_shown(entry: Entry) -> bool:
    """Whether a position may be embedded. Its link must not spoil a match that goes on.

    That would give away the cards of people on other devices, or what a daily deal has in store.
    """
    info = entry.info
    is_contested = info.is_by_link or bool(info.guest_seats) or bool(info.device.daily)
    return bool(entry.game) and (entry.over or not is_contested)


def visitors_seats(entry: Entry, visitor: int) -> list[Seat]:
    """The visitor takes one seat, and bots play for the other people. No name or face is kept."""
    others = [_STAND_IN if s.belongs_to_a_person else s.played_by for s in entry.info.seats]
    return [Seat(HUMAN if n == visitor else level) for n, level in enumerate(others)]


def position_link(save: str, moves: int, seats: list[Seat]) -> str:
    """The fragment of a link to the match after so many moves. The game's code is not needed.

    Someone else played those moves, so as in the review's "Play on" the match counts as assisted.
    """
    info = MatchInfo("", tuple(seats), (Assist.TAKEN_BACK,) if moves else ())
    fields = read_fields(save)
    fields |= {"moves": fields["moves"][:moves], "meta": meta_of(info)}
    return f"link={pack(write_fields(fields))}"
