"""The goals of `parlett`, in words."""

from engine.games.parlett.components import Box
from engine.puzzles.draws import Hidden
from engine.puzzles.goal import Goal
from ui.i18n import _, ngettext
from ui.puzzles.words.wording import Facts, Wording
from ui.tables.parlett.pieces.faces import face
from ui.tables.scene import AnyScene


def wording(goal: Goal, rival: str, reached: int) -> Wording:
    sharp = _("The others always guess your card, so look at the cards they have left.")
    match goal.code:
        case "round_points":
            return Wording(
                ngettext(
                    "End this round with {n} point or more",
                    "End this round with {n} points or more",
                    goal.values["points"],
                ),
                _("The points that you already have in this round count too.") + " " + sharp,
                _("Your score for the round is {points}.", points=str(reached).replace("-", "−")),
            )
        case "win_round":
            behind = ngettext(
                "You ended the round {n} point behind.",
                "You ended the round {n} points behind.",
                -reached,
            )
            return Wording(
                _("Make sure of winning this round"),
                _("Score more than everyone else in this round. A tie is not enough.")
                + f" {sharp}",
                behind if reached else _("It is a tie, and that is not enough."),
            )
    raise KeyError(goal.code)


def facts(goal: Goal, scene: AnyScene) -> Facts | None:
    """The cards left in the pile, which anyone can work out from those that have been caught."""
    return Facts(_("In the pile, in any order"), scene.view.unseen())


def hidden_name(box: Box, hidden: Hidden) -> str:
    return face(box, hidden.thing).called
