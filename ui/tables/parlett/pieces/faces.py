"""How the cards of an edition look, and what they are called."""

from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.parlett.components import CHOICE, HIGHEST, IDEFIX, LOWEST, Box, Pirate, Roman
from ui.cast import extras
from ui.cast.portrait import Portrait
from ui.i18n import _, local, ngettext
from ui.notes import note_words

# A Roman's frame, by the least share of the box's highest value that earns it, in percent.
_FRAMES = ((70, "gold"), (55, "silver"), (30, "bronze"), (0, "wood"))
_RULE_SIGNS = {HIGHEST: "up", LOWEST: "down", CHOICE: "help", PLAIN: "close"}


class Face(NamedTuple):
    """A card of the pile."""

    id: str
    is_pirate: bool
    portrait: Portrait
    frame: str  # one of `_FRAMES`, or "pirate"
    name: str  # on the card: a Roman's own, or whom a Pirate frees
    called: str  # inside a sentence
    value: int | None  # a Roman's, or that of the Roman whom a Pirate frees
    sign: str = ""  # the glyph of a Pirate who frees by rule
    frees: str = ""
    note: str = ""


def faces(box: Box) -> dict[str, Face]:
    romans = {roman.id: _roman(roman, box) for roman in box.romans}
    return romans | {pirate.id: _pirate(pirate, box) for pirate in box.pirates}


def face(box: Box, card: str) -> Face:
    if card in box.values:
        return _roman(next(roman for roman in box.romans if roman.id == card), box)
    return _pirate(next(pirate for pirate in box.pirates if pirate.id == card), box)


def _roman(roman: Roman, box: Box) -> Face:
    share = 100 * roman.value // max(box.values.values())
    return Face(
        id=roman.id,
        is_pirate=False,
        portrait=extras.roman(roman.id, roman.value),
        frame=next(frame for least, frame in _FRAMES if share >= least),
        name=local(roman.name),
        called=f"{local(roman.called)} ({roman.value})",
        value=roman.value,
        note=note_words(roman.note),
    )


def _pirate(pirate: Pirate, box: Box) -> Face:
    by_rule = {
        HIGHEST: (_("your best"), _("the highest Roman")),
        LOWEST: (_("your weakest"), _("the lowest Roman")),
        CHOICE: (_("any Roman"), _("a chosen Roman")),
        PLAIN: (_("Harmless"), ""),
    }
    if pirate.frees in by_rule:
        name, frees = by_rule[pirate.frees]
    else:
        roman = next(roman for roman in box.romans if roman.id == pirate.frees)
        name = frees = local(roman.called)
    called = _("the Pirate who frees {roman}", roman=frees) if frees else _("the harmless Pirate")
    return Face(
        id=pirate.id,
        is_pirate=True,
        portrait=extras.pirate(box.pirates.index(pirate)),
        frame="pirate",
        name=name,
        called=called,
        value=box.values.get(pirate.frees),
        sign=_RULE_SIGNS.get(pirate.frees, ""),
        frees=frees,
        note=note_words(pirate.note),
    )


def bid_name(card: int) -> str:
    return _("Dogmatix") if card == IDEFIX else str(card)


def gaul_label(box: Box, seat: int, card: int) -> str:
    if card == IDEFIX:
        return bid_name(card)
    potions = box.gauls[seat].potions[card]
    return ngettext("{value}, with {n} potion", "{value}, with {n} potions", potions, value=card)
