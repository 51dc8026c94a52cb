"""The goals of `cleocatra`, in words."""

from engine.games.cleocatra.components import Box
from engine.puzzles.draws import Hidden
from engine.puzzles.goal import Goal
from ui.i18n import _, ngettext
from ui.puzzles.words.wording import Facts, Wording
from ui.tables.cleocatra.pieces.names import tile_name
from ui.tables.scene import AnyScene


def wording(goal: Goal, rival: str, reached: int) -> Wording:
    points = goal.values.get("points", 0)
    scored = (
        ngettext("You scored only {n} point.", "You scored only {n} points.", reached)
        if reached
        else _("You scored nothing.")
    )
    match goal.code:
        case "score":
            return Wording(
                ngettext("Score {n} point this turn", "Score {n} points this turn", points),
                _("Only a Rescue scores. More points are fine too."),
                scored,
            )
        case "score_in_two":
            return Wording(
                ngettext("Score {n} point in two turns", "Score {n} points in two turns", points),
                _("This turn and your next add up. Your rival plays in between."),
                scored,
            )
        case "block":
            at_most = ngettext(
                "Let {name} score {n} point at most",
                "Let {name} score {n} points at most",
                points,
                name=rival,
            )
            return Wording(
                at_most if points else _("Stop {name} from scoring", name=rival),
                _("You play one turn. Then {name} plays, and does their best.", name=rival),
                ngettext(
                    "{name} scored {n} point.", "{name} scored {n} points.", reached, name=rival
                ),
            )
        case "win_match":
            return Wording(
                _("Win the match in this round"),
                _("One rival still plays after you. A tie is not enough."),
                _why_no_win(reached),
            )
    raise KeyError(goal.code)


def _why_no_win(lead: int) -> str:
    if lead > 0:
        return _("You are ahead, but the match is not over.")
    if lead == 0:
        return _("It is a tie, and that is not enough.")
    return ngettext(
        "You ended the round {n} point behind.", "You ended the round {n} points behind.", -lead
    )


def facts(goal: Goal, scene: AnyScene) -> Facts | None:
    return None


def hidden_name(box: Box, hidden: Hidden) -> str:
    return _("the {tile}", tile=tile_name(box, hidden.thing))
