"""The names of things at this table, and why a move is refused."""

from engine.edition import PLAIN
from engine.games.cleocatra.components import BASTET, CLEOCATRA, MAFDAT, MUT, PRINCESS, Box
from engine.games.cleocatra.moves import DISPATCH, DRAW, HERD, RESCUE, SEARCH, SWAP, TEAM
from ui.i18n import _, local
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
    """A colour that we do not know borrows one that the edition leaves free."""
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
    """Its ability, where that counts, and its note."""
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


def refusal_words(code: str) -> str | None:
    return {
        "tile_is_occupied": _("That tile is occupied, so it cannot be moved."),
        "tile_is_surrounded": _("That tile is surrounded, so it cannot be moved."),
        "would_split_the_pyramids": _("Moving that tile would split the pyramids in two."),
        "no_second_action": _("That would leave you no second action."),
        "inspector_present": _("An inspector is on that tile."),
        "pile_is_empty": _("The pile is empty."),
        "place_is_taken": _("A tile is there already: pick an empty place."),
        "must_touch_the_pyramids": _("There the tile would touch no other."),
        "no_rescuer_of_yours_there": _("You have no rescuer on that tile."),
        "no_rescuer_in_supply": _("All your rescuers are out. A Rescue brings some back."),
        "already_yours": _("You have a rescuer on that tile already."),
        "tile_is_full": _("That tile is full: two rescuers at most."),
        "not_beside_your_rescuer": _("That tile is not beside your rescuer."),
        "dispatch_needs_the_tile_just_laid": _(
            "A Dispatch goes to a tile that you have just laid."
        ),
        "must_pick_the_tile_to_count": _("Pick one of the lit tiles: only one of a colour counts."),
        "blocked_player_must_draw": _("You are blocked: begin with an Expedition."),
        "must_pick_an_inspector": _("No inspector is spare: pick one to move."),
        "inspector_moves_only_once": _("That inspector has just moved."),
        "inspector_cannot_go_there": _("An inspector has just left that tile."),
        "swap_needs_bastet": _("A swap needs your rescuer on a Bastet tile."),
        "no_rival_there": _("There is no rival’s rescuer to swap with there."),
        "two_of_one_player": _("One of you would end up with both places on a tile."),
    }.get(code)
