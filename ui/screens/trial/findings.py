"""A trial's results in words, for the page and for `sesterce check`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from engine.bots.trial import Result
from ui.i18n import _, ngettext
from ui.tables import load_table

# So few matches show only what is glaring, and chance alone must not raise a warning.
_ODD_LENGTH = 2  # times longer, or shorter, than with the standard box
_CAMP_SHARE, _FEWEST_CAMP_WINS = 0.75, 20


class Finding(NamedTuple):
    words: str
    advice: str = ""  # if something looks wrong


def findings(game: str, results: Sequence[Result]) -> list[Finding]:
    """Whether the matches ended, how long they took, and how even they were."""
    own = [result for result in results if not result.is_standard]
    ended, table = [result for result in own if result.winners], load_table(game)
    found = [*_endings(own), *_lengths(ended, [r for r in results if r.winners])]
    camps = Counter(camp for result in own for camp in result.camps)
    if words := table.tell_camps(camps):
        found.append(Finding(words, _camps_advice(camps)))
    if ended and table.asks_first_player:
        found.append(_first_player(ended))
    return found


def _endings(own: Sequence[Result]) -> Iterator[Finding]:
    given_up = [result for result in own if not result.winners]
    if not given_up:
        yield Finding(_("All {count} matches came to an end.", count=len(own)))
    for result in given_up:
        words = _(
            "With {players} players, a match was still not over after {turns} turns.",
            players=result.players,
            turns=result.turns,
        )
        advice = _("A match with this box may never end. Check your latest changes.")
        yield Finding(words, advice if result is given_up[-1] else "")


def _lengths(ended: Sequence[Result], all_ended: Sequence[Result]) -> Iterator[Finding]:
    for players in sorted({result.players for result in ended}):
        turns = round(mean(r.turns for r in ended if r.players == players))
        words = ngettext(
            "With {players} players, a match takes about {n} turn.",
            "With {players} players, a match takes about {n} turns.",
            turns,
            players=players,
        )
        standard = [r for r in all_ended if r.is_standard and r.players == players]
        if not standard:
            yield Finding(words)
            continue
        usual = round(mean(result.turns for result in standard))
        words += " " + _("With the standard box: {turns}.", turns=usual)
        if turns > usual * _ODD_LENGTH:
            yield Finding(words, _("That is much longer than usual."))
        elif turns < usual / _ODD_LENGTH:
            yield Finding(words, _("That is much shorter than usual."))
        else:
            yield Finding(words)


def _camps_advice(camps: Counter[str]) -> str:
    total = camps.total()
    is_uneven = total >= _FEWEST_CAMP_WINS and max(camps.values()) >= _CAMP_SHARE * total
    return _("One camp seems much stronger than the other.") if is_uneven else ""


def _first_player(ended: Sequence[Result]) -> Finding:
    wins = sum(result.winners == [0] for result in ended)
    words = _(
        "Matches won by whoever played first: {wins} of {count}.", wins=wins, count=len(ended)
    )
    # Among the fewest players alone, a clean sweep is no rare thing.
    is_sweep = wins == len(ended) and len({result.players for result in ended}) > 1
    return Finding(words, _("Playing first seems to be a big help.") if is_sweep else "")
