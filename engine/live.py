"""What a table needs of a match beyond the public contract."""

from collections.abc import Sequence
from itertools import count, takewhile
from operator import eq
from typing import Any

from engine.game import AnyGame, View
from engine.history import Beat
from engine.match import Match
from engine.rng import derive_seed

_fresh_tokens = count(1)  # shared, so that no token of one match is good in another


class LiveMatch(Match):
    @property
    def game(self) -> AnyGame:
        return self._history.game

    @property
    def players(self) -> int:
        return self._history.setup.players

    @property
    def move_count(self) -> int:
        return len(self._history.moves)

    def _open(self, save: Any) -> None:
        self._tokens: dict[int, int] = {}
        super()._open(save)

    def events(self, seat: int | None, since: int = 0) -> list[Any]:
        return self._history.events(seat, since)

    def play(self, seat: int, move: str) -> None:
        super().play(seat, move)
        waiting = self._history.state.waiting
        self._tokens = {s: t for s, t in self._tokens.items() if s != seat and s in waiting}

    def token(self, seat: int) -> int | None:
        """Names the seat's open decision, to tell a late tap or reply from a fresh one."""
        if seat in self._history.state.waiting and seat not in self._tokens:
            self._tokens[seat] = next(_fresh_tokens)
        return self._tokens.get(seat)

    def is_private(self, seat: int) -> bool:
        return self._history.game.is_private(self._history.state, seat)

    def beats(self, number: int, seat: int | None) -> list[Beat]:
        return self._history.beats(number, seat)

    def bot_seed(self, seat: int) -> int:
        return derive_seed(self._history.seed, "bot", seat)

    def can_undo_to(self, kept: int, seat: int) -> bool:
        """Whether undoing this seat's moves one by one could leave only the first `kept`."""
        later = range(kept + 1, self.move_count + 1)
        return bool(later) and all(
            self._history.moves[number - 1][0] == seat
            and not self._history.revealed_anything(number)
            for number in later
        )

    def same_deal(self, other: "LiveMatch") -> bool:
        return (self._history.game, self._history.setup, self._history.seed) == (
            other._history.game,
            other._history.setup,
            other._history.seed,
        )

    def moves_shared_with(self, other: "LiveMatch") -> int:
        pairs = zip(self._history.moves, other._history.moves, strict=False)
        return len([*takewhile(lambda pair: eq(*pair), pairs)]) if self.same_deal(other) else 0

    def continues(self, other: "LiveMatch") -> bool:
        """Whether this is the same match, with all of the other's moves."""
        return self.same_deal(other) and self.moves_shared_with(other) == other.move_count

    def view_after(self, kept: int, seat: int | None) -> View[Any]:
        view: View[Any] = self._history.game.view(self._history.state_after(kept), seat)
        return view

    def choices_after(self, kept: int) -> Sequence[str]:
        """What the move that followed the first `kept` was chosen from."""
        seat = self._history.moves[kept][0]
        return self._history.game.legal_moves(self._history.state_after(kept), seat)

    def had_choice(self, kept: int) -> bool:
        """Whether the move that followed the first `kept` had an alternative."""
        return len(self.choices_after(kept)) > 1

    def in_own_turn(self, seat: int) -> bool:
        """Whether a turn is under way in which this seat, and no other, has moved."""
        for kept in reversed(range(self.move_count)):
            if self._history.state_after(kept).turns != self._history.state.turns:
                return kept < self.move_count - 1
            if self._history.moves[kept][0] != seat:
                return False
        return self.move_count > 0

    def start_of_last_turn(self, seat: int) -> int | None:
        """How many moves came before the latest turn in which this seat had a real choice."""
        start = turn = None
        for kept in reversed(range(self.move_count)):
            if self._history.moves[kept][0] != seat:
                continue
            its_turn = self._history.state_after(kept).turns
            if turn is not None and its_turn != turn:
                break
            if self.had_choice(kept):
                start, turn = kept, its_turn
        return start

    def start_of_turn(self, kept: int) -> int:
        """How many moves came before the turn that was under way after the first `kept`."""
        turn = self._history.state_after(kept).turns
        while kept and self._history.state_after(kept - 1).turns == turn:
            kept -= 1
        return kept

    def take_back(self, kept: int) -> None:
        """Keep only the first moves, whatever the others showed."""
        self._history.rewind(kept)
        self._tokens = {}
