"""Positions that fit a view, for bots that search."""

from collections.abc import Sequence
from typing import Any

from engine.arguments import require_seat, require_view
from engine.errors import IllegalMove
from engine.game import AnyGame, State, View
from engine.games import load_game
from engine.history import stop_at_limit
from engine.integers import plain_int
from engine.refusal import refusal
from engine.rng import Rng, seed_or_fresh


class Position:
    """A whole position that can be played on, as a `Match` can. It has no past."""

    def __init__(self, game: AnyGame, state: State[Any]) -> None:
        self._game, self._state = game, state
        self._listed: dict[int, Sequence[str]] = {}  # by seat, until the next move

    def __str__(self) -> str:
        return str(self.view(None))

    def _moves_of(self, seat: int) -> Sequence[str]:
        if seat not in self._listed:
            waited_for = seat in self._state.waiting
            self._listed[seat] = self._game.legal_moves(self._state, seat) if waited_for else ()
        return self._listed[seat]

    def waiting_for(self) -> list[int]:
        """The seats that may move now; empty at the end."""
        return [*self._state.waiting]

    def legal_moves(self, seat: int) -> list[str]:
        """The seat's moves, in a stable order; empty for a seat that is not waited for."""
        return [*self._moves_of(require_seat(seat, self._state.setup))]

    def play(self, seat: int, move: str) -> None:
        """Play a move. `IllegalMove` says why not, and then nothing has changed."""
        game, state, number = self._game, self._state, plain_int(seat)
        if type(number) is not int or move not in self._moves_of(number):
            raise IllegalMove(refusal(game, state, number, move))
        self._listed = {}
        game.apply(state, number, move, None)
        if state.turns >= game.turn_limit:
            stop_at_limit(state, None)

    def view(self, seat: int | None) -> View[Any]:
        """All that the seat would know here; None is a spectator."""
        seer = None if seat is None else require_seat(seat, self._state.setup)
        view: View[Any] = self._game.view(self._state, seer)
        return view

    def scores(self) -> list[int]:
        """Each seat's score; higher is better."""
        return self._game.scores(self._state)

    def winners(self) -> list[int]:
        """The seats that have won, none until the end. Equal winners share the win."""
        return [] if self._state.waiting else self._game.leaders(self._state)

    def copy(self) -> "Position":
        """The same position, with the same cards to come, to be played on separately."""
        twin = Position(self._game, self._game.copy(self._state))
        twin._listed = self._listed.copy()
        return twin


def imagine(view: View[Any], seed: int | None = None) -> Position:
    """A position that fits the view, with all that it hides drawn at random from the seed."""
    require_view(view)
    game = load_game(view.setup.edition.game)
    return Position(game, game.imagine(view, Rng(seed_or_fresh(seed), "imagine")))
