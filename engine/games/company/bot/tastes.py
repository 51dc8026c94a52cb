"""What a rival with each taste likes to play."""

from collections.abc import Sequence

from engine.games.company.components import CALL, ELIMINATE, FISH, KNOCK_OUT
from engine.games.company.moves import BONUS, read_play
from engine.games.company.view import CompanyView
from engine.tactics import Taste


def to_taste(view: CompanyView, moves: Sequence[str], taste: Taste) -> list[str]:
    """Calm plays small characters, greedy big ones, fierce those who hit, and showy its bonuses."""
    if taste is Taste.SHOWY:
        return [move for move in moves if move == BONUS]
    characters = view.setup.edition.characters
    plays = {
        move: characters[read_play(move.partition(" ")[2])[0]]
        for move in moves
        if move.startswith("play ")
    }
    if taste is Taste.FIERCE:
        hits = (KNOCK_OUT, ELIMINATE, CALL)
        hitters = [move for move, who in plays.items() if who.power and who.power.verb in hits]
        return hitters + [move for move in moves if move.startswith(f"{FISH} ")]
    wanted = (max if taste is Taste.GREEDY else min)([c.force for c in plays.values()], default=0)
    return [move for move, character in plays.items() if character.force == wanted]
