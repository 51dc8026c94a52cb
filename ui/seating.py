"""The words for seats: who may play one, and its name."""

from collections.abc import Sequence
from typing import Protocol
from unicodedata import category, normalize

from engine.bots.levels import LEVELS
from engine.bots.rivals import RIVALS
from engine.match_info import GUEST, HUMAN, REMOTE, Seat
from ui.cast.rivals import RIVAL_OF, character_of
from ui.host import Host
from ui.i18n import _, isolated


def bots_on_offer(game: str, host: Host) -> list[str]:
    """The bots that the page lets one choose: the rivals from the weakest up, then any add-ons."""
    return [*RIVALS, *(add_on.name for add_on in host.add_ons if game in add_on.games)]


def bots_for(game: str, host: Host) -> list[str]:
    """Every bot that can play here. Addresses and saves may also name the plain levels."""
    return [*bots_on_offer(game, host), *LEVELS]


def people_on_offer(host: Host) -> list[str]:
    """The ways for a person to play. A page inside another has no camera, and so no guests."""
    return [HUMAN, *([] if host.embed else [GUEST]), REMOTE]


def played_by_choices(game: str, host: Host) -> list[str]:
    """Whoever can be given a seat."""
    return [*people_on_offer(host), *bots_for(game, host)]


def stand_ins_for(seat: Seat, game: str, host: Host) -> list[str]:
    """The bots that could play a person's seat, with the one that plays it now."""
    return [
        *dict.fromkeys([*bots_on_offer(game, host), *([seat.played_by] if seat.is_bot else [])])
    ]


def another_rival(seats: Sequence[Seat]) -> str:
    """A rival to add to a table: the next one above those seated, or else the best one left."""
    seated = [RIVALS.index(seat.played_by) for seat in seats if seat.played_by in RIVALS]
    wanted = max(seated, default=0) + 1
    free = (place for place in range(len(RIVALS)) if place not in seated)
    return RIVALS[min(free, key=lambda place: (place < wanted, abs(place - wanted)))]


def seating_problem(seats: Sequence[Seat]) -> str:
    """The code of the reason why these seats cannot share a match, if there is one."""
    return "far_and_live" if {GUEST, REMOTE} <= {seat.played_by for seat in seats} else ""


def played_by_label(played_by: str) -> str:
    """Who plays a seat, in words that stand alone, as in a list."""
    if played_by in RIVAL_OF:
        name, number = RIVAL_OF[played_by].name, RIVALS.index(played_by) + 1
        return _("{name}, level {number}", name=name, number=number)
    return {
        HUMAN: _("Human"),
        REMOTE: _("Far away"),
        GUEST: _("On their own device"),
        "random": _("Random bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }.get(played_by, played_by)


def level_label(played_by: str) -> str:
    """Who plays a seat, in words to go beside a name that says which rival it is."""
    if played_by in RIVAL_OF:
        return _("Level {number}", number=RIVALS.index(played_by) + 1)
    return played_by_label(played_by)


def played_by_help(played_by: str) -> str:
    """A line on what it means for a seat to be played so."""
    if played_by in RIVAL_OF:
        return character_of(RIVAL_OF[played_by].name)
    return {
        HUMAN: _("Plays here, on this device."),
        REMOTE: _("Plays elsewhere, in their own time. You send each other links."),
        GUEST: _("Plays in the same room, on another phone or tablet."),
        "random": _("Plays any move at all. Good for little ones."),
        "easy": _("Makes mistakes. Good for a first match."),
        "normal": _("Plays well, but you can beat it."),
        "hard": _("Thinks ahead. A real challenge!"),
    }.get(played_by) or _("A bot that this site has added.")


class Named(Protocol):
    name: str


def player_name(profile: Named) -> str:
    """A remembered player's name, safe for a line."""
    return isolated(profile.name) or _("Me")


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
