"""What each client is told of a match. Nothing reaches a table or a bot by any other way."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.history import History
from engine.link_turns import LinkTurns
from engine.match_info import MatchInfo
from engine.protocol import Decision, Status, TakeBack, Update
from engine.roles import BOTS, Role


def status_of(history: History) -> Status:
    game, state = history.game, history.state
    winners = () if state.waiting else tuple(game.leaders(state))
    scores = tuple(game.scores(state))
    return Status(history.ply, state.waiting, scores, winners, history.stopped_at_limit)


@dataclass(frozen=True)
class Change:
    """A match just after a change, with what the referee now allows."""

    history: History
    info: MatchInfo
    first: int  # the number of the first move that is new
    afresh: bool  # what was told before no longer holds
    decisions: Mapping[int, Decision]  # by seat
    may_undo: int | None  # a seat
    take_back: TakeBack | None

    def updates_for(self, role: Role) -> list[Update]:
        """One update for each seat that this client may see."""
        history, info, first = self.history, self.info, self.first
        viewers, playing, has_table = role.viewers(info), role.seats(info), role != BOTS
        beats = history.beats_since(first, viewers) if has_table else {}
        told, status = role.info_for(info), status_of(history)
        movers = tuple(seat for seat, _move in history.moves[max(first - 1, 0) :])
        link = LinkTurns(history, info).turn() if info.is_by_link else None
        with_log = self.afresh and has_table
        return [
            Update(
                seat=seat,
                info=told,
                status=status,
                view=history.game.view(history.state, seat),
                decision=self._decision(seat, role) if seat in playing else None,
                movers=movers,
                beats=tuple(beats.get(seat, ())),
                log=tuple(history.events(seat, until=first)) if with_log else None,
                can_undo=seat in playing and seat == self.may_undo,
                take_back=self.take_back,
                link=link,
            )
            for seat in viewers
        ]

    def _decision(self, seat: int, role: Role) -> Decision | None:
        decision = self.decisions.get(seat)
        if decision and role == BOTS:
            return replace(decision, bot_seed=self.history.bot_seed(seat))
        return decision
