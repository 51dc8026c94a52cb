"""What each card and Papyrus shows, and says of itself."""

from typing import NamedTuple

from engine.edition import PLAIN
from engine.games.egypt.components import (
    GO,
    LIFT,
    PLAIN_EFFECT,
    PUSH,
    SHIFT_LIMIT,
    SLIDE,
    SPY,
    SWING,
    TRADE,
    Box,
    Card,
    Papyrus,
)
from engine.games.egypt.mechanics.board import PILUM, SABRE
from ui.i18n import _, local, ngettext
from ui.notes import with_note

# The drawings of figures.svg. They go by what a card does, so an owner's cards have them too.
_BY_POWER = {SABRE: "ship", PILUM: "patrol", LIFT: "flask", PLAIN: "camel"}
_BY_EFFECT = {
    GO: "wind",
    PUSH: "whirlwind",
    SLIDE: "haulers",
    SWING: "plan",
    TRADE: "camel",
    SPY: "sphinx",
    PLAIN_EFFECT: "quill",
}
_FOR_ONE_STEP = {GO: "hound", PUSH: "crocodile"}
_STEPS_OF_A_CAULDRON = 6


class Face(NamedTuple):
    id: str
    name: str
    picture: str
    steps: int
    power: str  # a card's; none for a Papyrus
    text: str


def face(box: Box, source: str) -> Face:
    if card := box.cards.get(source):
        text = with_note(_uses(card), card.note)
        is_strong = card.power == LIFT and card.steps >= _STEPS_OF_A_CAULDRON
        picture = "cauldron" if is_strong else _BY_POWER[card.power]
        return Face(source, local(card.name), picture, card.steps, card.power, text)
    papyrus = box.papyri[source]
    picture = (_FOR_ONE_STEP if papyrus.steps == 1 else _BY_EFFECT)[papyrus.effect]
    text = with_note(_directions(papyrus), papyrus.note)
    return Face(source, local(papyrus.name), picture, papyrus.steps, "", text)


def called(box: Box, source: str) -> str:
    """The name of a card or a Papyrus. Two cards may share one, so a card's has its steps."""
    card = box.cards.get(source)
    return f"{local(card.name)} {card.steps}" if card else local(box.papyri[source].name)


def _uses(card: Card) -> str:
    if card.power == PLAIN:
        return ngettext("Move {n} step", "Move {n} steps", card.steps) + "."
    return ngettext(
        "Move {n} step, or {power}.",
        "Move {n} steps, or {power}.",
        card.steps,
        power=power_words(card.power),
    )


def power_words(power: str) -> str:
    if power == LIFT:
        return _("lift a wall")
    return _("block with a sabre") if power == SABRE else _("block with a pilum")


def wall_words(kind: str) -> str:
    return _("a sabre") if kind == SABRE else _("a pilum")


def walls_count(kinds: tuple[str, ...]) -> str:
    sabres = ngettext("{n} sabre", "{n} sabres", kinds.count(SABRE))
    return f"{sabres}, {ngettext('{n} pilum', '{n} pilums', kinds.count(PILUM))}"


def _directions(papyrus: Papyrus) -> str:
    steps = papyrus.steps
    if papyrus.effect == GO:
        return ngettext("Move {n} extra step.", "Move {n} extra steps.", steps)
    if papyrus.effect == PUSH:
        return ngettext("Push a rival’s pawn {n} step.", "Push a rival’s pawn {n} steps.", steps)
    return {
        SLIDE: _(
            "Slide a wall one square. Nobody may gain or lose more than {n} steps.", n=SHIFT_LIMIT
        ),
        SWING: _(
            "Turn a wall like a door. Nobody may gain or lose more than {n} steps.", n=SHIFT_LIMIT
        ),
        TRADE: _("Swap a card for a new one."),
        SPY: _("See a rival’s cards."),
        PLAIN_EFFECT: "",
    }[papyrus.effect]
