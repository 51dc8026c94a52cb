"""The baseline for `hard`: information-set MCTS that knows the rules and nothing else.

It keeps one tree for all the states imagined from the view, and plays out at random.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any

from engine.game import View
from engine.games import load_game
from engine.rng import Rng

EXPLORATION = 0.7
LONGEST_PLAYOUT = 200  # moves, then the standings decide: a random pawn takes thousands to get home


@dataclass(slots=True)
class _Node:
    wins: float = 0.0  # of the seat that moved here
    visits: int = 0
    offers: int = 1  # the times that its move was legal
    children: dict[tuple[int, str], "_Node"] = field(default_factory=dict)

    def upper_bound(self) -> float:
        return self.wins / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)


class Tree:
    """The search tree of one decision."""

    def __init__(self, view: View[Any], rng: Rng) -> None:
        self._game, self._view, self._rng = load_game(view.setup.edition.game), view, rng
        self._root = _Node()

    def simulate(self) -> None:
        game, view, rng = self._game, self._view, self._rng
        state, node, path = game.imagine(view, rng), self._root, list[tuple[int, _Node]]()
        while state.waiting and (node.visits or not path):
            # Among sealed bids the others' come first, or they would be replies to this seat's.
            while view.seat in state.waiting and len(state.waiting) > 1:
                rival = next(seat for seat in state.waiting if seat != view.seat)
                game.apply(state, rival, rng.choice(game.legal_moves(state, rival)), None)
            seat = state.waiting[0]
            move, node = self._descend(node, seat, game.legal_moves(state, seat))
            game.apply(state, seat, move, None)
            path.append((seat, node))
        for _ in range(LONGEST_PLAYOUT):
            if not state.waiting:
                break
            seat = state.waiting[0]
            game.apply(state, seat, rng.choice(game.legal_moves(state, seat)), None)
        winners = game.leaders(state)
        for seat, node in path:
            node.visits += 1
            node.wins += (seat in winners) / len(winners)

    def _descend(self, node: _Node, seat: int, moves: Sequence[str]) -> tuple[str, _Node]:
        tried = {move: node.children[seat, move] for move in moves if (seat, move) in node.children}
        for child in tried.values():
            child.offers += 1
        if len(tried) == len(moves):
            return max(tried.items(), key=lambda pair: pair[1].upper_bound())
        move = self._rng.choice([move for move in moves if move not in tried])
        return move, node.children.setdefault((seat, move), _Node())

    def favourite(self) -> str:
        children = self._root.children
        return max(children, key=lambda key: (children[key].visits, children[key].wins))[1]


@dataclass
class PlainMcts:
    seed: int
    # Starts the clock of a decision, and gives the test of whether its time is up.
    start_clock: Callable[[View[Any], Sequence[str]], Callable[[], bool]]

    def choose(self, view: View[Any], moves: Sequence[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        time_is_up, tree = self.start_clock(view, moves), Tree(view, Rng(self.seed, repr(view)))
        tree.simulate()
        while not time_is_up():
            tree.simulate()
        return tree.favourite()
