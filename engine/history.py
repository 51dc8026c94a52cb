"""A match's moves, its present state, and its past, which is replayed only when asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from engine.events import Emit, Event, LimitReached, Reveals
from engine.game import AnyGame, Setup, State, View
from engine.rng import Rng, derive_seed

_CHECKPOINT_EVERY = 32


class Beat(NamedTuple):
    """One event, and a seat's view just after it."""

    event: Event
    view: View[Any]


def stop_at_limit(state: State[Any], emit: Emit) -> bool:
    """End a match that is out of turns. False if the rules have just ended it."""
    if not state.waiting:
        return False
    state.waiting = ()
    if emit:
        emit(LimitReached())
    return True


class History:
    """How a match began, and every move since. It holds all the secrets.

    Moves count from 1, and number 0 is the deal. A `ply` is how many moves have been played.
    """

    def __init__(self, game: AnyGame, setup: Setup[Any], seed: int) -> None:
        self.game = game
        self.setup = setup
        self.seed = seed
        self.moves: list[tuple[int, str]] = []
        self._checkpoints: list[State[Any]] = [game.start(setup, Rng(seed))]
        self._events: list[list[Event]] = []
        self.state = self.state_after(0)
        self.stopped_at_limit = False

    @property
    def ply(self) -> int:
        return len(self.moves)

    def rewind(self, ply: int) -> None:
        """Keep only the first moves, whatever the later ones showed."""
        del self.moves[ply:]
        del self._events[ply + 1 :]
        del self._checkpoints[(ply + 1) // _CHECKPOINT_EVERY + 1 :]
        self.state = self.state_after(ply)
        self.stopped_at_limit = False

    def state_after(self, ply: int) -> State[Any]:
        return self._state_before(ply + 1)

    def view_after(self, ply: int, seat: int | None) -> View[Any]:
        view: View[Any] = self.game.view(self.state_after(ply), seat)
        return view

    def choices_after(self, ply: int) -> Sequence[str]:
        """The legal moves from which the next move was chosen."""
        return self.game.legal_moves(self.state_after(ply), self.moves[ply][0])

    def events(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Event]:
        """What a seat saw of the moves from number `since` up to, but not including, `until`."""
        by_move = self._all_events()[max(since, 0) : until]
        return [event.seen_by(seat, event.move) for events in by_move for event in events]

    def beats(self, number: int, seat: int | None) -> list[Beat]:
        """What a seat saw of one move, step by step."""
        return self._beats(range(number, number + 1), [seat])[seat]

    def beats_since(self, first: int, seats: Sequence[int | None]) -> dict[int | None, list[Beat]]:
        """What each of these seats saw of move number `first` and of later ones."""
        return self._beats(range(first, self.ply + 1), seats)

    def _beats(self, numbers: range, seats: Sequence[int | None]) -> dict[int | None, list[Beat]]:
        beats: dict[int | None, list[Beat]] = {seat: [] for seat in seats}
        if not numbers:
            return beats
        state = self._state_before(numbers[0])

        def note(number: int, event: Event) -> None:
            for seat in seats:
                beats[seat].append(Beat(event.seen_by(seat, number), self.game.view(state, seat)))

        for number in numbers:
            self._replay(state, number, partial(note, number))
        return beats

    def revealed_anything(self, number: int) -> bool:
        """Whether a move showed something hidden, or used chance."""
        return any(event.reveals is not Reveals.NOTHING for event in self._all_events()[number])

    def bot_seed(self, seat: int) -> int:
        """A seed for that seat's bot, from which the match's own cannot be worked back."""
        return derive_seed(self.seed, "bot", seat)

    def same_deal(self, other: "History") -> bool:
        return (self.game, self.setup, self.seed) == (other.game, other.setup, other.seed)

    def moves_shared_with(self, other: "History") -> int:
        pairs = zip(self.moves, other.moves, strict=False)
        return len([*takewhile(lambda pair: eq(*pair), pairs)]) if self.same_deal(other) else 0

    def continues(self, other: "History") -> bool:
        """Whether this is the same match, with all of the other's moves."""
        return self.same_deal(other) and self.moves_shared_with(other) == other.ply

    def _all_events(self) -> list[list[Event]]:
        known = len(self._events)
        if known <= len(self.moves):
            state = self._state_before(known)
            for number in range(known, len(self.moves) + 1):
                events: list[Event] = []
                self._replay(state, number, events.append)
                self._events.append([replace(event, move=number) for event in events])
        return self._events

    def _state_before(self, number: int) -> State[Any]:
        checkpoints = self._checkpoints
        nearest = min(number // _CHECKPOINT_EVERY, len(checkpoints) - 1)
        state: State[Any] = self.game.copy(checkpoints[nearest])
        for step in range(nearest * _CHECKPOINT_EVERY, number):
            self._replay(state, step, None)
            if step + 1 == len(checkpoints) * _CHECKPOINT_EVERY:
                checkpoints.append(self.game.copy(state))
        return state

    def _replay(self, state: State[Any], number: int, emit: Emit) -> None:
        if number == 0:
            self.game.deal(state, emit)
            return
        self.game.apply(state, *self.moves[number - 1], emit)
        if state.turns >= self.game.turn_limit:
            stop_at_limit(state, emit)
