"""A first try in words: beside the coach's match, and as a line to share."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from ui.daily.days import current_run
from ui.daily.deal import OPPONENT, PLAYER
from ui.daily.tries import results_by_day
from ui.host import Host
from ui.i18n import _, ngettext, sentence
from ui.store.profiles import Profile
from ui.store.progress import CoachResult, DayResult
from ui.tables import load_cover, load_table

Standing = Literal["ahead", "level", "behind", ""]  # against the coach, once it has played


class Report(NamedTuple):
    """What the page says of a first try."""

    mine: str  # such as "won by 12 points"
    coach: str  # likewise; empty until the coach has played
    standing: Standing
    verdict: str  # the standing, in words
    result: DayResult


def _lead(scores: Sequence[int]) -> int:
    return scores[PLAYER] - scores[OPPONENT]


def standing_of(mine: DayResult, coach: CoachResult | None) -> Standing:
    """A win beats a loss; after that, the lead over the opponent decides."""
    if coach is None:
        return ""
    ours, theirs = (mine.won, _lead(mine.scores)), (coach.won, _lead(coach.scores))
    return "level" if ours == theirs else "ahead" if ours > theirs else "behind"


def _outcome(game: str, result: DayResult | CoachResult) -> str:
    if not (lead := _lead(result.scores)) and result.won:
        return _("a draw")
    gap = load_table(game).gap_words(abs(lead))
    return _("won by {gap}", gap=gap) if result.won else _("lost by {gap}", gap=gap)


def report_of(player: Profile, game: str, day: date) -> Report | None:
    """None until the player has finished that day's deal."""
    if (mine := results_by_day(player, game).get(day)) is None:
        return None
    coach = player.progress_in(game).coach.get(day.isoformat())
    standing = standing_of(mine, coach)
    verdict = {
        "ahead": _("You did better than the coach!"),
        "level": _("You did as well as the coach!"),
        "behind": _("The coach did better this time."),
    }.get(standing, "")
    outcome = _outcome(game, mine)
    if mine.helped:
        outcome = _("{outcome}, with help", outcome=outcome)
    return Report(outcome, _outcome(game, coach) if coach else "", standing, verdict, mine)


def run_words(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def shared_line(host: Host, player: Profile, game: str, day: date) -> str:
    """The first try, for a friend. It names no card, no move and no player."""
    report = report_of(player, game, day)
    assert report
    words = [
        "Sesterce",
        load_cover(game).title,
        host.day_words(day.isoformat(), "short"),
        f"{'🏆' if report.result.won else '🎲'} {sentence(report.mine)}",
    ]
    if report.standing == "ahead":
        words.append("⭐ " + _("Better than the coach"))
    if (run := current_run(results_by_day(player, game), day)) > 1:
        words.append("🔥 " + run_words(run))
    return " · ".join(words)


def shared_link(host: Host, game: str, day: date) -> str:
    """The address that gives a friend the same deal. It holds nothing of anyone's match."""
    return f"{host.site()}?game={game}&daily={day}"
