"""The seats that bots play: their questions to the worker, and the replies that still stand."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from engine.bots.levels import LEVELS, make_bot
from engine.live import LiveMatch
from engine.match_info import Seat
from ui import worker_tasks
from ui.assists import STOOD_IN
from ui.host import Host
from ui.i18n import _
from ui.seating import bots_for

UNDERSTUDY = "normal"


class BotSeats:
    def __init__(
        self,
        host: Host,
        match: LiveMatch,
        seats: list[Seat],
        may_move: Callable[[int], bool],
        on_reply: Callable[[], None],
        script: Iterable[str] = (),
    ) -> None:
        """The script's moves are played before any bot is asked."""
        self._host = host
        self._match = match
        self._seats = seats
        self._may_move = may_move
        self._on_reply = on_reply
        self._script = list(script)
        self._asked: dict[int, int | None] = {}  # by seat, the token of the latest question
        self._replies: list[tuple[int, int | None, str]] = []
        self.dismissals: list[str] = []  # in words, until they have been read

    def dismiss_missing(self) -> None:
        known = bots_for(self._match.game.id, self._host)
        for seat in self._seats if self._match.waiting_for() else []:
            if seat.is_bot and seat.played_by not in known:
                self._dismiss(seat, "missing")

    def _waited(self) -> list[int]:
        waiting = self._match.waiting_for()
        return [seat for seat in waiting if self._seats[seat].is_bot and self._may_move(seat)]

    def ask(self) -> None:
        match, host = self._match, self._host
        for seat in [] if self._script else self._waited():
            token, level = match.token(seat), self._seats[seat].played_by
            if self._asked.get(seat) == token:
                continue
            self._asked[seat] = token
            worker_tasks.ask(
                host,
                match.game.id,
                partial(self._receive, seat, token),
                worker_tasks.choose,
                *(level, match.bot_seed(seat), match.view(seat), match.legal_moves(seat)),
                wheels=next((bot.wheels for bot in host.add_ons if bot.name == level), ()),
            )

    def _receive(self, seat: int, token: int | None, reply: worker_tasks.Reply) -> None:
        match, move = self._match, reply.value
        if token != match.token(seat):
            return
        if move not in (legal := match.legal_moves(seat)):
            if self._seats[seat].played_by not in LEVELS:
                self._dismiss(self._seats[seat], reply.failure or "illegal")
            # Here and now, in case the worker is past help. It is quick enough for the page.
            bot = make_bot(match.game.id, UNDERSTUDY, match.bot_seed(seat))
            move = bot.choose(match.view(seat), legal)
        self._replies.append((seat, token, move))
        self._on_reply()

    def _dismiss(self, seat: Seat, cause: str) -> None:
        """The save still names the add-on, which gets another chance when it is next opened."""
        bot = seat.played_by
        reason = {
            "missing": _("The bot “{bot}” is not on this site.", bot=bot),
            "raised": _("The bot “{bot}” has crashed.", bot=bot),
            "silent": _("The bot “{bot}” does not answer.", bot=bot),
            "illegal": _("The bot “{bot}” tried a move that is not allowed.", bot=bot),
        }[cause]
        self.dismissals.append(reason + " " + _("The normal bot takes its seat."))
        self._seats[:] = [replace(s, played_by=UNDERSTUDY) if s is seat else s for s in self._seats]
        self._match.meta[STOOD_IN] = True  # or a record would name a rival that did not play

    def next_reply(self) -> tuple[int, str] | None:
        if self._script and (waited := self._waited()):
            return waited[0], self._script.pop(0)
        while self._replies:
            seat, token, move = self._replies.pop(0)
            if token == self._match.token(seat):
                return seat, move
        return None
