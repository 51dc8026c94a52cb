"""The registry. A game's code is imported only when it is played."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING

from engine.errors import require_choice
from engine.game import AnyGame

if TYPE_CHECKING:  # the page has no use for the bots' code as it starts
    from engine.tactics import AnyTactics


@dataclass(frozen=True)
class Listing:
    players: range


GAMES: Mapping[str, Listing] = MappingProxyType(
    {
        "parlett": Listing(players=range(2, 6)),
        "cleocatra": Listing(players=range(2, 5)),
        "egypt": Listing(players=range(2, 6)),
        "company": Listing(players=range(2, 5)),
    }
)


def load_game(name: object) -> AnyGame:
    require_choice(name, GAMES, "unknown_game")
    game: AnyGame = import_module(f".{name}.game", __package__).GAME
    return game


def load_tactics(name: str) -> "AnyTactics":
    """What the bots know of a game."""
    module = import_module(f".{load_game(name).id}.bot.tactics", __package__)
    tactics: AnyTactics = module.TACTICS
    return tactics
