"""How the cards of an edition look, and what they are called."""

from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.parlett.components import CHOICE, HIGHEST, IDEFIX, LOWEST, Box, Pirate, Roman
from ui.i18n import _, local, ngettext
from ui.notes import note_words

_EMBLEMS = {
    "cook": "gi-camp-cooking-pot",
    "horn_player": "gi-hunting-horn",
    "recruit": "gi-sandal",
    "sentry": "gi-spears",
    "archer": "gi-bowman",
    "legionary": "gi-roman-shield",
    "horseman": "gi-horse-head",
    "standard_bearer": "gi-eagle-emblem",
    "decurion": "gi-spartan-helmet",
    "centurion": "gi-centurion-helmet",
    "prefect": "gi-roman-toga",
    "caius_bonus": "gi-gladius",
    "general": "gi-crested-helmet",
    "caesar": "gi-caesar",
    "pirate_highest": "gi-pirate-captain",
    "pirate_lowest": "gi-pirate-hook",
    "pirate_choice": "gi-pirate-flag",
    "pirate_decurion": "gi-anchor",
    "pirate_centurion": "gi-pirate-hat",
    "pirate_general": "gi-galleon",
}
_RULE_SIGNS = {HIGHEST: "up", LOWEST: "down", CHOICE: "help", PLAIN: "close"}


class Face(NamedTuple):
    """A card of the pile."""

    id: str
    is_pirate: bool
    emblem: str
    name: str  # on the card
    called: str  # inside a sentence
    value: int | None  # a Roman's, or that of the Roman whom a Pirate frees
    sign: str = ""  # the glyph of a Pirate who frees by rule
    frees: str = ""
    note: str = ""


def faces(box: Box) -> dict[str, Face]:
    romans = {roman.id: _roman(roman) for roman in box.romans}
    return romans | {pirate.id: _pirate(pirate, box) for pirate in box.pirates}


def face(box: Box, card: str) -> Face:
    if card in box.values:
        return _roman(next(roman for roman in box.romans if roman.id == card))
    return _pirate(next(pirate for pirate in box.pirates if pirate.id == card), box)


def _roman(roman: Roman) -> Face:
    emblem = _EMBLEMS.get(roman.id, "gi-light-helm")
    called = f"{local(roman.called)} ({roman.value})"
    note = note_words(roman.note)
    return Face(roman.id, False, emblem, local(roman.name), called, roman.value, note=note)


def _pirate(pirate: Pirate, box: Box) -> Face:
    by_rule = {
        HIGHEST: (_("Highest"), _("the highest Roman")),
        LOWEST: (_("Lowest"), _("the lowest Roman")),
        CHOICE: (_("Any Roman"), _("a chosen Roman")),
        PLAIN: (_("Nobody"), ""),
    }
    if pirate.frees in by_rule:
        name, frees = by_rule[pirate.frees]
    else:
        roman = next(roman for roman in box.romans if roman.id == pirate.frees)
        name, frees = local(roman.name), local(roman.called)
    called = _("the Pirate who frees {roman}", roman=frees) if frees else _("the harmless Pirate")
    return Face(
        id=pirate.id,
        is_pirate=True,
        emblem=_EMBLEMS.get(pirate.id, "gi-pirate-skull"),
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
