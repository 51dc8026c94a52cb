"""Other people's bots: factories named by entry points in the group `sesterce.bots`."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from engine.bots.levels import LEVELS, make_bot
from engine.errors import require_choice
from engine.game import View

GROUP = "sesterce.bots"


class Chooser(Protocol):
    def choose(self, view: View[Any], moves: Sequence[str]) -> str: ...


def make_any_bot(
    game: str, name: str, seed: int, should_stop: Callable[[], bool] | None = None
) -> Chooser:
    """One of our levels, or an installed add-on."""
    if name in LEVELS:
        return make_bot(game, name, seed, should_stop=should_stop)
    from importlib.metadata import entry_points  # slow to import in the browser

    installed = entry_points(group=GROUP)
    require_choice(name, [*LEVELS, *sorted(installed.names)], "unknown_level")
    factory = installed[name].load()
    require_choice(game, factory.games, "bot_does_not_play_this_game", bot=name)
    bot: Chooser = factory(game, seed)
    return bot
