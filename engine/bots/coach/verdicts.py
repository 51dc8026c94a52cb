"""Estimates chances of winning, and judges moves from what their player knew."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from engine.bots.coach.trials import Gap, gap_between, mean, trials
from engine.bots.levels import Bot, never
from engine.game import View
from engine.games import load_tactics
from engine.rng import Rng

DEALS = 8  # imagined, to average over what is hidden
EFFORT = 0.125  # of `hard`'s work to find a better move, and as much again to check it
CLOSER_EFFORT = 0.5  # for a closer look, which only the few decisions that are shown get
LEAST_GAP = 0.02  # anything smaller is within the error of the evaluation
STANDARD_ERRORS = 2.0
BEGINNERS = 4  # who are asked for their move, to tell a good find from an obvious one
NEARLY_AS_GOOD = 0.25  # the share of a mistake's cost that a good second try may still give up


class Choice(NamedTuple):
    """A decision as its player saw it, and the move that they made."""

    view: View[Any]
    moves: Sequence[str]
    played: str


class Verdict(NamedTuple):
    """One move is clearly better than another. The move played is one of the two."""

    better: str
    worse: str
    gap: float  # in the chance of winning, from 0 to 1


class Grade(StrEnum):
    """How a second try at a mistake compares with the first, and with the coach's move."""

    BEST = "best"
    GOOD_START = "good_start"  # its first move is as good as the coach's, but a later one is not
    BETTER = "better"
    NO_BETTER = "no_better"
    WORSE = "worse"


class SecondTry(NamedTuple):
    """A second try's grade, and the two moves whose comparison explains it."""

    grade: Grade
    number: int  # which of its moves is compared, from 0
    verdict: Verdict  # its gap is the mistake's, unless it is about a later move


def chances(view: View[Any], seed: int) -> list[float]:
    """Each seat's chance of winning, for a seat's view or the spectator's."""
    tactics, rng = load_tactics(view.setup.edition.game), Rng(seed, "chances")
    deals = [tactics.chances(tactics.game.imagine(view, rng)) for _ in range(DEALS)]
    return [mean(by_deal) for by_deal in zip(*deals, strict=True)]


def judge(choice: Choice, seed: int, should_stop: Callable[[], bool] = never) -> Verdict | None:
    """A quick verdict on a move, or None if it was neither a mistake nor a good find.

    A mistake is clearly worse than `hard`'s move. A good find is at least as good as that, and
    clearly better than what most beginners would play.
    """
    view, moves, played = choice
    if len(moves) == 1:
        return None

    def gap_of(better: str, worse: str) -> Gap:
        # In fresh states, since `hard` picked its move partly for its luck in others.
        tried = trials(view, (better, worse), seed, should_stop, EFFORT)
        return gap_between(*tried)

    favourite = Bot(view.setup.edition.game, "hard", seed, should_stop, EFFORT).choose(view, moves)
    if favourite != played and (gap := gap_of(favourite, played)).size > 0:
        return _if_clear(favourite, played, gap)
    tempting = _tempting_move(choice, seed)
    return None if tempting is None else _if_clear(played, tempting, gap_of(played, tempting))


def confirm(
    choice: Choice, verdict: Verdict, seed: int, should_stop: Callable[[], bool] = never
) -> Verdict | None:
    """The verdict with its gap measured again, more closely. None if it no longer holds."""
    tried = _closer_look(choice, (verdict.better, verdict.worse), seed, should_stop)
    return _if_clear(verdict.better, verdict.worse, gap_between(*tried))


def judge_second_try(
    choices: Sequence[Choice],
    mistake: Verdict,
    seed: int,
    should_stop: Callable[[], bool] = never,
) -> SecondTry:
    """Judge moves made in one go, the first of them at a decision that was marked as a mistake."""
    first, gap = choices[0], mistake.gap
    grade = _grade(first, mistake, seed, should_stop)
    if grade != Grade.BEST:
        return SecondTry(grade, 0, mistake._replace(worse=first.played))
    for number, later in enumerate(choices[1:], 1):
        quick = judge(later, seed, should_stop)
        if quick and quick.worse == later.played:
            slip = confirm(later, quick, seed, should_stop)
            if slip and slip.gap > NEARLY_AS_GOOD * gap:
                return SecondTry(Grade.GOOD_START, number, slip)
    return SecondTry(grade, 0, mistake._replace(better=first.played))


def _grade(choice: Choice, mistake: Verdict, seed: int, should_stop: Callable[[], bool]) -> Grade:
    if choice.played == mistake.better:
        return Grade.BEST
    if choice.played == mistake.worse:
        return Grade.NO_BETTER
    compared = choice.played, mistake.better, mistake.worse
    new, best, old = _closer_look(choice, compared, seed, should_stop)
    if _is_clear(gap_between(old, new)):
        return Grade.WORSE
    if not _is_clear(gap_between(new, old)):
        return Grade.NO_BETTER
    short = gap_between(best, new)
    falls_short = _is_clear(short) and short.size > NEARLY_AS_GOOD * mistake.gap
    return Grade.BETTER if falls_short else Grade.BEST


def _closer_look(
    choice: Choice, compared: Sequence[str], seed: int, should_stop: Callable[[], bool]
) -> list[list[float]]:
    effort = CLOSER_EFFORT * len(compared) / 2
    return trials(choice.view, compared, seed, should_stop, effort)


def _tempting_move(choice: Choice, seed: int) -> str | None:
    """The best-rated move that beginners play instead. None if half of them find the one played."""
    view, moves, played = choice
    game = view.setup.edition.game
    picks = [Bot(game, "easy", seed + n).choose(view, moves) for n in range(BEGINNERS)]
    if 2 * picks.count(played) >= BEGINNERS:
        return None
    tactics = load_tactics(game)
    ratings = dict(zip(moves, tactics.ratings(tactics.canonical_view(view), moves), strict=True))
    return max((pick for pick in picks if pick != played), key=ratings.__getitem__)


def _is_clear(gap: Gap) -> bool:
    return gap.size > max(LEAST_GAP, STANDARD_ERRORS * gap.error)


def _if_clear(better: str, worse: str, gap: Gap) -> Verdict | None:
    return Verdict(better, worse, gap.size) if _is_clear(gap) else None
