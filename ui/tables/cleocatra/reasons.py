"""Why a move of `cleocatra` is good or bad: the Rescues that it scores, sets up or leaves."""

from collections.abc import Iterator, Sequence

from engine.bots.coach.lines import Line, Step
from engine.games.cleocatra.events import CatsRescued, GoalReached
from engine.games.cleocatra.view import CleocatraView
from ui.i18n import _
from ui.tables.cleocatra.outcomes import rescue_points
from ui.tables.reasons import Fact, Reasons, moves_of, next_turn, rivals_in, this_turn

_UNSCORED = 0.5  # the worth of a point that is only on offer as the line ends
_GOAL = 5  # of being the one who brings the last round on


def _rescue(steps: Sequence[Step]) -> tuple[Step | None, int]:
    """The first Rescue among these steps, and its points."""
    for step in steps:
        if isinstance(step.event, CatsRescued):
            return step, step.event.points
    return None, 0


def _on_offer(line: Line, seat: int) -> tuple[Step, int]:
    """The seat's best Rescue as the line ends."""
    last, view = line.steps[-1], line.steps[-1].view
    assert isinstance(view, CleocatraView)
    cells = [] if line.winners else filter(None, view.rescuers[seat])
    return last, max((rescue_points(view, seat, cell) for cell in cells), default=0)


class CleocatraReasons(Reasons[CleocatraView]):
    match_worth = 20

    def facts(self, line: Line) -> Iterator[Fact]:
        assert line.start.seat is not None
        yield Fact("scores", 1, *_rescue(this_turn(line)))
        yield Fact("sets_up", 1, *_rescue(next_turn(line)))
        yield Fact("builds", _UNSCORED, *_on_offer(line, line.start.seat))
        for rival in rivals_in(line):
            yield Fact("leaves", -1, *_rescue(moves_of(line, rival)), rival)
            yield Fact("lets_build", -_UNSCORED, *_on_offer(line, rival), rival)
        for step in line.steps:
            if isinstance(step.event, GoalReached) and step.event.seat == line.start.seat:
                yield Fact("goal", _GOAL, step)
            elif isinstance(step.event, GoalReached):
                yield Fact("rival_goal", -_GOAL, step, rival=step.event.seat)

    def words(self, fact: Fact, view: CleocatraView, rival: str) -> str:
        words = {"name": rival, "points": fact.amount}
        return {
            "scores": _("this turn, it scores a Rescue of {points}", **words),
            "sets_up": _("for your next turn, it sets up a Rescue of {points}", **words),
            "builds": _("it builds towards a Rescue of {points}", **words),
            "leaves": _("it leaves {name} a Rescue of {points}", **words),
            "lets_build": _("it lets {name} build towards a Rescue of {points}", **words),
            "goal": _("it gets you to the goal first"),
            "rival_goal": _("it lets {name} reach the goal first", **words),
        }[fact.topic]


REASONS = CleocatraReasons()
