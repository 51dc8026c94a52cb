"""Finds add-on bots, which are factories named by entry points in the group `sesterce.bots`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from engine.bots.levels import BUILT_IN, make_bot
from engine.errors import require_choice

if TYPE_CHECKING:
    from engine.bots.arena import Player

GROUP = "sesterce.bots"


def make_any_bot(
    game: str, name: str, seed: int, should_stop: Callable[[], bool] | None = None
) -> "Player":
    """One of our levels, or an installed add-on."""
    if name in BUILT_IN:
        return make_bot(game, name, seed, should_stop=should_stop)
    return factory_of(game, name)(game, seed)


def factory_of(game: str, name: str) -> "Callable[[str, int], Player]":
    from importlib.metadata import entry_points  # slow to import in the browser

    installed = entry_points(group=GROUP)
    require_choice(name, [*BUILT_IN, *sorted(installed.names)], "unknown_level")
    factory = installed[name].load()
    require_choice(game, factory.games, "bot_does_not_play_this_game", bot=name)
    return cast("Callable[[str, int], Player]", factory)
