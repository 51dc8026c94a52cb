"""The goals of `company`, in words."""

from engine.games.company.components import Box
from engine.puzzles.draws import Hidden
from engine.puzzles.goal import Goal
from ui.i18n import _, ngettext
from ui.puzzles.words.wording import Facts, Wording
from ui.tables.company.pieces.faces import book
from ui.tables.scene import AnyScene


def wording(goal: Goal, rival: str, reached: int) -> Wording:
    means = _("You may use a card, its power and your bonuses.")
    match goal.code:
        case "win_albums":
            albums = goal.values["albums"]
            several = _("Win {count} albums this turn", count=albums)
            only = ngettext("You won only {n} album.", "You won only {n} albums.", reached)
            return Wording(
                several if albums > 1 else _("Win an album this turn"),
                _("A force of 15 wins an album.") + " " + means,
                only if reached else _("Your turn ended with no album won."),
            )
        case "gain_sesterces":
            only = ngettext(
                "You gained only {n} sesterce.", "You gained only {n} sesterces.", reached
            )
            return Wording(
                ngettext(
                    "Gain {n} sesterce this turn",
                    "Gain {n} sesterces this turn",
                    goal.values["sesterces"],
                ),
                _("Any sesterces that you spend are taken off.") + " " + means,
                only if reached > 0 else _("Your turn ended with no sesterce gained."),
            )
        case "win_match":
            return Wording(
                _("Win the match this turn"),
                _("Reach the sesterces that end the match, and be the richest.") + " " + means,
                ngettext(
                    "You have {n} sesterce, and that does not win the match.",
                    "You have {n} sesterces, and that does not win the match.",
                    reached,
                ),
            )
        case "defend":
            return Wording(
                _("Stop {name} from winning an album", name=rival),
                _("You play one turn. Then {name} plays, and does their best.", name=rival),
                _("{name} won an album.", name=rival),
            )
    raise KeyError(goal.code)


def facts(goal: Goal, scene: AnyScene) -> Facts | None:
    """The hand of a rival who is about to play, all of which everyone has seen."""
    rival = goal.values.get("rival")
    if rival is None or not scene.view.known[rival]:
        return None
    return Facts(_("What {name} holds", name=scene.players[rival].name), scene.view.known[rival])


def hidden_name(box: Box, hidden: Hidden) -> str:
    return _("“{album}”", album=book(box, hidden.thing).name)
