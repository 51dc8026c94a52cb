"""The coach's pass over a finished match, a few moves at a time, in the worker."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.live import LiveMatch
from ui import thinking
from ui.host import Host

COSTLIEST = 3
_BATCH = 4  # positions in a question


class Slip(NamedTuple):
    cost: float  # of the chance of winning
    kept: int  # how many moves came before it
    better: str


class Analysis:
    def __init__(
        self,
        host: Host,
        match: LiveMatch,
        reader: int | None,
        judged: Container[int],
        on_change: Callable[[], None],
    ) -> None:
        """The chances are as `reader` could see them; a decision, as its own player could."""
        self._host = host
        self._match = match
        self._reader = reader
        self._judged = judged
        self._on_change = on_change
        self._slips: list[Slip] = []
        self.chances: list[list[float]] = []  # by the number of moves played, then by seat
        self.running = False

    @property
    def share_done(self) -> float:
        return len(self.chances) / (self._match.move_count + 1)

    def costliest(self) -> list[Slip]:
        return sorted(self._slips, reverse=True)[:COSTLIEST]

    def run(self) -> None:
        match, start = self._match, len(self.chances)
        positions = [
            (match.view_after(kept, self._reader), self._decision(kept))
            for kept in range(start, min(start + _BATCH, match.move_count + 1))
        ]
        self.running = bool(positions)
        if positions:
            thinking.ask(self._host, match.game.id, self._receive, thinking.appraise, positions)

    def stop(self) -> None:
        self.running = False
        self._host.drop_questions()

    def _decision(self, kept: int) -> thinking.Decision | None:
        match = self._match
        if kept == match.move_count or match.moves[kept][0] not in self._judged:
            return None
        seat, played = match.moves[kept]
        return thinking.Decision(match.view_after(kept, seat), match.choices_after(kept), played)

    def _receive(self, reply: thinking.Reply) -> None:
        self.running = False
        if not reply.failure:
            for chances, verdict in reply.value:
                better, cost = verdict or ("", 0)
                if cost:
                    self._slips.append(Slip(cost, len(self.chances), better))
                self.chances.append(chances)
            self.run()
        self._on_change()
