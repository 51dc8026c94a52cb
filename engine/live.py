"""What a table needs of a match beyond the public contract."""

from itertools import count

from engine.game import AnyGame
from engine.history import Beat
from engine.match import Match
from engine.rng import derive_seed

_fresh_tokens = count(1)  # shared, so that no token of one match is good in another


class LiveMatch(Match):
    @property
    def game(self) -> AnyGame:
        return self._game

    @property
    def move_count(self) -> int:
        return len(self._history.moves)

    def _rewind(self, kept: int) -> None:
        super()._rewind(kept)
        self._tokens: dict[int, int] = {}

    def play(self, seat: int, move: str) -> None:
        super().play(seat, move)
        waiting = self._state.waiting
        self._tokens = {s: t for s, t in self._tokens.items() if s != seat and s in waiting}

    def token(self, seat: int) -> int | None:
        """Names the seat's open decision, to tell a late tap or reply from a fresh one."""
        if seat in self._state.waiting and seat not in self._tokens:
            self._tokens[seat] = next(_fresh_tokens)
        return self._tokens.get(seat)

    def is_private(self, seat: int) -> bool:
        return self._game.is_private(self._state, seat)

    def beats(self, number: int, seat: int | None) -> list[Beat]:
        return self._history.beats(number, seat)

    def bot_seed(self, seat: int) -> int:
        return derive_seed(self._seed, "bot", seat)

    def can_undo_to(self, kept: int, seat: int) -> bool:
        """Whether undoing this seat's moves one by one could leave only the first `kept`."""
        later = range(kept + 1, self.move_count + 1)
        return bool(later) and all(
            self._history.moves[number - 1][0] == seat and not self._revealed_anything(number)
            for number in later
        )

    def continues(self, other: "LiveMatch") -> bool:
        """Whether this is the same match, with all of the other's moves."""
        theirs = other._history.moves
        same_deal = (self._game, self._setup, self._seed) == (
            other._game,
            other._setup,
            other._seed,
        )
        return same_deal and self._history.moves[: len(theirs)] == theirs

    def had_choice(self, kept: int) -> bool:
        """Whether the move that followed the first `kept` had an alternative."""
        seat = self._history.moves[kept][0]
        return len(self._game.legal_moves(self._history.state_after(kept), seat)) > 1

    def in_own_turn(self, seat: int) -> bool:
        """Whether a turn is under way in which this seat, and no other, has moved."""
        for kept in reversed(range(self.move_count)):
            if self._history.state_after(kept).turns != self._state.turns:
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

    def take_back(self, kept: int) -> None:
        """Keep only the first moves, whatever the others showed."""
        self._rewind(kept)
