"""Exact play when the match is about to end: every move, every answer and every draw."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.events import Event, Reveals
from engine.game import State
from engine.tactics import AnyTactics

_SURE = 1 - 1e-9
_WORK_OF_A_MOVE = 3  # with its copy of the state, and its share of listing the legal moves


class _OutOfWork(Exception):
    pass


class Endgame:
    """Works out the least share of the win that each move makes sure of.

    A line that goes past the last turn, or that turns on a secret, is counted as lost.
    """

    def __init__(
        self, tactics: AnyTactics, seat: int, work_limit: float, should_stop: Callable[[], bool]
    ) -> None:
        self._tactics, self._game, self._seat = tactics, tactics.game, seat
        self._work_limit, self._should_stop = work_limit, should_stop
        self._last_turn = 0
        self._is_exact = True  # so far, no line was counted as worse than it may be
        self.work = 0

    def solve(self, state: State[Any], moves: Sequence[str]) -> str | None:
        """A move that is sure to win, or else the best if every line was followed to its end."""
        last_turn = self._tactics.last_turn_to_solve(state, self._seat)
        if last_turn is None:
            return None
        self._last_turn, shares = last_turn, {}
        try:
            for move in moves:
                shares[move] = self._after(state, self._seat, move)
                if shares[move] >= _SURE:
                    return move
        except _OutOfWork:
            return None
        best = max(shares, key=shares.__getitem__)
        return best if self._is_exact and shares[best] > 0 else None

    def _share(self, state: State[Any]) -> float:
        if not state.waiting:
            return self._tactics.chances(state)[self._seat]
        is_own = self._seat in state.waiting
        sees_hands = self._tactics.only_secret_pile(state) is not None
        if state.turns > self._last_turn or not (is_own or sees_hands):
            return self._unknown()
        mover = self._seat if is_own else state.waiting[0]
        if not is_own and (state.setup.players > 2 or self._game.is_private(state, mover)):
            self._is_exact = False  # the rival is taken to know our bid, or to aim at us alone
        best = 0.0 if is_own else 1.0
        for move in self._game.legal_moves(state, mover):
            best = (max if is_own else min)(best, self._after(state, mover, move))
            if best >= _SURE if is_own else best == 0:
                break
        return best

    def _after(self, state: State[Any], mover: int, move: str) -> float:
        """The share after a move, averaged over the cards that it could draw."""
        pile = self._tactics.only_secret_pile(state)
        if pile is None:
            events: list[Event] = []
            after = self._played(state, mover, move, events.append)
            return self._unknown() if any(map(self._is_luck, events)) else self._share(after)
        after = self._played(state, mover, move)
        drawn = len(pile) - len(self._tactics.only_secret_pile(after) or ())
        if drawn != 1:
            return self._unknown() if drawn else self._share(after)
        total = 0.0
        for card in sorted(set(pile)):
            stacked = self._game.copy(state)
            its_pile = self._tactics.only_secret_pile(stacked) or []
            its_pile.append(its_pile.pop(its_pile.index(card)))
            total += pile.count(card) * self._share(self._played(stacked, mover, move))
        return total / len(pile)

    def _played(
        self, state: State[Any], mover: int, move: str, emit: Callable[[Event], None] | None = None
    ) -> State[Any]:
        self.work += _WORK_OF_A_MOVE
        if self.work > self._work_limit or self._should_stop():
            raise _OutOfWork
        after: State[Any] = self._game.copy(state)
        self._game.apply(after, mover, move, emit)
        return after

    def _is_luck(self, event: Event) -> bool:
        return event.reveals is Reveals.UNKNOWN and event.code not in self._tactics.harmless_events

    def _unknown(self) -> float:
        self._is_exact = False
        return 0.0
