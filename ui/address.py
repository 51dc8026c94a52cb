"""The page's address: a query that starts a match, and a fragment that names the screen."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from engine.errors import BadArgument, problem, require_choice
from engine.formats.links import unpack
from engine.formats.saves import read_fields
from engine.game import OptionValue
from engine.games import GAMES, load_game
from engine.live import LiveMatch
from engine.match_info import HUMAN, REMOTE, Seat
from ui.host import Host
from ui.seating import bots_for, write_seats
from ui.tables import TABLES

MAX_PACE = 4
_FLAGS = {"true": True, "1": True, "": True, "false": False, "0": False}


def parameters(text: str) -> dict[str, str]:
    return {key: value.strip() for key, value in parse_qsl(text, keep_blank_values=True)}


def read_pace(text: str) -> float:
    try:
        if 0 <= float(text) <= MAX_PACE:
            return float(text)
    except ValueError:
        pass
    raise BadArgument(problem("bad_pace", given=text, lowest=0, highest=MAX_PACE))


def games_named(query: Mapping[str, str], fragment: Mapping[str, str]) -> list[str | None]:
    if "saves" in fragment:  # anything may be imported there
        return list(TABLES)
    linked = read_fields(unpack(fragment["link"]))["game"] if "link" in fragment else None
    named = [fragment.get(screen) for screen in ("setup", "rules", "learn", "box")]
    return [query.get("game", "").lower(), *named, linked]


def match_from(query: Mapping[str, str], host: Host) -> LiveMatch:
    """Unknown parameters are ignored: mailers add their own."""
    name = query["game"].lower()
    require_choice(name, TABLES, "unknown_game")
    fewest = [HUMAN] + ["normal"] * (GAMES[name].players[0] - 1)
    levels = query["seats"].lower().split(",") if "seats" in query else fewest
    seats = [Seat(level.strip()) for level in levels]
    for seat in seats:
        require_choice(seat.played_by, [HUMAN, *bots_for(name, host), REMOTE], "unknown_level")
    options = {
        option.name: _option_value(query[option.name], option.default)
        for option in load_game(name).options
        if option.name in query
    }
    seed = _integer(query["seed"]) if "seed" in query else None
    # Text that is no number goes on as it is, for the engine to refuse with the valid choices.
    match = LiveMatch(name, len(seats), seed, options)  # type: ignore[arg-type]
    write_seats(match.meta, seats)
    return match


def _option_value(text: str, default: OptionValue) -> OptionValue | str:
    return _FLAGS.get(text.lower(), text) if isinstance(default, bool) else _integer(text)


def _integer(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text
