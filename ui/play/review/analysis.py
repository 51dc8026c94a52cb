"""The coach's pass over a finished match, one short question at a time."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from engine.bots.coach.marks import Mark, Shortlist
from engine.bots.coach.verdicts import Choice, Verdict
from engine.history import History
from engine.match import Match, history_of, info_of
from ui.host import Host
from ui.play.review.consulting import Coach
from ui.play.review.tips import Tip
from ui.screen import Context

_BATCH = 4  # positions in a question
_FIRST_PASS = 0.7  # its share of the progress bar; the closer looks have the rest


class Analysis:
    """Estimates each player's chances after every move, and finds the match's tips.

    A quick pass judges every decision. Then the worst and the best are checked and explained.
    The first mistake is dealt with at once, so that there is soon something to look at.
    """

    def __init__(
        self, host: Host, history: History, reader: int | None, judged: Container[int]
    ) -> None:
        """The chances are as `reader` could see them; a `judged` ply, as its own player could."""
        self._host, self._coach = host, Coach(host, history.game.id, self._pause)
        self._history = history
        self._reader = reader
        self._judged = judged
        self.on_change: Callable[[], None] = lambda: None  # set by the screen that shows it
        self._shortlist = Shortlist()
        self._tips: dict[int, Tip] = {}  # by ply, with some that have since been outdone
        self._looks = 0
        self.chances: list[list[float]] = []  # by ply, then by seat
        self.running = self.is_done = False

    @property
    def share_done(self) -> float:
        looks = self._looks / (self._looks + 3)  # how many it will take is not known
        first_pass = len(self.chances) / (self._history.ply + 1)
        return 1 if self.is_done else first_pass * (_FIRST_PASS + (1 - _FIRST_PASS) * looks)

    @property
    def tips(self) -> list[Tip]:
        """Those found so far, in the order of the match."""
        return [self._tips[mark.ply] for mark in self._shortlist.marks if mark.ply in self._tips]

    def run(self) -> None:
        """Ask the next question, if there is one. Its answer leads to the one after."""
        history, start, marks = self._history, len(self.chances), self._shortlist.marks
        doubtful = self._shortlist.next_to_check()
        self.running = True
        if mark := next((mark for mark in marks if mark.ply not in self._tips), None):
            log = history.events(mark.choice.view.seat, until=mark.ply + 1)
            self._coach.explain(mark, log, self._take_tip)
        elif doubtful and (start > history.ply or (doubtful.is_mistake and not self._looks)):
            self._coach.confirm(doubtful, partial(self._take_closer_look, doubtful))
        elif start <= history.ply:
            plies = range(start, min(start + _BATCH, history.ply + 1))
            choices = [self._choice(ply) for ply in plies]
            views = [history.view_after(ply, self._reader) for ply in plies]
            positions = [*zip(views, choices, strict=True)]
            self._coach.appraise(positions, partial(self._take_verdicts, choices))
        else:
            self.running, self.is_done = False, True

    def stop(self) -> None:
        self.running = False
        self._host.drop_questions()

    def _choice(self, ply: int) -> Choice | None:
        history = self._history
        if ply not in self._judged:
            return None
        seat, played = history.moves[ply]
        return Choice(history.view_after(ply, seat), history.choices_after(ply), played)

    def _take_verdicts(
        self, choices: Sequence[Choice | None], found: Sequence[tuple[list[float], Verdict | None]]
    ) -> None:
        for choice, (chances, verdict) in zip(choices[: len(found)], found, strict=True):
            if choice and verdict:
                self._shortlist.add(Mark(len(self.chances), choice, verdict))
            self.chances.append(chances)
        self._go_on()

    def _take_closer_look(self, mark: Mark, verdict: Verdict | None) -> None:
        self._looks += 1
        self._shortlist.settle(mark, verdict)
        self._go_on()

    def _take_tip(self, tip: Tip) -> None:
        self._tips[tip.mark.ply] = tip
        self._go_on()

    def _go_on(self) -> None:
        self.run()
        self.on_change()

    def _pause(self) -> None:
        self.running = False
        self.on_change()


def analysis_of(match: Match, context: Context) -> Analysis:
    """The last review's analysis, as far as it got, if it was of this match. Else a new one."""
    history, info = history_of(match), info_of(match)
    owners, reader = info.owners_here, info.only_person_here
    judged = {
        ply for ply, (seat, _move) in enumerate(match.moves) if seat in owners or not owners
    }.difference(info.stand_in_moves or ())
    subject = info.id, info.seats, history.view_after(0, None), [*match.moves], reader, judged
    match context.last_review:
        case (reviewed, Analysis() as analysis) if reviewed == subject:
            return analysis
    analysis = Analysis(context.host, history, reader, judged)
    context.last_review = subject, analysis
    return analysis
