"""The one layer between a game and everyone else. Every name without an underscore is public."""

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Literal, Self

from engine.edition import Edition
from engine.errors import BadArgument, BadSave, IllegalMove, Problem, problem, require_choice
from engine.events import Reveals, SeenEvent
from engine.formats.saves import Save, read_save, write_save
from engine.game import AnyGame, OptionValue, State, View
from engine.games import load_game
from engine.history import History, stop_at_limit
from engine.rng import seed_or_fresh
from engine.setup import make_setup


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
        meta = {"id": _new_id(), "title": "", "names": [""] * players, "seats": ["human"] * players}
        self._open(Save(rules, setup, seed, [], meta))

    def _open(self, save: Save) -> None:
        self.meta = save.meta
        self._game = save.game
        self._setup = save.setup
        self._seed = save.seed
        self._history = History(save.game, save.setup, save.seed)
        self._rewind(0)
        for number, (seat, move) in enumerate(save.moves, 1):
            try:
                self.play(seat, move)
            except IllegalMove as error:
                cause = error.problems[0]
                raise BadSave(problem("illegal_move", number=number, cause=cause)) from None

    def _rewind(self, kept: int) -> None:
        self._history.truncate(kept)
        self._state = self._history.state_after(kept)
        self._stopped_at_limit = False
        self._listed_seat: int | None = None  # whose moves `play` need not list again
        self._listed: Sequence[str] = ()

    def _require_seat(self, seat: int | None) -> None:
        require_choice(seat, range(self._setup.players), "unknown_seat")

    def waiting_for(self) -> list[int]:
        """The seats that may move now; empty when the match is over."""
        return [*self._state.waiting]

    def legal_moves(self, seat: int) -> list[str]:
        """In a stable order; empty for a seat that is not waited for."""
        if type(seat) is not int or seat not in self._state.waiting:
            self._require_seat(seat)
            return []
        self._listed_seat = seat
        self._listed = self._game.legal_moves(self._state, seat)
        return [*self._listed]

    def play(self, seat: int, move: str) -> None:
        """`IllegalMove` says why not, and then nothing has changed."""
        game, state = self._game, self._state
        if type(seat) is not int or seat not in state.waiting:
            raise IllegalMove(refusal(game, state, seat, move))
        legal = self._listed if seat == self._listed_seat else game.legal_moves(state, seat)
        if move not in legal:
            raise IllegalMove(refusal(game, state, seat, move))
        self._listed_seat = None
        game.apply(state, seat, move, None)
        if state.turns >= game.turn_limit:
            self._stopped_at_limit = stop_at_limit(state, None)
        self._history.moves.append((seat, move))

    def view(self, seat: int | None) -> View[Any]:
        """All that the seat may know; None is a spectator."""
        if seat is not None:
            self._require_seat(seat)
        view: View[Any] = self._game.view(self._state, seat)
        return view

    def events(self, seat: int | None, since: int = 0) -> list[SeenEvent]:
        """What the seat saw of move number `since` and later ones. The deal is move 0."""
        if seat is not None:
            self._require_seat(seat)
        if type(since) is not int:
            raise BadArgument(problem("since_must_be_a_move_number", given=since))
        by_move = self._history.events()
        numbers = range(max(since, 0), len(by_move))
        return [event.seen_by(seat, number) for number in numbers for event in by_move[number]]

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The (seat, move) pairs so far, secret ones included."""
        return list(self._history.moves)

    def at(self, n: int) -> Self:
        """A new match, with a new id, after the first `n` moves of this one."""
        moves = self._history.moves
        if type(n) is not int or not 0 <= n <= len(moves):
            raise BadArgument(problem("bad_move_number", given=n, lowest=0, highest=len(moves)))
        meta = deepcopy(self.meta) | {"id": _new_id()}
        return self._from_save(Save(self._game, self._setup, self._seed, moves[:n], meta))

    def can_undo(self, seat: int) -> bool:
        """Whether the last move was this seat's, showed nothing hidden and used no chance."""
        self._require_seat(seat)
        return self._undo_obstacle(seat) is None

    def undo(self, seat: int) -> None:
        self._require_seat(seat)
        if obstacle := self._undo_obstacle(seat):
            raise IllegalMove(problem(obstacle, seat=seat))
        self._rewind(len(self._history.moves) - 1)

    def _undo_obstacle(self, seat: int) -> str | None:
        moves = self._history.moves
        if not moves or moves[-1][0] != seat:
            return "last_move_is_not_this_seats"
        if self._revealed_anything(len(moves)):
            return "something_hidden_was_shown"
        return None

    def _revealed_anything(self, number: int) -> bool:
        return any(e.reveals is not Reveals.NOTHING for e in self._history.events()[number])

    def scores(self) -> list[int]:
        """By seat; higher is better."""
        return self._game.scores(self._state)

    def winners(self) -> list[int]:
        """Empty until the end. Equal winners share the win."""
        return [] if self._state.waiting else self._game.leaders(self._state)

    @property
    def ended_by(self) -> Literal["rules", "limit"] | None:
        if self._state.waiting:
            return None
        return "limit" if self._stopped_at_limit else "rules"

    def to_json(self) -> str:
        return write_save(Save(self._game, self._setup, self._seed, self._history.moves, self.meta))

    @classmethod
    def from_json(cls, data: str | bytes) -> Self:
        """Replay a save, given as text or as a file's bytes. `BadSave` says what is wrong."""
        return cls._from_save(read_save(data))

    @classmethod
    def _from_save(cls, save: Save) -> Self:
        match = cls.__new__(cls)
        match._open(save)
        return match


def refusal(game: AnyGame, state: State[Any], seat: int, move: str) -> Problem:
    """Why a move that is not listed is refused."""
    seats = list(range(state.setup.players))
    if type(seat) is not int or seat not in seats:
        return problem("unknown_seat", given=seat, choices=seats)
    if not state.waiting:
        return problem("match_is_over")
    if seat not in state.waiting:
        return problem("not_this_seats_turn", seat=seat, waiting_for=list(state.waiting))
    reason = game.why_not(state, seat, move) if isinstance(move, str) else None
    return reason or problem("unknown_move", given=move, choices=game.legal_moves(state, seat))


def _new_id() -> str:
    return os.urandom(6).hex()
