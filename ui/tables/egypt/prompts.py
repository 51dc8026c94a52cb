"""What the player is asked to do, and why something cannot be done."""

from engine.errors import Problem
from engine.games.egypt.components import SHIFT_LIMIT
from engine.games.egypt.mechanics.board import SABRE
from engine.games.egypt.scoring import race_of
from engine.games.egypt.state import papyri_in_play
from engine.games.egypt.view import EgyptView
from ui.i18n import _, ngettext
from ui.notes import abridged
from ui.tables.egypt.input import EgyptInput, EgyptScene
from ui.tables.egypt.outcomes import outcome_of
from ui.tables.egypt.pieces import names
from ui.tables.egypt.pieces.faces import face


def prompt(scene: EgyptScene) -> str:
    """What the actor must do next, or what the selected move would do."""
    assert scene.actor is not None
    view, selected, name = scene.view, EgyptInput(scene), scene.players[scene.actor].name
    if selected.move:
        return outcome_of(view, selected.move).words(scene.players, most=2)
    if selected.source:
        shown = face(view.setup.edition, selected.source)
        return _("{card}: {text}", card=shown.name, text=abridged(shown.text, 85))
    if view.card_played:
        return _("{name}, use a Papyrus, or end your turn.", name=name)
    if selected.papyri_shown:
        return _("{name}, choose a Papyrus. You will still play a card.", name=name)
    if race_of(view).trips[scene.actor].steps is None:
        return _("{name}, you are shut in! A potion lifts a wall. Choose a card.", name=name)
    if view.homeward[scene.actor]:
        return _("{name}, race home to the Village! Choose a card.", name=name)
    return _("{name}, head for the Palace! Choose a card.", name=name)


def remark(about: str, view: EgyptView) -> str:
    """What to say when something that cannot be played is tapped."""
    match about:
        case "pile":
            return names.pile_words(view)
        case "reserve" if papyri_in_play(view.setup):
            return f"{names.reserve_words(view)} {names.papyri_words(view)}"
        case "reserve":
            return names.reserve_words(view)
        case "papyrus":
            return _("Pass over a red square to draw a Papyrus: a small extra trick.")
        case "used":
            return refusal("one_papyrus_a_turn", view, "") or ""
    return ""


def explain(problem: Problem, scene: EgyptScene) -> str | None:
    """Why a move is refused, and that the ghost is elsewhere if it is."""
    reason = refusal(problem.code, scene.view, problem.values.get("move", ""))
    if reason and EgyptInput(scene).move:  # Confirm is live, for another place than was meant
        return _("{reason} Here is the nearest place.", reason=reason)
    return reason


def refusal(code: str, view: EgyptView, move: str) -> str | None:
    """The engine's reason for refusing a move, which may be unfinished, in words."""
    box = view.setup.edition
    source, _verb, wall = [*move.split(" "), "", ""][:3]
    card = box.cards.get(source)
    sabre = (card.power if card else dict(view.walls).get(wall)) == SABRE
    match code:
        case "out_of_reach":
            return ngettext(
                "A move is exactly {n} step.",
                "A move is exactly {n} steps.",
                face(box, source).steps,
            )
        case "wrong_ground" if sabre:
            return _("A sabre goes at sea, or along the coast.")
        case "wrong_ground":
            return _("A pilum goes on the sand, or along the coast.")
        case "none_in_reserve" if sabre:
            return _("There are no sabres left for you.")
        case "none_in_reserve":
            return _("There are no pilums left for you.")
    return {
        "wall_must_lie_between_cells": _("The whole wall must fit between squares."),
        "walls_overlap": _("Walls cannot overlap."),
        "walls_cross": _("Walls can meet, but not cross."),
        "no_way_left": _("That would leave no way between the Village and the Palace."),
        "pawn_would_be_shut_in": _("In this match, nobody may be shut in."),
        "no_wall_on_the_board": names.no_walls_words(),
        "pawn_cannot_move": _("That pawn is walled in: it cannot take a step."),
        "wall_in_the_way": _("A wall is in the way."),
        "piles_cannot_be_entered": _("Nobody crosses the island in the middle."),
        "cannot_push_into_the_goal": _("You cannot push a pawn to where it is heading."),
        "push_must_end_elsewhere": _("A pushed pawn must end in another square."),
        "no_wall_can_move": _("No wall can be shifted that way now."),
        "wall_cannot_move_so": _("That wall cannot be shifted now. Tap a yellow one."),
        "shift_changes_too_much": _(
            "Someone would gain or lose more than {n} steps.", n=SHIFT_LIMIT
        ),
        "one_papyrus_a_turn": _("You have used a Papyrus already: only one a turn."),
    }.get(code)
