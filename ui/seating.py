"""The words for seats: who may play one, its colour and its name."""

from collections.abc import Sequence
from unicodedata import category, normalize

from engine.bots.levels import LEVELS
from engine.match_info import GUEST, HUMAN, REMOTE, Seat
from ui.host import Host
from ui.i18n import _, isolated

PLAYED_BY = (HUMAN, *LEVELS)


def bots_for(game: str, host: Host) -> list[str]:
    return [*LEVELS, *(add_on.name for add_on in host.add_ons if game in add_on.games)]


def played_by_choices(game: str, host: Host) -> list[str]:
    """Who can be given a seat. A page inside another cannot use the camera, so has no guests."""
    return [HUMAN, *bots_for(game, host), *([] if host.embed else [GUEST]), REMOTE]


def seating_problem(seats: Sequence[Seat]) -> str:
    """The code of the reason why these seats cannot share a match, if there is one."""
    return "far_and_live" if {GUEST, REMOTE} <= {seat.played_by for seat in seats} else ""


def played_by_label(played_by: str) -> str:
    return {
        HUMAN: _("Human"),
        REMOTE: _("Far away"),
        GUEST: _("On their own device"),
        "random": _("Random bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }.get(played_by, played_by)


def played_by_help(played_by: str) -> str:
    """A line on what it means for a seat to be played so."""
    return {
        HUMAN: _("Plays here, on this device."),
        REMOTE: _("Plays elsewhere, in their own time. You send each other links."),
        GUEST: _("Plays in the same room, on another phone or tablet."),
        "random": _("Plays any move at all. Good for little ones."),
        "easy": _("Makes mistakes. Good for a first match."),
        "normal": _("Plays well, but you can beat it."),
        "hard": _("Thinks ahead. A real challenge!"),
    }.get(played_by) or _("A bot that this site has added.")


def colour_name(colour: int) -> str:
    return (_("blue"), _("orange"), _("green"), _("purple"), _("pink"))[colour]


def shown_names(seats: Sequence[Seat], defaults: Sequence[str]) -> list[str]:
    """A different name for each seat, safe for a line. Look-alikes get their seat's number."""
    names = [
        seat.name if _look(seat.name) else default
        for seat, default in zip(seats, defaults, strict=False)
    ]
    looks = [*map(_look, names)]
    numbered = [f"{isolated(name)} ({number})" for number, name in enumerate(names, 1)]
    shown = [
        numbered[n] if looks.count(looks[n]) > 1 else isolated(name) for n, name in enumerate(names)
    ]
    # Someone may have typed the very name that a number makes.
    return shown if len({*map(_look, shown)}) == len(shown) else numbered


def _look(name: str) -> str:
    """The name without what a reader would not notice: case, spaces and invisible characters."""
    letters = normalize("NFKC", name).casefold()
    return "".join(c for c in letters if not c.isspace() and category(c) not in ("Cc", "Cf"))
