"""From a caller's arguments to a checked `Setup`."""

from collections.abc import Mapping
from typing import Any

from engine.edition import Edition
from engine.errors import BadArgument, problem, require_choice
from engine.formats.edition_files import built_in_edition
from engine.game import AnyGame, OptionValue, Setup
from engine.games import GAMES
from engine.integers import plain_int
from engine.rng import Rng


def make_setup(
    game: AnyGame,
    players: int,
    seed: int,
    options: Mapping[str, OptionValue] | None,
    first: int | None,
    edition: str | Edition | None,
) -> Setup[Any]:
    players, first = plain_int(players), plain_int(first)
    require_choice(players, GAMES[game.id].players, "wrong_number_of_players")
    if first is None:
        # Its own stream, so that picking the first player leaves the deal as it was.
        first = Rng(seed, "first").below(players)
    require_choice(first, range(players), "bad_first_player")
    return Setup(players, first, _options(game, options), game.revision, _edition(game, edition))


def _options(
    game: AnyGame, given: Mapping[str, OptionValue] | None
) -> tuple[tuple[str, OptionValue], ...]:
    known = {option.name: option for option in game.options}
    if given is None:
        given = {}
    elif not isinstance(given, Mapping):
        raise BadArgument(problem("options_must_be_a_mapping", given=given, choices=list(known)))
    given = {name: plain_int(value) for name, value in given.items()}
    for name, value in given.items():
        require_choice(name, known, "unknown_option")
        require_choice(value, known[name].choices, "bad_option_value", option=name)
    return tuple((name, given.get(name, option.default)) for name, option in known.items())


def _edition(game: AnyGame, given: str | Edition | None) -> Edition:
    if isinstance(given, Edition):
        require_choice(given.game, [game.id], "edition_of_another_game")
        return given
    return built_in_edition(game, given)
