"""Has the coach play daily deals in the worker, and keeps its results beside the player's."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from ui import worker_tasks
from ui.daily.deal import PLAYER, Deal, deal_of
from ui.screen import Context
from ui.store.profiles import Profile
from ui.store.progress import CoachResult, Progress


class CoachRuns:
    """The coach's matches for one screen, which is redrawn as each one ends."""

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._begun: set[date] = set()
        self._stopped = False
        self.failed: set[date] = set()

    def want(self, player: Profile, day: date) -> None:
        """Start on a day that the player has finished, unless the coach's result is known."""
        progress, text = player.progress_in(self._game), day.isoformat()
        if text in progress.days and text not in progress.coach and day not in self._begun:
            self._begun.add(day)
            self._ask(player, deal_of(self._game, day), ())

    def stop(self) -> None:
        self._stopped = True

    def _ask(self, player: Profile, deal: Deal, moves: Sequence[tuple[int, str]]) -> None:
        worker_tasks.ask(
            self._context.host,
            deal.game,
            partial(self._take_reply, player, deal),
            worker_tasks.play_coach_match,
            *(deal.game, deal.seed, deal.options, deal.opponent, moves),
        )

    def _take_reply(self, player: Profile, deal: Deal, reply: worker_tasks.Reply) -> None:
        if self._stopped:
            return
        if reply.failure:
            self.failed.add(deal.day)
        else:
            moves, scores, winners = reply.value
            if not winners:
                self._ask(player, deal, moves)
                return
            result = {deal.day.isoformat(): CoachResult(PLAYER in winners, tuple(scores))}
            self._context.profiles.add_progress(player, deal.game, Progress(coach=result))
        self._context.redraw()
