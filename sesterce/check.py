"""`sesterce check`: an edition's summary, or its mistakes."""

from collections.abc import Iterable
from pathlib import Path
from unicodedata import category

from engine.errors import BadEdition
from engine.formats.edition_files import MAX_BYTES, load_edition
from ui.i18n import ngettext
from ui.screens.editions.mistakes import mistakes
from ui.screens.editions.summary import summarise


def summary_of(file: Path) -> str:
    with file.open("rb") as opened:
        edition = load_edition(opened.read(MAX_BYTES + 1))
    summary = summarise(edition)
    lines = [f"“{edition.name}” is a playable edition of {edition.game}."]
    for words, differences in summary.lines:
        lines += [f"  {words}", *(f"    {difference}" for difference in differences)]
    return _printable([*lines, *summary.remarks])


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
