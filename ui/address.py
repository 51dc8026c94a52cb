"""The page's address: a query that starts a match, and a fragment that names the screen."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote, urlencode

from engine.errors import BadArgument, problem, require_choice
from engine.formats.links import unpack
from engine.formats.saves import read_fields
from engine.game import OptionValue
from engine.games import GAMES, load_game
from engine.match_info import HUMAN, Seat
from ui.host import Host
from ui.seating import played_by_choices, seating_problem
from ui.store.link_play import pasted_link
from ui.store.matches import MatchStore
from ui.store.profiles import ProfileStore
from ui.tables import TABLES

MAX_PACE = 4
# The days that have a deal. They are fixed, so that a link opens whatever the device's clock says.
DAILY_RANGE = "2026-01-01", "2099-12-31"
_FLAGS = {"true": True, "1": True, "": True, "false": False, "0": False}


def parameters(text: str) -> dict[str, str]:
    """Read a query or a fragment."""
    if text.startswith("link%"):  # a mailer has percent-encoded the "=" too
        text = unquote(text)
    return {key: value.strip() for key, value in parse_qsl(text, keep_blank_values=True)}


def read_pace(text: str) -> float:
    try:
        if 0 <= float(text) <= MAX_PACE:
            return float(text)
    except ValueError:
        pass
    raise BadArgument(problem("bad_pace", given=text, lowest=0, highest=MAX_PACE))


def games_named(query: Mapping[str, str], fragment: Mapping[str, str]) -> list[str | None]:
    """The games whose code the address needs, among other words that it gives."""
    if "saves" in fragment or "deleted" in fragment:  # any match may come in there
        return list(TABLES)
    link = fragment.get("link")
    linked = None if link is None else read_fields(unpack(pasted_link(link)))["game"]
    named = [
        fragment.get(screen)
        for screen in ("setup", "rules", "learn", "box", "edit", "daily", "journey")
    ]
    return [query.get("game", "").lower(), *named, linked, puzzles_game(fragment)]


def puzzles_game(fragment: Mapping[str, str]) -> str | None:
    """The game of `#puzzles=egypt` or `#puzzle=egypt-12`. None for any other screen."""
    return fragment["puzzle"].partition("-")[0] if "puzzle" in fragment else fragment.get("puzzles")


def screen_named(query: Mapping[str, str]) -> str | None:
    """The fragment that a game's query leads to, if it asks for something else than a new match."""
    game = query["game"].lower()
    if "daily" in query:
        return urlencode({"daily": game, "play": query["daily"]})
    if "puzzle" in query:
        return urlencode({"puzzle": f"{game}-{query['puzzle']}"})
    if "lesson" in query:
        return urlencode({"learn": game})
    return None


def create_match(query: Mapping[str, str], host: Host, matches: MatchStore) -> str:
    """Store the match that a query asks for, and give its id.

    Unknown parameters are ignored: mailers add their own.
    """
    name = query["game"].lower()
    require_choice(name, TABLES, "unknown_game")
    fewest = [HUMAN] + ["normal"] * (GAMES[name].players[0] - 1)
    levels = query["seats"].lower().split(",") if "seats" in query else fewest
    seats = [Seat(level.strip()) for level in levels]
    for seat in seats:
        require_choice(seat.played_by, played_by_choices(name, host), "unknown_level")
    if code := seating_problem(seats):
        raise BadArgument(problem(code))
    people, me = (
        [n for n, seat in enumerate(seats) if not seat.is_bot],
        ProfileStore(host.device).current(),
    )
    if len(people) == 1 and seats[people[0]].is_human and (me.name or me.face):
        seats[people[0]] = me.seat
    options = {
        option.name: _option_value(query[option.name], option.default)
        for option in load_game(name).options
        if option.name in query
    }
    seed = _integer(query["seed"]) if "seed" in query else None
    # Text that is no number goes on as it is, for the engine to refuse with the valid choices.
    return matches.create(name, seats, options, seed=seed)  # type: ignore[arg-type]


def _option_value(text: str, default: OptionValue) -> OptionValue | str:
    return _FLAGS.get(text.lower(), text) if isinstance(default, bool) else _integer(text)


def _integer(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text
