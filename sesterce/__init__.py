"""Four tabletop games and their bots. These names are the whole public interface."""

from engine.bots.levels import make_bot
from engine.errors import BadEdition, BadSave, IllegalMove
from engine.formats.edition_files import load_edition
from engine.games import GAMES
from engine.match import Match
from engine.position import imagine

__all__ = [
    "GAMES",
    "BadEdition",
    "BadSave",
    "IllegalMove",
    "Match",
    "imagine",
    "load_edition",
    "make_bot",
]
