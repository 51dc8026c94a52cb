"""The review's questions to the coach, who thinks in the worker and is sent only views."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from engine.bots.coach.lines import DEALS, imagine_lines, replay
from engine.bots.coach.marks import Mark
from engine.bots.coach.verdicts import Choice, Grade, Verdict, confirm, judge_second_try
from engine.drafts import preview
from engine.events import Event
from engine.games import load_game
from ui import worker_tasks
from ui.host import Host
from ui.play.review.explaining import explain, load_reasons
from ui.play.review.tips import Tip

SEED = 0  # so that all that the coach says follows from the player's view alone


class Coach:
    """Each method gives its answer to `then`. If the worker fails, `on_failure` is called."""

    def __init__(self, host: Host, game: str, on_failure: Callable[[], None]) -> None:
        self._host, self._game, self._on_failure = host, game, on_failure

    def _ask(
        self, then: Callable[[Any], None], task: Callable[..., object], *given: object
    ) -> None:
        def receive(reply: worker_tasks.Reply) -> None:
            if reply.failure:
                self._on_failure()
            else:
                then(reply.value)

        worker_tasks.ask(self._host, self._game, receive, task, *given)

    def appraise(
        self,
        positions: Sequence[tuple[Any, Choice | None]],
        then: Callable[[list[tuple[list[float], Verdict | None]]], None],
    ) -> None:
        """For the first view or more, the chances, and a quick verdict on its choice."""

        def receive(found: Any) -> None:
            then([(chances, verdict and Verdict(*verdict)) for chances, verdict in found])

        self._ask(receive, worker_tasks.appraise, positions)

    def confirm(self, mark: Mark, then: Callable[[Verdict | None], None]) -> None:
        question = confirm, mark.choice, mark.verdict, SEED
        self._ask(lambda found: then(found and Verdict(*found)), worker_tasks.consult, *question)

    def explain(self, mark: Mark, log: Sequence[Event], then: Callable[[Tip], None]) -> None:
        """Make a tip of a mark. A slow device takes several questions to imagine all its lines."""
        view, compared = mark.choice.view, (mark.verdict.better, mark.verdict.worse)
        own_turns, deals = load_reasons(self._game).own_turns, list[Any]()

        def receive(more: Sequence[Any]) -> None:
            deals.extend(more)
            if len(deals) < DEALS:
                question = imagine_lines, view, compared, own_turns, len(deals)
                self._ask(receive, worker_tasks.consult, *question)
            else:
                then(Tip(mark, log, explain(*replay(view, deals, mark.ply))))

        receive([])

    def judge_second_try(
        self, tip: Tip, moves: Sequence[str], then: Callable[[Grade, Tip], None]
    ) -> None:
        """Grade the moves that a player now makes at a mistake, and explain the grade."""
        ply, first, mistake = tip.mark
        before = [preview(load_game(self._game), first.view, moves[:n]) for n in range(len(moves))]
        choices = [
            Choice(seen.view, seen.next_moves, move)
            for seen, move in zip(before, moves, strict=True)
        ]

        def receive(found: Any) -> None:
            grade, number, verdict = found
            mark = Mark(ply + number, choices[number], Verdict(*verdict))
            drafted = [event.seen_by(tip.seat, ply + event.move) for event in before[number].events]
            self.explain(
                mark,
                [*tip.log, *drafted],
                lambda tried: then(Grade(grade), replace(tried, is_second_try=True)),
            )

        self._ask(receive, worker_tasks.consult, judge_second_try, choices, mistake, SEED)
