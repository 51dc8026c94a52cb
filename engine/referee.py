"""The only holder of a running match: commands come in, and each seat's updates go out."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from engine.clients import Clients, LocalConnection
from engine.drafts import preview
from engine.errors import BadCommand, problem
from engine.game import Setup, State
from engine.link_turns import LinkTurns
from engine.match import Match, history_of, info_of
from engine.match_info import GUEST, HUMAN, Assist, MatchInfo, write_info
from engine.protocol import (
    Command,
    Connection,
    Consent,
    Decision,
    Lend,
    NoteHint,
    NoteSent,
    Play,
    Recall,
    RefuseTakeBack,
    Rename,
    ReplaceBot,
    Status,
    TakeBack,
    Undo,
)
from engine.roles import BOTS, DEVICE, Role
from engine.undo import Restart, UndoPoints
from engine.updates import Change, status_of


class Referee:
    """Runs one match for its clients. It owns tokens, undo, consent and forced moves."""

    def __init__(
        self,
        match: Match,
        *,
        first_token: int = 1,
        never_forced: Container[str] = (),
        save: Callable[[], None] = lambda: None,
        on_move: Callable[[Status], None] = lambda _status: None,
    ) -> None:
        """Take charge of a match. `save` is called after each change, `on_move` after each move.

        `first_token` should be above any token that this match had before it was reopened.
        A move in `never_forced` waits for its player even when there is no other.
        """
        self._match, self._history = match, history_of(match)
        self._never_forced, self._save, self._on_move = never_forced, save, on_move
        self._clients = Clients()
        self._fresh_tokens = count(first_token)
        self._tokens: dict[int, int] = {}
        self._agreed: list[int] = []
        self._replaced_bots: dict[int, str] = {}
        # With someone else watching, a private move that is played at once is seen to be forced.
        owners = [seat.owner for seat in self.info.seats]
        self._others_watch = GUEST in owners or owners.count(HUMAN) > 1
        self._points = UndoPoints(self._history, self._has_no_choice)
        # After the end, the review may have shown everything.
        if match.moves and match.waiting_for() and match.moves[-1][0] in self.info.people_present:
            self._points.assume_confirmation(match.moves[-1][0])

    @property
    def setup(self) -> Setup[Any]:
        return self._history.setup

    @property
    def info(self) -> MatchInfo:
        info = info_of(self._match)
        for number, bot in self._replaced_bots.items():
            info = info.with_seat(number, replace(info.seats[number], played_by=bot))
        return info

    @property
    def status(self) -> Status:
        return status_of(self._history)

    def mover_of(self, number: int) -> int:
        """The seat that played a move."""
        return self._history.moves[number - 1][0]

    def last_move_had(self, codes: Container[str]) -> bool:
        """Whether the last move, or the deal, brought an event with one of these codes."""
        return any(event.code in codes for event in self._history.events(None, self._history.ply))

    def start(self) -> None:
        """Play any forced move that the match was left waiting for."""
        ply = self._history.ply
        self._play_forced_moves()
        if self._history.ply > ply:
            self._save()
            self._tell_all(ply + 1)

    def connect(self, role: Role, since: int | None = None) -> Connection:
        """Open a connection. Its first updates have the beats from move number `since` on."""

        def welcome(connection: LocalConnection) -> None:
            self._clients.add(connection)
            first = self._history.ply + 1 if since is None else since
            self._clients.deliver([(connection, self._change(first, True).updates_for(role))])

        return LocalConnection(role, self._handle, welcome)

    def _handle(self, connection: LocalConnection, command: Command) -> None:
        """Carry a command out, or raise `Refused` with nothing changed."""
        self._check_right(connection.role, command)
        before, rewinds = self._history.ply, False
        match command:
            case Recall():
                self._recall(connection, command)
                return
            case Play():
                self._play(command, by_person=connection.role != BOTS)
            case Undo():
                self._undo(command.seat)
                rewinds = True
            case Consent():
                rewinds = self._consent(command)
            case RefuseTakeBack():
                self._agreed.clear()
            case NoteHint():
                self._edit_info(lambda info: info.with_assists(Assist.HINTED))
            case Lend():
                self._lend(command.seat, command.to)
            case Rename():
                seat = info_of(self._match).seats[command.seat]
                named = replace(seat, name=command.name, face=command.face)
                self._edit_info(lambda info: info.with_seat(command.seat, named))
            case ReplaceBot():
                # Or a record would name a bot that did not play.
                self._edit_info(lambda info: info.with_stand_in_moves(()))
                self._replaced_bots[command.seat] = command.by
            case NoteSent():
                self._edit_info(lambda info: info.with_device(sent=before))
        first = (self._history.ply if rewinds else before) + 1
        self._play_forced_moves()
        self._save()
        self._tell_all(first, afresh=rewinds or isinstance(command, Lend))

    def _check_right(self, role: Role, command: Command) -> None:
        match command:
            case Lend() | Rename() | NoteSent():
                allowed = role == DEVICE
            case Recall():
                allowed = command.seat in role.viewers(self.info)
            case Play():
                allowed = command.seat in role.seats(self.info)
            case _:
                is_own = command.seat in role.seats(self.info)
                allowed = is_own and (role == BOTS) == isinstance(command, ReplaceBot)
        if not allowed:
            raise BadCommand(problem("not_this_clients_seat"))

    def _play(self, command: Play, by_person: bool) -> None:
        seat, history = command.seat, self._history
        if not command.moves or self._tokens.get(seat) != command.token:
            raise BadCommand(problem("decision_is_over"))
        # Tried on the seat's own view, so that a refusal cannot tell of a hidden card.
        if len(command.moves) > 1 or command.moves[0] not in self._match.legal_moves(seat):
            preview(history.game, self._match.view(seat), command.moves)
        if by_person:
            self._points.note_confirmation(seat)
        elif self.info.seats[seat].lent_by:
            plies = range(history.ply, history.ply + len(command.moves))
            self._edit_info(lambda info: info.with_stand_in_moves(plies))
        for move in command.moves:
            self._make_move(seat, move)

    def _make_move(self, seat: int, move: str) -> None:
        self._points.note_move(seat)
        self._match.play(seat, move)
        self._agreed.clear()
        self._close_decisions(seat)
        self._on_move(self.status)

    def _close_decisions(self, mover: int) -> None:
        """Drop the tokens that a move has outdated. The others' sealed choices stay open."""
        waiting = self._history.state.waiting
        self._tokens = {
            s: token for s, token in self._tokens.items() if s != mover and s in waiting
        }

    def _play_forced_moves(self) -> None:
        while forced := self._forced_move():
            self._make_move(*forced)

    def _forced_move(self) -> tuple[int, str] | None:
        info = self.info
        for seat in self._open_seats(info):
            if seat in info.people_present and self._has_no_choice(self._history.state, seat):
                (move,) = self._match.legal_moves(seat)
                if move not in self._never_forced:
                    return seat, move
        return None

    def _has_no_choice(self, state: State[Any], seat: int) -> bool:
        """Whether a seat has a single move, and anyone watching may know it."""
        game = self._history.game
        if self._others_watch and game.is_private(state, seat):
            return False
        return len(game.legal_moves(state, seat)) == 1

    def _open_seats(self, info: MatchInfo) -> Sequence[int]:
        """The seats that are waited for, and may move on this device or a guest's."""
        waiting = self._history.state.waiting
        if not info.is_by_link:
            return waiting
        return [*filter(LinkTurns(self._history, info).may_move, waiting)]

    def _is_final(self, info: MatchInfo) -> bool:
        """Whether it is too late to go back, because the guests have been given the whole deal."""
        return bool(info.guest_seats) and not self._history.state.waiting

    def _undo_point(self, info: MatchInfo) -> Restart | None:
        point = None if self._is_final(info) else self._points.undo()
        return point if point and point.ply >= (info.device.sent or 0) else None

    def _take_back_point(self, info: MatchInfo) -> Restart | None:
        allowed = info.take_backs and not info.is_by_link  # a friend far away cannot agree
        if not allowed or self._is_final(info):
            return None
        return self._points.take_back(info.people_present)

    def _undo(self, seat: int) -> None:
        point = self._undo_point(self.info)
        if point is None or point.seat != seat:
            raise BadCommand(problem("nothing_to_undo"))
        self._rewind(point.ply)
        self._close_decisions(seat)

    def _consent(self, command: Consent) -> bool:
        """Count a person's consent. True if it was the last, and the match has gone back."""
        point = self._take_back_point(self.info)
        if point is None:
            raise BadCommand(problem("nothing_to_take_back"))
        if not command.agrees:
            self._agreed = [seat for seat in self._agreed if seat != command.seat]
        elif command.seat not in self._agreed:
            self._agreed.append(command.seat)
        if not {*self._agreed}.issuperset(self.info.people_present):
            return False
        self._edit_info(lambda info: info.with_assists(Assist.TAKEN_BACK))
        self._rewind(point.ply)
        self._tokens.clear()
        return True

    def _rewind(self, ply: int) -> None:
        self._history.rewind(ply)
        self._points.forget_from(ply)
        self._agreed.clear()
        self._edit_info(lambda info: info.rewound_to(ply))

    def _lend(self, seat: int, to: str) -> None:
        if not self.info.can_lend(seat, to):
            raise BadCommand(problem("seat_cannot_be_lent"))
        self._edit_info(lambda info: info.with_seat_lent(seat, to, self._history.ply))
        self._replaced_bots.pop(seat, None)
        self._tokens.pop(seat, None)
        self._agreed.clear()

    def _edit_info(self, edit: Callable[[MatchInfo], MatchInfo]) -> None:
        write_info(self._match.meta, edit(info_of(self._match)))

    def _recall(self, connection: LocalConnection, command: Recall) -> None:
        if not 0 <= command.move <= self._history.ply:
            raise BadCommand(problem("no_such_move"))
        beats = tuple(self._history.beats(command.move, command.seat))
        updates = [
            replace(update, recalled=beats) if update.seat == command.seat else update
            for update in self._change(self._history.ply + 1, False).updates_for(connection.role)
        ]
        self._clients.deliver([(connection, updates)])

    def _tell_all(self, first: int, afresh: bool = False) -> None:
        if listening := self._clients.listening():
            change = self._change(first, afresh)
            self._clients.deliver([(each, change.updates_for(each.role)) for each in listening])

    def _change(self, first: int, afresh: bool) -> Change:
        info = self.info
        undo, back = self._undo_point(info), self._take_back_point(info)
        decisions = {seat: self._decision(seat) for seat in self._open_seats(info)}
        take_back = back and TakeBack(
            back.seat, info.people_present, tuple(self._agreed), self._points.is_sealed(back)
        )
        return Change(self._history, info, first, afresh, decisions, undo and undo.seat, take_back)

    def _decision(self, seat: int) -> Decision:
        if seat not in self._tokens:
            self._tokens[seat] = next(self._fresh_tokens)
        is_private = self._history.game.is_private(self._history.state, seat)
        mid_turn = is_private and self._points.is_mid_turn(seat)
        return Decision(self._tokens[seat], (*self._match.legal_moves(seat),), is_private, mid_turn)
