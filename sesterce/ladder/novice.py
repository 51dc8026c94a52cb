"""The yardstick for `easy`: a player with one rule of thumb a game, as a child might have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.game import View
from engine.games.cleocatra.moves import DISPATCH, DRAW, RESCUE, TEAM, read
from engine.games.cleocatra.rescue import best_points
from engine.games.cleocatra.state import CleocatraView
from engine.games.company.moves import SPOTS, read_play
from engine.games.company.view import CompanyView
from engine.games.egypt.components import GO, LIFT
from engine.games.egypt.moves import DONE
from engine.games.egypt.roads import distance_in
from engine.games.egypt.state import EgyptView
from engine.games.parlett.moves import CARD_OF_BID, KEEP
from engine.games.parlett.state import ParlettView
from engine.rng import Rng

Liking = Callable[[str], float]


def _parlett(view: ParlettView, seat: int) -> Liking:
    """Bid the Roman's own value, and the best card for one like those already held."""
    values = view.setup.edition.values
    if view.peeked is not None:
        return lambda move: (move == KEEP) == (view.peeked in values)
    wanted = values.get(view.prize or "", 1) + 10 * (view.prize in view.captured[seat])
    return lambda move: -abs(CARD_OF_BID[move] - wanted)


def _cleocatra(view: CleocatraView, seat: int) -> Liking:
    """Rescue for three points or more; until then, bring rescuers on and draw tiles."""

    def liking(move: str) -> float:
        verb, _source, cell, _rival = read(move)
        if verb == RESCUE and cell:
            return best_points(dict(view.tiles), view.rescuers[seat], cell) - 2
        return {TEAM: 0.9, DISPATCH: 0.9, DRAW: 0.5}.get(verb, 0.1)

    return liking


def _egypt(view: EgyptView, seat: int) -> Liking:
    """Run by the shortest way and place no wall. When shut in, lift a wall that opens a way."""
    roads = view.maze().roads
    board, rings = roads.board, roads.rings(view.goal(seat))
    pawn = 1 << view.places()[seat]
    now = distance_in(rings, pawn)

    def liking(move: str) -> float:
        if move == DONE:
            return 0
        _source, verb, target = [*move.split(), ""][:3]
        if verb == GO:
            return 0 if now is None else now - (distance_in(rings, 1 << board.places[target]) or 0)
        if verb == LIFT and now is None:
            opened = roads.opened_at(board.wall_numbers[target]).rings(view.goal(seat))
            return 1 + (distance_in(opened, pawn) is not None)
        return -board.size

    return liking


def _company(view: CompanyView, seat: int) -> Liking:
    """Play the strongest character, help one's own side, hit another's, and renew a dead hand."""
    characters = view.setup.edition.characters

    def liking(move: str) -> float:
        word, _, rest = move.partition(" ")
        if word == "play":
            return characters[read_play(rest)[0]].force
        if rest in SPOTS:
            is_own = view.owners[SPOTS[rest][0]] == seat
            return 1 if is_own == (word in ("potion", "boar")) else -1
        return {"bonus": 1, "power": 1, "discard": 1}.get(word, 0)

    return liking


_RULES: dict[str, Callable[[Any, int], Liking]] = {
    "parlett": _parlett,
    "cleocatra": _cleocatra,
    "egypt": _egypt,
    "company": _company,
}


@dataclass
class Novice:
    seed: int

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        assert view.seat is not None
        likings = list(map(_RULES[view.setup.edition.game](view, view.seat), moves))
        best = max(likings)
        liked = [move for move, liking in zip(moves, likings, strict=True) if liking == best]
        return Rng(self.seed, repr(view)).choice(liked)
