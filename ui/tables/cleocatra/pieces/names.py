"""The names of the tiles, the actions and the abilities, and a Rescue's sum in words."""

from engine.edition import PLAIN
from engine.games.cleocatra.components import BASTET, CLEOCATRA, MAFDAT, MUT, PRINCESS, Box
from engine.games.cleocatra.moves import DISPATCH, DRAW, HERD, RESCUE, SEARCH, SWAP, TEAM
from engine.games.cleocatra.scoring import Count
from ui.i18n import _, local, ngettext
from ui.notes import with_note

ABILITY_GLYPHS = {
    BASTET: "swap",
    MAFDAT: "search",
    MUT: "stay",
    CLEOCATRA: "plus-one",
    PRINCESS: "inspect",
    PLAIN: None,
}
HUES = ("blue", "orange", "green", "purple", "pink", "red", "yellow", "white", "grey", "brown")


def hue(box: Box, colour: str) -> str:
    """The hue that a colour is drawn in. An unknown one borrows a hue that is left free."""
    if colour in HUES or colour not in box.abilities:
        return colour
    unknown = [other for other in box.abilities if other not in HUES]
    return [free for free in HUES if free not in box.abilities][unknown.index(colour)]


def tile_name(box: Box, colour: str) -> str:
    return local(next(known.name for known in box.colours if known.id == colour))


def goal_words(box: Box) -> str:
    return _("Once someone has {goal} points, the round is played to its end.", goal=box.goal)


def places_words() -> str:
    return _(
        "A place is named by a letter and a number. It touches the letters before and after it in"
        " its own row, and its own letter in one of the next rows."
    )


def action_words(verb: str) -> tuple[str, str]:
    """An action's name, and what it does in two or three words."""
    return {
        DRAW: (_("Expedition"), _("draw a tile")),
        SEARCH: (_("Search"), _("move a tile")),
        SWAP: (_("Swap"), _("with Bastet")),
        DISPATCH: (_("Dispatch"), _("to the new tile")),
        TEAM: (_("Team up"), _("next to mine")),
        HERD: (_("Herd"), _("take a step")),
        RESCUE: (_("Rescue"), _("score points")),
    }[verb]


def tile_words(box: Box, colour: str, advanced: bool) -> str:
    """A tile's ability, under the advanced rules, and its note."""
    tile = next(known for known in box.colours if known.id == colour)
    return with_note(ability_words(tile.ability) if advanced else "", tile.note)


def ability_words(ability: str) -> str:
    return {
        PLAIN: "",
        BASTET: _("Bastet: a rescuer here may swap places with a rival’s."),
        MAFDAT: _("Mafdat: this tile can move with pieces on it."),
        MUT: _("Mut: a rescuer who scores here stays."),
        CLEOCATRA: _("Cleocatra: +1 to score here, and a bonus action for the lowest score."),
        PRINCESS: _("Princess: score here to place two inspectors where you like."),
    }[ability]


def points_words(points: int) -> str:
    return ngettext("{n} point", "{n} points", points).replace(" ", "\u00a0")


def rescue_sum(count: Count) -> str:
    """As in "2 different cats + 1 assistant = 3 points"."""
    terms = [ngettext("{n} cat", "{n} different cats", len(count.tiles))]
    if count.assistants:
        terms.append(ngettext("{n} assistant", "{n} assistants", len(count.assistants)))
    if count.extra:
        terms.append(_("1 for Cleocatra"))
    unbroken = (term.replace(" ", "\u00a0", 1) for term in terms)
    return " + ".join(unbroken) + " = " + points_words(count.points)
