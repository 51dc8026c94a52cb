"""Questions to the worker, and its side of them. It is sent views, never a match."""

import json
import pickle
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from engine.edition import Edition
from engine.game import View
from ui.host import Host, Question

if TYPE_CHECKING:
    from engine.bots.coach.verdicts import Choice

LONGEST_THOUGHT = 2.5  # seconds; only a slow device gets there
_LONGEST_TRIAL_STEP = 0.5  # seconds, so that a trial that is left soon frees the worker


class Reply(NamedTuple):
    value: Any
    failure: Literal["raised", "silent"] | None = None


def ask(
    host: Host,
    game: str,
    then: Callable[[Reply], None],
    task: Callable[..., object],
    *arguments: object,
    wheels: Sequence[str] = (),
    outlives_screen: bool = False,
) -> None:
    """Have the worker call a function of this module."""
    host.ask_worker(
        Question(game, pickle.dumps((task, arguments)), wheels, outlives_screen),
        lambda text: then(Reply(None, "silent") if text is None else Reply(*json.loads(text))),
    )


def answer(asked: bytes) -> str:
    task, arguments = pickle.loads(asked)
    try:
        return json.dumps([task(*arguments)])
    except (Exception, SystemExit) as error:
        print("A bot raised", type(error).__name__)  # its text could quote a hidden card
        return json.dumps([None, "raised"])


def _clock() -> Callable[[], bool]:
    deadline = time.monotonic() + LONGEST_THOUGHT
    return lambda: time.monotonic() > deadline


# The tasks import the bots themselves, since the page has no use for them as it starts.
def choose(level: str, seed: int, view: View[Any], moves: Sequence[str]) -> str:
    from engine.bots.add_ons import make_any_bot

    bot = make_any_bot(view.setup.edition.game, level, seed, _clock())
    return bot.choose(view, moves)


def play_coach_match(*deal_and_moves: Any) -> object:
    """A few more moves of the coach's own match, which holds nothing of a player's."""
    from engine.bots.coach_match import play_further

    return play_further(*deal_and_moves)


def appraise(positions: Sequence[tuple[View[Any], "Choice | None"]]) -> list[object]:
    """For each: the chances, and the verdict on the decision taken there, if it is wanted.

    A slow device answers for the first few only, since a verdict that is cut short finds no fault.
    """
    from engine.bots.coach.verdicts import chances, judge

    is_late, found = _clock(), list[object]()
    for view, choice in positions:
        found.append((chances(view, 0), choice and judge(choice, 0, _clock())))
        if is_late():
            break
    return found


def consult(coach: Callable[..., object], *arguments: object) -> object:
    """Call a function of `engine.bots.coach`, with a time limit."""
    return coach(*arguments, should_stop=_clock())


class TrialProgress(NamedTuple):
    done: float  # from 0 to 1
    results: Sequence[Sequence[Any]]  # the fields of each `Result`
    paused: str  # to be sent back as it is: the page unpickles nothing from the worker


def advance_trial(start: Edition | str) -> TrialProgress:
    """Try an edition, or go on with a paused trial, to the end of a match at most."""
    from engine.bots.trial import Trial

    trial: Trial = pickle.loads(b64decode(start)) if isinstance(start, str) else Trial(start)
    left, deadline = trial.left, time.monotonic() + _LONGEST_TRIAL_STEP
    trial.advance(lambda: trial.left < left or time.monotonic() > deadline)
    results, paused = [*map(astuple, trial.results)], b64encode(pickle.dumps(trial)).decode()
    return TrialProgress(1 - trial.left / trial.planned, results, paused)
