"""The coach's pass over a finished match, a few moves at a time, in the worker."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.history import History
from ui import worker_tasks
from ui.host import Host

COSTLIEST = 3
_BATCH = 4  # positions in a question


class Mistake(NamedTuple):
    """A decision for which the coach found a clearly better move."""

    cost: float  # of the chance of winning
    ply: int
    better: str


class Analysis:
    """Estimates each player's chances after every move, and judges some of the decisions."""

    def __init__(
        self,
        host: Host,
        history: History,
        reader: int | None,
        judged: Container[int],
        on_change: Callable[[], None],
    ) -> None:
        """The chances are as `reader` could see them; a `judged` ply, as its own player could."""
        self._host = host
        self._history = history
        self._reader = reader
        self._judged = judged
        self._on_change = on_change
        self._mistakes: list[Mistake] = []
        self.chances: list[list[float]] = []  # by ply, then by seat
        self.running = False

    @property
    def share_done(self) -> float:
        return len(self.chances) / (self._history.ply + 1)

    @property
    def costliest(self) -> list[Mistake]:
        """The worst mistakes found so far, in the order in which they were made."""
        worst = sorted(self._mistakes, reverse=True)[:COSTLIEST]
        return sorted(worst, key=lambda mistake: mistake.ply)

    def run(self) -> None:
        history, start = self._history, len(self.chances)
        positions = [
            (history.view_after(ply, self._reader), self._decision(ply))
            for ply in range(start, min(start + _BATCH, history.ply + 1))
        ]
        self.running = bool(positions)
        if positions:
            game = history.game.id
            worker_tasks.ask(self._host, game, self._receive, worker_tasks.appraise, positions)

    def stop(self) -> None:
        self.running = False
        self._host.drop_questions()

    def _decision(self, ply: int) -> worker_tasks.PlayedMove | None:
        history = self._history
        if ply not in self._judged:
            return None
        seat, played = history.moves[ply]
        view = history.view_after(ply, seat)
        return worker_tasks.PlayedMove(view, history.choices_after(ply), played)

    def _receive(self, reply: worker_tasks.Reply) -> None:
        self.running = False
        if not reply.failure:
            for chances, verdict in reply.value:
                better, cost = verdict or ("", 0)
                if cost:
                    self._mistakes.append(Mistake(cost, len(self.chances), better))
                self.chances.append(chances)
            self.run()
        self._on_change()
