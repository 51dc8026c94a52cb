"""What to play after a match: a stronger or a gentler rival, another option, or another game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.bots.levels import BUILT_IN
from engine.bots.rivals import RIVALS, rating
from engine.game import OptionValue, Setup
from engine.match_info import HUMAN, Seat
from ui.cast.rivals import RIVAL_OF
from ui.i18n import _
from ui.tables import TABLES, load_cover, load_finale


class NextMatch(NamedTuple):
    label: str
    game: str
    seats: Sequence[Seat] = ()  # none for another game, whose set-up is opened
    options: dict[str, OptionValue] | None = None


def suggest(setup: Setup[Any], seats: Sequence[Seat], winners: Sequence[int]) -> NextMatch:
    """The match to offer on the results, given who played this one and who won."""
    game, options = setup.edition.game, dict(setup.options)
    seats = [replace(seat, played_by=seat.owner, lent_by="") for seat in seats]
    if any(seat.is_human for seat in seats) and all(s.is_bot or s.is_human for s in seats):
        winning = {seats[winner].played_by for winner in winners}
        if change := _change_of_rival(game, seats, stronger=HUMAN in winning):
            old, new = change
            name = RIVAL_OF[new].name
            harder, easier = _("Harder: {name}", name=name), _("Easier: {name}", name=name)
            seats[old] = replace(seats[old], played_by=new, name="")
            return NextMatch(harder if HUMAN in winning else easier, game, seats, options)
        # New rules are for those who have mastered these.
        if HUMAN in winning and (variation := load_finale(game).variation(setup)):
            return NextMatch(variation.label, game, seats, options | variation.options)
    return _another_game(game, sum(seat.belongs_to_a_person for seat in seats))


def _change_of_rival(game: str, seats: Sequence[Seat], stronger: bool) -> tuple[int, str] | None:
    """The weakest bot's seat and the next rival up from it; or the strongest's and the next down.

    Nothing if every such rival is seated already.
    """
    direction, ladder = (1, RIVALS) if stronger else (-1, RIVALS[::-1])
    levels = [seat.played_by for seat in seats]

    def place(level: str) -> float:
        return direction * _rung(game, level)

    if not (bots := [level for level in levels if level in BUILT_IN]):
        return None
    old = min(bots, key=place)
    further = (rival for rival in ladder if place(rival) > place(old) and rival not in levels)
    return next(((levels.index(old), rival) for rival in further), None)


def _rung(game: str, level: str) -> float:
    """A rival's place among the ten, from 0. A plain level lies between two, by its rating."""
    if level in RIVALS:
        return RIVALS.index(level)
    if level == "hard":  # which the last rival is
        return len(RIVALS) - 1
    return sum(rating(game, rival) < rating(game, level) for rival in RIVALS) - 0.5


def _another_game(game: str, people: int) -> NextMatch:
    """The next game in the box that has room for everyone."""
    place = TABLES.index(game) + 1
    covers = [load_cover(other) for other in (*TABLES[place:], *TABLES[:place])]
    cover = next(cover for cover in covers if people <= cover.players[-1])
    return NextMatch(_("Try {game}", game=cover.title), cover.id)
