"""`sesterce check`: an edition's summary and how it plays, or its mistakes."""

from collections.abc import Iterable
from pathlib import Path
from unicodedata import category

from engine.bots.trial import Trial
from engine.edition import Edition
from engine.errors import BadEdition
from engine.formats.edition_files import MAX_BYTES, load_edition
from ui.i18n import ngettext
from ui.screens.editions.mistakes import mistakes
from ui.screens.editions.summary import summarise
from ui.screens.trial.findings import findings


def edition_in(file: Path) -> Edition:
    with file.open("rb") as opened:
        return load_edition(opened.read(MAX_BYTES + 1))


def summary_of(edition: Edition) -> str:
    summary = summarise(edition)
    lines = [f"“{edition.name}” is a playable edition of {edition.game}."]
    for words, differences in summary.lines:
        lines += [f"  {words}", *(f"    {difference}" for difference in differences)]
    return _printable([*lines, *summary.remarks])


def trial_of(edition: Edition) -> str:
    """Play a few matches between bots, and tell how they went."""
    trial = Trial(edition)
    trial.advance()
    lines = ["A few matches between bots, for a rough idea:"]
    for words, advice in findings(edition.game, trial.results):
        lines += [f"  {words}", *([f"    Advice: {advice}"] if advice else [])]
    return _printable(lines)


def mistakes_in(file: Path, error: BadEdition) -> str:
    found = mistakes(error.problems)
    count = ngettext("{n} mistake", "{n} mistakes", len(found))
    told = [f"  {place}: {words}" if place else f"  {words}" for place, words in found]
    return _printable([f"sesterce: {file} has {count}", *told])


def _printable(lines: Iterable[str]) -> str:
    """Join lines, escaping control characters so that an edition cannot drive the terminal."""
    return "\n".join(
        "".join(ascii(sign)[1:-1] if category(sign) == "Cc" else sign for sign in line)
        for line in lines
    )
