"""What a date deals in each game. It is the same on every device, and in every release."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from engine.errors import BadArgument, problem
from engine.game import OptionValue
from engine.rng import derive_seed
from ui.address import DAILY_RANGE
from ui.tables import load_cover

FIRST_DAY, LAST_DAY = map(date.fromisoformat, DAILY_RANGE)
PLAYER, OPPONENT = 0, 1  # their seats; two players make each game's shortest match

# From Monday to Sunday. The stronger rivals are left out, since a clock cuts their thinking short.
_RIVALS = (2, 3, 4, 5, 6, 7, 7)


class Deal(NamedTuple):
    game: str
    day: date
    seed: int
    options: dict[str, OptionValue]
    opponent: str  # its level
    minutes: int


def deal_of(game: str, day: date) -> Deal:
    cover, seed = load_cover(game), derive_seed("daily", game, day.isoformat())
    opponent = f"rival:{_RIVALS[day.weekday()]}"
    return Deal(game, day, seed, cover.shortest_options, opponent, cover.shortest_minutes)


def day_named(text: str) -> date | None:
    """The day that a text such as 2027-01-05 names, if it has a deal."""
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            day = date.fromisoformat(text)
            return day if FIRST_DAY <= day <= LAST_DAY else None
    return None


def read_day(text: str) -> date:
    """The day that a text names. If it has no deal, `BadArgument` gives the valid range."""
    if day := day_named(text):
        return day
    raise BadArgument(problem("bad_day", given=text, lowest=str(FIRST_DAY), highest=str(LAST_DAY)))
