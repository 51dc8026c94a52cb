"""The seats that bots play: their questions to the worker, and the replies that still stand."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.live import LiveMatch
from ui.host import Host
from ui.seating import Seat
from ui.thinking import question


class BotSeats:
    def __init__(
        self, host: Host, match: LiveMatch, seats: Sequence[Seat], on_reply: Callable[[], None]
    ) -> None:
        self._host = host
        self._match = match
        self._seats = seats
        self._on_reply = on_reply
        self._asked: dict[int, int | None] = {}  # by seat, the token of the latest question
        self._replies: list[tuple[int, int | None, str]] = []

    def ask(self) -> None:
        match = self._match
        for seat in match.waiting_for():
            token = match.token(seat)
            if self._seats[seat].is_human or self._asked.get(seat) == token:
                continue
            self._asked[seat] = token
            level, seed = self._seats[seat].played_by, match.bot_seed(seat)
            asked = question(level, seed, match.view(seat), match.legal_moves(seat))
            self._host.ask_bot(match.game.id, asked, partial(self._receive, seat, token))

    def _receive(self, seat: int, token: int | None, move: str) -> None:
        self._replies.append((seat, token, move))
        self._on_reply()

    def next_reply(self) -> tuple[int, str] | None:
        while self._replies:
            seat, token, move = self._replies.pop(0)
            if token == self._match.token(seat):
                return seat, move
        return None
