"""Earlier positions and their events, replayed on demand so that playing pays for neither."""

from typing import Any, NamedTuple

from engine.events import Emit, Event, SeenEvent
from engine.game import AnyGame, Setup, State, View
from engine.rng import Rng

_CHECKPOINT_EVERY = 32
LIMIT_REACHED = "limit_reached"


class Beat(NamedTuple):
    """One event, and a seat's view just after it."""

    event: SeenEvent
    view: View[Any]


def stop_at_limit(state: State[Any], emit: Emit) -> bool:
    """End a match that is out of turns; False if the rules have just ended it."""
    if not state.waiting:
        return False
    state.waiting = ()
    if emit:
        emit(Event(LIMIT_REACHED))
    return True


class History:
    """A match's moves. They count from 1; number 0 is the deal."""

    def __init__(self, game: AnyGame, setup: Setup[Any], seed: int) -> None:
        self.moves: list[tuple[int, str]] = []
        self._game = game
        self._checkpoints: list[State[Any]] = [game.start(setup, Rng(seed))]
        self._events: list[list[Event]] = []

    def state_after(self, number: int) -> State[Any]:
        return self._state_before(number + 1)

    def events(self) -> list[list[Event]]:
        """Every event so far, by move number."""
        known = len(self._events)
        if known <= len(self.moves):
            state = self._state_before(known)
            for number in range(known, len(self.moves) + 1):
                self._events.append([])
                self._replay(state, number, self._events[-1].append)
        return self._events

    def beats(self, number: int, seat: int | None) -> list[Beat]:
        state = self._state_before(number)
        beats: list[Beat] = []

        def note(event: Event) -> None:
            beats.append(Beat(event.seen_by(seat, number), self._game.view(state, seat)))

        self._replay(state, number, note)
        return beats

    def truncate(self, kept: int) -> None:
        del self.moves[kept:]
        del self._events[kept + 1 :]
        del self._checkpoints[(kept + 1) // _CHECKPOINT_EVERY + 1 :]

    def _state_before(self, number: int) -> State[Any]:
        checkpoints = self._checkpoints
        nearest = min(number // _CHECKPOINT_EVERY, len(checkpoints) - 1)
        state: State[Any] = self._game.copy(checkpoints[nearest])
        for step in range(nearest * _CHECKPOINT_EVERY, number):
            self._replay(state, step, None)
            if step + 1 == len(checkpoints) * _CHECKPOINT_EVERY:
                checkpoints.append(self._game.copy(state))
        return state

    def _replay(self, state: State[Any], number: int, emit: Emit) -> None:
        if number == 0:
            self._game.deal(state, emit)
            return
        self._game.apply(state, *self.moves[number - 1], emit)
        if state.turns >= self._game.turn_limit:
            stop_at_limit(state, emit)
