"""What to play after a match: stronger or gentler bots, another option, or another game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.game import OptionValue, Setup
from engine.match_info import HUMAN, Seat
from ui.i18n import _
from ui.tables import TABLES, load_cover, load_finale

_LEVELS = ("easy", "normal", "hard")


class NextMatch(NamedTuple):
    label: str
    game: str
    seats: Sequence[Seat] = ()  # none for another game, whose set-up is opened
    options: dict[str, OptionValue] | None = None


def suggest(setup: Setup[Any], seats: Sequence[Seat], winners: Sequence[int]) -> NextMatch:
    game, options = setup.edition.game, dict(setup.options)
    seats = [replace(seat, played_by=seat.owner, lent_by="") for seat in seats]
    if any(seat.is_human for seat in seats) and all(s.is_bot or s.is_human for s in seats):
        winning = {seats[winner].played_by for winner in winners}
        levels = [_LEVELS.index(seat.played_by) for seat in seats if seat.played_by in _LEVELS]
        if HUMAN in winning and levels and min(levels) < len(_LEVELS) - 1:
            label = _("Try a stronger bot")
            return NextMatch(label, game, _shifted(seats, min(levels), 1), options)
        if HUMAN not in winning and levels and max(levels) > 0:
            label = _("Try a gentler bot")
            return NextMatch(label, game, _shifted(seats, max(levels), -1), options)
        # New rules are for those who have mastered these.
        if HUMAN in winning and (variation := load_finale(game).variation(setup)):
            return NextMatch(variation.label, game, seats, options | variation.options)
    return _another_game(game, sum(seat.belongs_to_a_person for seat in seats))


def _shifted(seats: Sequence[Seat], level: int, step: int) -> list[Seat]:
    """The seats, with the bots of one level moved to the next."""
    old, new = _LEVELS[level], _LEVELS[level + step]
    return [replace(seat, played_by=new) if seat.played_by == old else seat for seat in seats]


def _another_game(game: str, people: int) -> NextMatch:
    """The next game in the box that has room for everyone."""
    place = TABLES.index(game) + 1
    covers = [load_cover(other) for other in (*TABLES[place:], *TABLES[:place])]
    cover = next(cover for cover in covers if people <= cover.players[-1])
    return NextMatch(_("Try {game}", game=cover.title), cover.id)
