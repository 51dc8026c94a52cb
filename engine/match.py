"""The one layer between a game and everyone else. Every name without an underscore is public."""

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Literal, Self

from engine.arguments import require_seat
from engine.edition import Edition
from engine.errors import BadArgument, BadSave, IllegalMove, problem
from engine.events import SeenEvent
from engine.formats.saves import Save, read_save, write_save
from engine.formats.setup import make_setup
from engine.game import OptionValue, State, View
from engine.games import load_game
from engine.history import History, stop_at_limit
from engine.integers import plain_int
from engine.match_info import MatchInfo, read_info
from engine.refusal import refusal
from engine.rng import seed_or_fresh


class Match:
    """One match of one game, from the deal to the result. Seats count from 0."""

    meta: dict[str, Any]

    def __init__(
        self,
        game: str,
        players: int = 2,
        seed: int | None = None,
        options: Mapping[str, OptionValue] | None = None,
        *,
        first: int | None = None,
        edition: str | Edition | None = None,
    ) -> None:
        rules = load_game(game)
        seed = seed_or_fresh(seed)
        setup = make_setup(rules, players, seed, options, first, edition)
        players = setup.players
        meta = {"id": _new_id(), "title": "", "names": [""] * players, "seats": ["human"] * players}
        self._open(Save(rules, setup, seed, [], meta))

    def _open(self, save: Save) -> None:
        self.meta = save.meta
        self._history = History(save.game, save.setup, save.seed)
        # The moves that were last listed, so that `play` need not list them again.
        self._listed_seat: int | None = None
        self._listed_state: State[Any] | None = None
        self._listed: Sequence[str] = ()
        for number, (seat, move) in enumerate(save.moves, 1):
            try:
                self.play(seat, move)
            except IllegalMove as error:
                cause = error.problems[0]
                raise BadSave(problem("illegal_move", number=number, cause=cause)) from None

    def __str__(self) -> str:
        """The position drawn in text, as a spectator sees it."""
        return str(self.view(None))

    def _seat(self, given: object) -> int:
        return require_seat(given, self._history.setup)

    def waiting_for(self) -> list[int]:
        """The seats that may move now; empty when the match is over."""
        return [*self._history.state.waiting]

    def legal_moves(self, seat: int) -> list[str]:
        """The seat's moves, in a stable order; empty for a seat that is not waited for."""
        state = self._history.state
        if type(seat) is not int or seat not in state.waiting:
            seat = self._seat(seat)
            if seat not in state.waiting:
                return []
        self._listed_seat, self._listed_state = seat, state
        self._listed = self._history.game.legal_moves(state, seat)
        return [*self._listed]

    def play(self, seat: int, move: str) -> None:
        """Play a move. `IllegalMove` says why not, and then nothing has changed."""
        history = self._history
        game, state = history.game, history.state
        if type(seat) is not int:
            seat = plain_int(seat)
        if type(seat) is not int or seat not in state.waiting:
            raise IllegalMove(refusal(game, state, seat, move))
        listed = seat == self._listed_seat and state is self._listed_state
        if move not in (self._listed if listed else game.legal_moves(state, seat)):
            raise IllegalMove(refusal(game, state, seat, move))
        self._listed_seat = None
        game.apply(state, seat, move, None)
        if state.turns >= game.turn_limit:
            history.stopped_at_limit = stop_at_limit(state, None)
        history.moves.append((seat, move))

    def view(self, seat: int | None) -> View[Any]:
        """All that the seat may know; None is a spectator."""
        if seat is not None:
            seat = self._seat(seat)
        view: View[Any] = self._history.game.view(self._history.state, seat)
        return view

    def events(self, seat: int | None, since: int = 0) -> list[SeenEvent]:
        """What the seat saw of move number `since` and later ones. The deal is move 0."""
        if seat is not None:
            seat = self._seat(seat)
        since = plain_int(since)
        if type(since) is not int:
            raise BadArgument(problem("since_must_be_a_move_number", given=since))
        events = self._history.events(seat, since)
        return [SeenEvent(e.move, e.code, e.values) for e in events if e.for_programs]

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The (seat, move) pairs so far, secret ones included."""
        return list(self._history.moves)

    def at(self, n: int) -> Self:
        """A new match, with a new id, after the first `n` moves of this one."""
        moves, n = self._history.moves, plain_int(n)
        if type(n) is not int or not 0 <= n <= len(moves):
            raise BadArgument(problem("bad_move_number", given=n, lowest=0, highest=len(moves)))
        meta = deepcopy(self.meta) | {"id": _new_id()}
        return self._from_save(self._save(moves[:n], meta))

    def can_undo(self, seat: int) -> bool:
        """Whether the last move was this seat's, showed nothing hidden and used no chance."""
        seat = self._seat(seat)
        return self._undo_obstacle(seat) is None

    def undo(self, seat: int) -> None:
        seat = self._seat(seat)
        if obstacle := self._undo_obstacle(seat):
            raise IllegalMove(problem(obstacle, seat=seat))
        self._history.rewind(len(self._history.moves) - 1)

    def _undo_obstacle(self, seat: int) -> str | None:
        moves = self._history.moves
        if not moves or moves[-1][0] != seat:
            return "last_move_is_not_this_seats"
        if self._history.revealed_anything(len(moves)):
            return "something_hidden_was_shown"
        return None

    def scores(self) -> list[int]:
        """Each seat's score; higher is better."""
        return self._history.game.scores(self._history.state)

    def winners(self) -> list[int]:
        """The seats that have won, none until the end. Equal winners share the win."""
        return (
            [] if self._history.state.waiting else self._history.game.leaders(self._history.state)
        )

    @property
    def ended_by(self) -> Literal["rules", "limit"] | None:
        if self._history.state.waiting:
            return None
        return "limit" if self._history.stopped_at_limit else "rules"

    def to_json(self) -> str:
        return write_save(self._save(self._history.moves, self.meta))

    def _save(self, moves: list[tuple[int, str]], meta: dict[str, Any]) -> Save:
        history = self._history
        return Save(history.game, history.setup, history.seed, moves, meta)

    @classmethod
    def from_json(cls, data: str | bytes) -> Self:
        """Replay a save, given as text or as a file's bytes. `BadSave` says what is wrong."""
        return cls._from_save(read_save(data))

    @classmethod
    def _from_save(cls, save: Save) -> Self:
        match = cls.__new__(cls)
        match._open(save)
        return match


def history_of(match: Match) -> History:
    """The match's set-up, seed and past positions, for the referee, the stores and the review.

    It is a function because every method of `Match` is a promise to programs.
    """
    return match._history


def info_of(match: Match) -> MatchInfo:
    """What the page keeps in the match's `meta`. `write_info` changes it."""
    return read_info(match.meta, history_of(match).setup.players)


def _new_id() -> str:
    return os.urandom(6).hex()
