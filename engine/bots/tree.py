"""A Monte Carlo search tree over information sets, guided by the learnt priors and chances."""

from collections.abc import Hashable
from math import sqrt
from typing import Any

from engine.game import State
from engine.rng import Rng
from engine.tactics import AnyTactics, Priors, uncertainty

_DISCOUNT = 0.998  # for each move before the end, so that an earlier win is preferred


class _Decision:
    """An information set: one seat's choice, with how each of its moves has fared for that seat."""

    __slots__ = ("moves", "priors", "seat", "total_visits", "total_wins", "visits", "wins")

    def __init__(self, seat: int, priors: Priors) -> None:
        self.seat, self.moves, self.priors = seat, priors.moves, priors.chances
        self.visits, self.wins = [0] * len(self.moves), [0.0] * len(self.moves)
        self.total_visits, self.total_wins = 0, 0.0

    def pick(self, exploration: float) -> int:
        """The move to try next, by the PUCT rule: its results so far, and a bonus by its prior."""
        if not self.total_visits:
            return 0
        usual = self.total_wins / self.total_visits
        bonus = exploration * uncertainty(usual) * sqrt(self.total_visits)
        picked, best = 0, -1.0
        for number, visits in enumerate(self.visits):
            merit = (self.wins[number] + usual + bonus * self.priors[number]) / (visits + 1)
            if merit > best:
                picked, best = number, merit
        return picked

    def record(self, number: int, chance: float) -> None:
        self.visits[number] += 1
        self.wins[number] += chance
        self.total_visits += 1
        self.total_wins += chance


class _Node:
    """A series of moves that everyone has seen. It has a decision for each thing a seat may know.

    So no seat's choice depends on a card that only another seat can see.
    """

    __slots__ = ("children", "decisions", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[str, ...], _Node] = {}
        self.decisions: dict[Hashable, _Decision] = {}
        self.visits = 0

    def after(self, moves: tuple[str, ...]) -> "_Node":
        child = self.children.get(moves)
        if child is None:
            child = self.children[moves] = _Node()
        return child


class Tree:
    """The tree of one decision. Every imagined state adds to the same one."""

    def __init__(self, tactics: AnyTactics) -> None:
        self._tactics = tactics
        self._root = _Node()
        self.work = 0

    def simulate(
        self, state: State[Any], seat: int, move: str, rng: Rng, work_limit: float
    ) -> float | None:
        """Play the move and on through the tree, in place, and give the seat's chance of winning.

        None if the tree's work passed the limit on the way.
        """
        tactics, apply = self._tactics, self._tactics.game.apply
        node, mover, sealed = self._root, seat, tuple[str, ...]()
        horizon = state.turns + (state.setup.players + 1) * tactics.plays_a_round
        path: list[tuple[_Decision, int]] = []
        while True:
            is_shown = len(state.waiting) == 1  # sealed choices are shown with the last of them
            apply(state, mover, move, None)
            self.work += 2
            sealed += (move,)
            if is_shown:
                node, sealed = node.after(sealed), ()
                node.visits += 1
            is_leaf = is_shown and node.visits <= tactics.visits_to_grow and state.turns >= horizon
            if not state.waiting or (is_leaf and tactics.is_settled(state)):
                break
            if self.work > work_limit:
                return None
            mover = state.waiting[0]
            decision = self._decision(node, state, mover)
            if tactics.mixing and not decision.total_visits:
                number = rng.weighted(range(len(decision.moves)), decision.priors)
            else:
                number = decision.pick(tactics.exploration)
            path.append((decision, number))
            move = decision.moves[number]
        chances = tactics.chances(state)
        self.work += tactics.work_of_a_seat * len(chances)
        if not state.waiting:
            fair, kept = 1 / len(chances), _DISCOUNT ** len(path)
            chances = [fair + (chance - fair) * kept for chance in chances]
        for decision, number in path:
            decision.record(number, chances[decision.seat])
        return chances[seat]

    def _decision(self, node: _Node, state: State[Any], seat: int) -> _Decision:
        known = seat, self._tactics.knowledge(state, seat)
        decision = node.decisions.get(known)
        if decision is None:
            priors = self._tactics.priors(state, seat)
            decision = node.decisions[known] = _Decision(seat, priors)
            self.work += priors.work
        return decision
