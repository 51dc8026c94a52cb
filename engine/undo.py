"""How far back a match may go. An undo gives nothing away; a take-back may."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from engine.game import State
from engine.history import History


class Restart(NamedTuple):
    """A point to go back to, and whose move it then is."""

    ply: int
    seat: int


class _MoveFacts(NamedTuple):
    turn: int
    was_chosen: bool  # as far as the others can tell
    was_sealed: bool  # other seats were choosing too


class UndoPoints:
    """The points to which a match can be rewound."""

    def __init__(self, history: History, is_forced: Callable[[State[Any], int], bool]) -> None:
        """`is_forced` says whether a seat's decision is one that is played without asking."""
        self._history = history
        self._is_forced = is_forced
        self._facts: dict[int, _MoveFacts] = {}  # by ply, since finding them takes a replay
        self._confirmed: list[Restart] = []  # where each person's `Play` began

    def note_move(self, seat: int) -> None:
        """Take note of a move that is about to be played."""
        self._facts[self._history.ply] = self._facts_of(self._history.state, seat)

    def note_confirmation(self, seat: int) -> None:
        """Take note that a person is about to play moves that are undone together."""
        self._confirmed.append(Restart(self._history.ply, seat))

    def assume_confirmation(self, seat: int) -> None:
        """Let as much as possible of the seat's last turn be undone, in a match just opened.

        A save does not say which moves were confirmed together.
        """
        for ply in range(self._start_of_last_turn(seat) or 0, self._history.ply):
            if self._can_undo_to(ply, seat) and self._facts_at(ply).was_chosen:
                self._confirmed.append(Restart(ply, seat))
                return

    def forget_from(self, ply: int) -> None:
        self._confirmed = [point for point in self._confirmed if point.ply < ply]
        self._facts = {at: facts for at, facts in self._facts.items() if at < ply}

    def undo(self) -> Restart | None:
        """The start of the last confirmed moves, if they showed nothing and nobody has followed."""
        last = self._confirmed[-1] if self._confirmed else None
        return last if last and self._can_undo_to(*last) else None

    def take_back(self, people: Collection[int]) -> Restart | None:
        """The start of the latest turn in which one of these people had a choice."""
        starts = [(self._start_of_last_turn(seat), seat) for seat in people]
        last = max((Restart(ply, seat) for ply, seat in starts if ply is not None), default=None)
        if last is None or len(people) == 1:
            return last
        ply, turn = last.ply, self._facts_at(last.ply).turn
        while ply and self._facts_at(ply - 1).turn == turn:  # every sealed bid goes with it
            ply -= 1
        return Restart(ply, last.seat)

    def is_sealed(self, point: Restart) -> bool:
        """Whether several seats choose at once at this point."""
        return self._facts_at(point.ply).was_sealed

    def is_mid_turn(self, seat: int) -> bool:
        """Whether a turn is under way in which this seat, and no other, has moved."""
        history = self._history
        for ply in reversed(range(history.ply)):
            if self._facts_at(ply).turn != history.state.turns:
                return ply < history.ply - 1
            if history.moves[ply][0] != seat:
                return False
        return history.ply > 0

    def _can_undo_to(self, ply: int, seat: int) -> bool:
        history = self._history
        later = range(ply + 1, history.ply + 1)
        return bool(later) and all(
            history.moves[number - 1][0] == seat and not history.revealed_anything(number)
            for number in later
        )

    def _start_of_last_turn(self, seat: int) -> int | None:
        start = turn = None
        for ply in reversed(range(self._history.ply)):
            if self._history.moves[ply][0] != seat:
                continue
            facts = self._facts_at(ply)
            if turn is not None and facts.turn != turn:
                break
            if facts.was_chosen:
                start, turn = ply, facts.turn
        return start

    def _facts_at(self, ply: int) -> _MoveFacts:
        if ply not in self._facts:
            history = self._history
            self._facts[ply] = self._facts_of(history.state_after(ply), history.moves[ply][0])
        return self._facts[ply]

    def _facts_of(self, state: State[Any], seat: int) -> _MoveFacts:
        return _MoveFacts(state.turns, not self._is_forced(state, seat), len(state.waiting) > 1)
