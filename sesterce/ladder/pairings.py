"""The pairings that the ladder measures, with their aims."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.bots.arena import confidence_interval
from engine.bots.rivals import QUICK_RIVALS, RIVALS
from engine.games import GAMES

NOVICE, MCTS, NO_WALLS = "novice", "mcts", "normal without walls"
TENTH, OLD = "hard on a tenth", "old hard"  # of its work; of another commit
NORMALS_RIVAL = "rival:5"  # which joins `normal`'s rating to the rivals'


class Pairing(NamedTuple):
    game: str
    levels: tuple[str, ...]  # the first is the one measured
    matches: int
    aim: float = 0.0  # the least rate of wins
    band: tuple[float, float] = (0.0, 1.0)  # which the rate's interval must reach
    budget: float = 1.0  # the part of its shipped work that each `hard` is given
    option: str = ""  # one that is turned on
    commit: str = ""  # that `OLD` comes from

    @property
    def name(self) -> str:
        first, rival, *others = self.levels
        rivals = f"{len(others) + 1} {rival}" if others else rival
        table = f"{first} against {rivals}"
        table += f", {self.option}" if self.option else ""
        return table if self.budget == 1 else f"{table}, budget {self.budget:g}"

    @property
    def searches_at_length(self) -> bool:
        return self.levels[0] in ("hard", *RIVALS[len(QUICK_RIVALS) :])

    def is_missed_by(self, shares: Sequence[float]) -> bool:
        low, high = confidence_interval(sum(shares), len(shares))
        return sum(shares) / len(shares) < self.aim or high < self.band[0] or low > self.band[1]


_FOR_ONE_GAME = [
    Pairing("cleocatra", ("normal", "random"), 400, 0.95, option="advanced"),
    Pairing("egypt", ("normal", NO_WALLS), 400, 0.8),
]


def _full_table(game: str, rival: str) -> tuple[str, ...]:
    return ("hard", *[rival] * (GAMES[game].players[-1] - 1))


def pairings(game: str) -> list[Pairing]:
    """The levels, the rivals' steps, and what `hard` gains from thinking."""
    among_normals = _full_table(game, "normal")
    return [
        Pairing(game, ("easy", "random"), 400, 0.7),
        Pairing(game, (NOVICE, "easy"), 400, 0.5),
        Pairing(game, ("normal", "random"), 400, 0.95),
        Pairing(game, ("normal", "easy"), 400, 0.7),
        *(pairing for pairing in _FOR_ONE_GAME if pairing.game == game),
        Pairing(game, (NOVICE, RIVALS[0]), 400, band=(2 / 3, 2 / 3)),
        Pairing(game, ("normal", NORMALS_RIVAL), 400),
        *(
            Pairing(game, (above, below), 400 if above in QUICK_RIVALS else 100, band=(0.56, 0.78))
            for below, above in pairwise(RIVALS)
        ),
        Pairing(game, ("hard", "normal"), 200, 0.62, budget=0.1),
        Pairing(game, ("hard", MCTS), 100, 0.7, budget=0.1),
        Pairing(game, among_normals, 100, 1.3 / len(among_normals), budget=0.1),
        Pairing(game, ("hard", TENTH), 100, 0.0 if game == "parlett" else 0.58),
    ]


def pairings_against(game: str, commit: str, budget: float) -> list[Pairing]:
    """`hard` against that of another commit: alone with it, and at a full table."""
    crowd, aim = _full_table(game, OLD), 0.57 if game == "parlett" else 0.65
    return [
        Pairing(game, ("hard", OLD), 100, aim, budget=budget, commit=commit),
        Pairing(game, crowd, 100, 1.2 / len(crowd), budget=budget, commit=commit),
    ]
