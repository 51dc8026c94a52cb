"""Rates moves by one rule of thumb, as a child might. The ladder measures `easy` against it."""

from collections.abc import Callable

from engine.games.company.moves import SPOTS, read_play
from engine.games.company.view import CompanyView


def preference(view: CompanyView, seat: int) -> Callable[[str], float]:
    """Play the strongest character, help one's own side, hit another's, and renew a dead hand."""
    characters = view.setup.edition.characters

    def rating(move: str) -> float:
        word, _, rest = move.partition(" ")
        if word == "play":
            return characters[read_play(rest)[0]].force
        if rest in SPOTS:
            is_own = view.owners[SPOTS[rest][0]] == seat
            return 1 if is_own == (word in ("potion", "boar")) else -1
        return {"bonus": 1, "power": 1, "discard": 1}.get(word, 0)

    return rating
