"""A second try: the table at a marked decision, on which the player makes another move."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.match_info import GUEST, HUMAN, MatchInfo, Seat
from engine.protocol import Command, Decision, Listener, Play, Status, Update
from ui.i18n import _
from ui.play.frame import Actions, StatusLine
from ui.play.review.tips import Tip
from ui.play.table_screen import TableScreen
from ui.screen import Context
from ui.tables.scene import AnyScene, Player


class _Position:
    """One decision, in place of a running match and its connection. No move is ever played."""

    stored_id: str | None = None

    def __init__(self, update: Update, on_moves: Callable[[Sequence[str]], None]) -> None:
        self.game: str = update.view.setup.edition.game
        self.news: list[str] = []
        self._update, self._on_moves = update, on_moves

    def connect(self) -> "_Position":
        return self

    def on_update(self, listener: Listener) -> None:
        listener([self._update])

    def send(self, command: Command) -> None:
        if isinstance(command, Play):
            self._on_moves(command.moves)

    def start(self, table_is_idle: Callable[[], bool]) -> None:
        """There is no bot to start."""

    def resume_bots(self) -> None:
        """There is no bot to resume."""

    def leave(self) -> None:
        """There is nothing to save."""

    close = leave


def _update(tip: Tip, info: MatchInfo, players: Sequence[Player], token: int) -> Update:
    """What the player was told at the tip's decision, as if nobody else shared the device."""

    def seated(seat: Seat, player: Player) -> Seat:
        if player.seat == tip.seat:
            return replace(seat, played_by=HUMAN, lent_by="", name=seat.name or player.name)
        return replace(seat, played_by=GUEST, lent_by="") if seat.belongs_to_a_person else seat

    alone = MatchInfo(info.id, tuple(map(seated, info.seats, players)))
    view, moves, _played = tip.mark.choice
    status = Status(tip.mark.ply, view.waiting, (), (), False)
    decision = Decision(token, tuple(moves), is_private=False)
    return Update(tip.seat, alone, status, view, decision, log=tuple(tip.log))


class RetryTable(TableScreen):
    """Takes a move as any table does, and hands it over to be judged. The review shows it."""

    can_look_back = False

    def __init__(
        self,
        context: Context,
        tip: Tip,
        info: MatchInfo,
        players: Sequence[Player],
        place: tuple[str, str],
        on_moves: Callable[[Sequence[str]], None],
    ) -> None:
        update = _update(tip, info, players, context.host.now() + 1)
        super().__init__(context, _Position(update, self._hand_over), place, {})
        self._on_moves = on_moves
        self._is_being_judged = False

    def actions(self) -> Actions:
        return {} if self._is_being_judged else {**super().actions(), "undo": self.cancel}

    def status_line(self, scene: AnyScene) -> StatusLine:
        if self._is_being_judged:
            return StatusLine(_("The coach is looking at your move…"), "hint")
        return super().status_line(scene)

    def _hand_over(self, moves: Sequence[str]) -> None:
        self._is_being_judged = True
        self.close_sheet()
        self.refresh()
        self._on_moves(moves)
