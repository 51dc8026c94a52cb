"""The goals of `egypt`, in words."""

from engine.games.egypt.components import Box
from engine.puzzles.draws import Hidden
from engine.puzzles.goal import Goal
from ui.i18n import _, ngettext
from ui.puzzles.words.wording import Facts, Wording
from ui.tables.egypt.pieces.faces import called
from ui.tables.scene import AnyScene


def wording(goal: Goal, rival: str, reached: int) -> Wording:
    steps = goal.values.get("steps", 0)
    trip = _("A trip is the shortest way round the walls, to the Palace and then home.")
    two_turns = _("You have this turn and the next. Your rival plays in between, with any card.")
    match goal.code:
        case "delay":
            only = ngettext("You added only {n} step.", "You added only {n} steps.", reached)
            return Wording(
                ngettext(
                    "Add {n} step to {name}’s trip this turn",
                    "Add {n} steps to {name}’s trip this turn",
                    steps,
                    name=rival,
                ),
                trip,
                only if reached > 0 else _("That did not slow {name} down.", name=rival),
            )
        case "advance":
            only = ngettext("You gained only {n} step.", "You gained only {n} steps.", reached)
            return Wording(
                ngettext(
                    "Cut {n} step off your trip this turn",
                    "Cut {n} steps off your trip this turn",
                    steps,
                ),
                trip,
                only if reached > 0 else _("Your trip is no shorter."),
            )
        case "gain":
            only = ngettext("You gained only {n} step.", "You gained only {n} steps.", reached)
            return Wording(
                ngettext(
                    "Gain {n} step on {name} this turn",
                    "Gain {n} steps on {name} this turn",
                    steps,
                    name=rival,
                ),
                _("Each step off your trip counts, and so does each step added to theirs.")
                + f" {trip}",
                only if reached > 0 else _("You gained nothing on {name}.", name=rival),
            )
        case "shut_in":
            return Wording(
                _("Shut {name} in this turn", name=rival),
                _("When your turn ends, the walls must leave {name} no way through.", name=rival),
                _("{name} still has a way through.", name=rival),
            )
        case "reach_palace":
            return Wording(_("Reach the Palace within two turns"), two_turns, _still_away(reached))
        case "reach_village":
            return Wording(_("Get home within two turns"), two_turns, _still_away(reached))
        case "stop":
            return Wording(
                _("Stop {name} from getting home next turn", name=rival),
                _("You play one turn. Then {name} plays, and may hold any card.", name=rival),
                _("{name} got home.", name=rival),
            )
    raise KeyError(goal.code)


def _still_away(steps: int) -> str:
    """Say how far the solver's pawn has still to go. A shut-in pawn has no figure."""
    if not steps:
        return _("You are shut in.")
    return ngettext("You are still {n} step away.", "You are still {n} steps away.", steps)


def facts(goal: Goal, scene: AnyScene) -> Facts | None:
    return None


def hidden_name(box: Box, hidden: Hidden) -> str:
    return _("“{card}”", card=called(box, hidden.thing))
