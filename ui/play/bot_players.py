"""The bots, as one more client of the referee. They think in the worker."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine.bots.levels import BUILT_IN, make_bot
from engine.errors import BadCommand
from engine.protocol import Connection, Play, ReplaceBot, Update
from ui import worker_tasks
from ui.host import Host
from ui.i18n import _
from ui.seating import bots_for

FALLBACK_BOT = "normal"
_OUTDATED = ("decision_is_over", "not_this_clients_seat")


class BotPlayers:
    """Plays every seat that a bot has. A bot thinks at once, and moves when `may_move` allows."""

    def __init__(
        self,
        host: Host,
        connection: Connection,
        may_move: Callable[[], bool],
        script: Iterable[str] = (),
        steady_pause: int = 0,
    ) -> None:
        """The script's moves are played before any bot is asked.

        With a `steady_pause`, in milliseconds, a bot takes that long over every decision, or a
        multiple of it. Other devices then cannot tell an easy choice from a hard one.
        """
        self._host, self._connection, self._may_move = host, connection, may_move
        self._script, self._steady_pause = list(script), steady_pause
        self._pausing: set[int] = set()  # tokens
        self._open: dict[int, Update] = {}  # by the token of its decision
        self._replies: dict[int, str | None] = {}  # by token; None while the bot thinks
        self._sent = False  # a command's update is still to come
        self.failures: list[str] = []  # in words, until they have been read

    def start(self) -> None:
        self._connection.on_update(self._receive)

    def stop(self) -> None:
        self._open.clear()
        self._connection.close()
        self._host.drop_questions()

    def move(self) -> None:
        """Play one move that is ready. Its update leads to the next."""
        for token, update in self._open.items():
            if self._sent or not self._may_move():
                return
            move = self._script.pop(0) if self._script else self._replies.get(token)
            if move is not None and update.seat is not None and token not in self._pausing:
                self._send(Play(update.seat, token, (move,)))
                return

    def _send(self, command: Play | ReplaceBot) -> None:
        self._sent = True
        try:
            self._connection.send(command)
        except BadCommand as refused:
            # A seat has just changed hands. The update that says so is on its way.
            if refused.code not in _OUTDATED:
                raise

    def _receive(self, updates: Sequence[Update]) -> None:
        self._sent = False
        self._open = {update.decision.token: update for update in updates if update.decision}
        self._replies = {t: move for t, move in self._replies.items() if t in self._open}
        known = bots_for(updates[0].view.setup.edition.game, self._host)
        for update in updates if updates[0].status.waiting else []:
            if update.seat is not None and _bot_of(update) not in known:
                self._replace(update, "missing")
                return
        for token, update in [] if self._script else self._open.items():
            if token not in self._replies:
                self._replies[token] = None
                self._ask(token, update)
                self._pause(token)
        self.move()

    def _pause(self, token: int) -> None:
        def end() -> None:
            self._pausing.discard(token)
            if token in self._open and self._replies[token] is None:
                self._pause(token)
            self.move()

        if self._steady_pause:
            self._pausing.add(token)
            self._host.after(self._steady_pause, end)

    def _ask(self, token: int, update: Update) -> None:
        assert update.decision
        bot, decision, host = _bot_of(update), update.decision, self._host
        worker_tasks.ask(
            host,
            update.view.setup.edition.game,
            partial(self._take_reply, token),
            worker_tasks.choose,
            *(bot, decision.bot_seed, update.view, [*decision.moves]),
            wheels=next((add_on.wheels for add_on in host.add_ons if add_on.name == bot), ()),
            outlives_screen=bool(self._steady_pause),  # as does a match with other devices
        )

    def _take_reply(self, token: int, reply: worker_tasks.Reply) -> None:
        update = self._open.get(token)
        if update is None or update.decision is None:
            return
        if reply.value in update.decision.moves:
            self._replies[token] = reply.value
            self.move()
            return
        # Here and now, in case the worker is past help. It is quick enough for the page.
        bot = make_bot(update.view.setup.edition.game, FALLBACK_BOT, update.decision.bot_seed)
        self._replies[token] = bot.choose(update.view, update.decision.moves)
        if _bot_of(update) in BUILT_IN:
            self.move()
        else:
            self._replace(update, reply.failure or "illegal")

    def _replace(self, update: Update, cause: str) -> None:
        assert update.seat is not None
        bot = _bot_of(update)
        reason = {
            "missing": _("The bot “{bot}” is not on this site.", bot=bot),
            "raised": _("The bot “{bot}” has crashed.", bot=bot),
            "silent": _("The bot “{bot}” does not answer.", bot=bot),
            "illegal": _("The bot “{bot}” tried a move that is not allowed.", bot=bot),
        }[cause]
        self.failures.append(reason + " " + _("The normal bot plays in its place."))
        self._send(ReplaceBot(update.seat, FALLBACK_BOT))


def _bot_of(update: Update) -> str:
    assert update.seat is not None
    return update.info.seats[update.seat].played_by
