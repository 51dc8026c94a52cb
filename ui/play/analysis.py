"""The coach's pass over a finished match, a few moves at a time, in the worker."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.live import LiveMatch
from ui import worker_tasks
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
        self._glances: list[list[float]] = []
        self.chances: list[list[float]] = []  # by the number of moves played, then by seat
        self.costliest: list[Slip] = []
        self.running = False

    @property
    def share_done(self) -> float:
        return len(self.chances) / (self._match.move_count + 1)

    def run(self) -> None:
        match, start = self._match, len(self.chances)
        positions = [
            (match.view_after(kept, self._reader), self._decision(kept))
            for kept in range(start, min(start + _BATCH, match.move_count + 1))
        ]
        self.running = bool(positions)
        if positions:
            worker_tasks.ask(
                self._host, match.game.id, self._receive, worker_tasks.appraise, positions
            )

    def stop(self) -> None:
        self.running = False
        self._host.drop_questions()

    def _decision(self, kept: int) -> worker_tasks.Decision | None:
        match = self._match
        if kept == match.move_count or match.moves[kept][0] not in self._judged:
            return None
        seat, played = match.moves[kept]
        return worker_tasks.Decision(
            match.view_after(kept, seat), match.choices_after(kept), played
        )

    def _reconcile(self) -> None:
        """A search found the slips, and a glance the chances: make the curve show what was lost."""
        self.chances, shown = [*self._glances], []
        worst = sorted(self._slips, reverse=True)[:COSTLIEST]
        for slip in sorted(worst, key=lambda slip: slip.kept, reverse=True):
            if slip.kept + 1 < len(self.chances):
                seat = self._match.moves[slip.kept][0]
                before, after = self.chances[slip.kept], self.chances[slip.kept + 1][seat]
                own = min(max(before[seat], after + slip.cost), 1.0)
                scale = (1 - own) / ((1 - before[seat]) or 1)
                shares = [own if n == seat else share * scale for n, share in enumerate(before)]
                self.chances[slip.kept] = shares
                shown.append(slip._replace(cost=min(slip.cost, own - after)))
        self.costliest = sorted((slip for slip in shown if slip.cost >= 0.01), reverse=True)

    def _receive(self, reply: worker_tasks.Reply) -> None:
        self.running = False
        if not reply.failure:
            for chances, verdict in reply.value:
                better, cost = verdict or ("", 0)
                if cost:
                    self._slips.append(Slip(cost, len(self._glances), better))
                self._glances.append(chances)
            self._reconcile()
            self.run()
        self._on_change()
