"""A puzzle as a match that a table connects to. It is never stored, and can start again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.game import View
from engine.match_info import Seat, read_info, write_info
from engine.protocol import Command, Connection, Listener, Play, Status, Update
from engine.puzzles.catalogue import Puzzle, Step
from engine.puzzles.judge import Judge
from engine.referee import Referee
from engine.roles import BOTS, DEVICE
from ui.host import Host
from ui.play.running_match import publish, publish_move
from ui.puzzles.seating import seats_at
from ui.tables import load_table

_TOKENS_PER_TRY = 1000  # far more than a try has decisions


class Position(NamedTuple):
    """What the solver knew before one move of a try."""

    view: View[Any]
    moves: Sequence[str]


class RunningPuzzle:
    """Runs one try after another, each with a referee of its own. The judge plays the rivals.

    It is also the table's `Connection`, so a new try reaches the table as a fresh start, and a
    finished one as a position in which nobody is asked to move.
    """

    stored_id: str | None = None

    def __init__(self, host: Host, puzzle: Puzzle, solver: Seat) -> None:
        self.puzzle, self.game, self.judge = puzzle, puzzle.game, Judge(puzzle)
        self.news: list[str] = []
        self._host, self._seats = host, seats_at(puzzle, solver)
        self._listener: Listener | None = None
        self._table_is_idle: Callable[[], bool] = lambda: False
        self._first_token = host.now() + 1
        self._begin_try()

    @property
    def line(self) -> list[Step]:
        """Every seat's moves in this try."""
        return self._match.moves[self.puzzle.ply :]

    def restart(self) -> None:
        """Put the table back at the puzzle's position."""
        self._to_table.close()
        self._to_rivals.close()
        self._begin_try()
        self._to_table.on_update(self._tell_table)

    def _begin_try(self) -> None:
        match = self._match = self.puzzle.match()
        info = read_info(match.meta, self.puzzle.players)
        write_info(match.meta, replace(info, seats=self._seats, take_backs=False))
        self._first_token += _TOKENS_PER_TRY
        self._referee = Referee(
            match,
            first_token=self._first_token,
            never_forced=load_table(self.game).never_forced,
            on_move=self._after_move,
        )
        self.verdict = self.judge.verdict([])
        self.positions = [self._position()]  # before each move of the line, and after the last
        self._rivals_tokens: dict[int | None, int] = {}  # of their open decisions, by seat
        self._to_table, self._to_rivals = self._referee.connect(DEVICE), self._referee.connect(BOTS)
        self._to_rivals.on_update(self._note_rivals_decisions)

    def _position(self) -> Position:
        seat = self.puzzle.seat
        return Position(self._match.view(seat), self._match.legal_moves(seat))

    def _after_move(self, status: Status) -> None:
        self.positions.append(self._position())
        self.verdict = self.judge.verdict(self.line)
        publish_move(self._host, self.game, status)

    # As a `RunningMatch`

    def connect(self) -> Connection:
        return self

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        self._table_is_idle = table_is_idle
        publish(self._host, "ready", self.game, self._referee.status)
        self.resume_bots()

    def resume_bots(self) -> None:
        if self.verdict.status == "open":
            self._host.after(0, self._answer)  # the table is painted before the judge thinks

    def leave(self) -> None:
        self._to_rivals.close()

    def _note_rivals_decisions(self, updates: Sequence[Update]) -> None:
        self._rivals_tokens = {each.seat: each.decision.token for each in updates if each.decision}

    def _answer(self) -> None:
        if self._listener and self._table_is_idle() and (step := self.judge.answer(self.line)):
            seat, move = step
            self._to_rivals.send(Play(seat, self._rivals_tokens[seat], (move,)))

    # As a `Connection`

    def send(self, command: Command) -> None:
        self._to_table.send(command)

    def on_update(self, listener: Listener) -> None:
        self._listener = listener
        self._to_table.on_update(self._tell_table)

    def close(self) -> None:
        self._listener = None
        self._to_table.close()

    def _tell_table(self, updates: Sequence[Update]) -> None:
        if self._listener:
            is_open = self.verdict.status == "open"
            self._listener(updates if is_open else [*map(self._as_last, updates)])

    def _as_last(self, update: Update) -> Update:
        """The update that ends a try: it asks for no move, and stops short of a new round."""
        interludes = load_table(self.game).modal_events
        for count, beat in enumerate(update.beats, 1):
            if beat.event.code in interludes:
                return replace(update, decision=None, beats=update.beats[:count], view=beat.view)
        return replace(update, decision=None)
