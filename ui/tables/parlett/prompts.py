"""What the status line tells the player to do, and why a move is refused."""

from engine.errors import Problem
from engine.games.parlett.view import ParlettView
from ui.i18n import _
from ui.tables.parlett import story
from ui.tables.parlett.pieces.faces import face
from ui.tables.scene import Scene


def prompt(scene: Scene[ParlettView, None]) -> str:
    """What the actor must do, or what the draft would do."""
    assert scene.actor is not None
    view, box = scene.view, scene.view.setup.edition
    name = scene.players[scene.actor].name
    if scene.drafted:
        return story.tell(scene.drafted[0], box, scene.players)
    if view.peeked is not None:
        card = face(box, view.peeked).called
        return _("{name}, Dogmatix has found {card}. Who gets him?", name=name, card=card)
    assert view.prize is not None
    card = face(box, view.prize).called
    if view.idefix_barred:
        return _("{name}, bid again for {card}, without Dogmatix.", name=name, card=card)
    if face(box, view.prize).frees:
        return _("{name}, play low! The highest card gets this Pirate.", name=name)
    return _("{name}, who will catch {card}? Pick a card.", name=name, card=card)


def explain(problem: Problem) -> str | None:
    """Why a bid is refused, if the code is this game's."""
    return {
        "card_not_in_hand": _("You have used that card. Tap one that glows."),
        "idefix_cannot_face_a_pirate": _("Dogmatix cannot be played against a Pirate."),
        "idefix_cannot_join_a_second_bid": _("Dogmatix has had his chance: bid a Gaul."),
    }.get(problem.code)


def remark(about: str, scene: Scene[ParlettView, None]) -> str:
    """The answer to a tap on the pile, the bids or the face-up card."""
    view = scene.view
    if about == "pile":
        return _("The round ends when the pile is empty, or only one player has cards.")
    if about == "bids" and not view.bids_shown:
        return _("The bids turn over together, once everyone has chosen.")
    if about != "prize" or view.prize is None:
        return ""
    prize = face(view.setup.edition, view.prize)
    if prize.note:
        return prize.note
    if prize.is_pirate:
        return _("Whoever gets him loses {roman} when the round ends.", roman=prize.frees)
    return _("The highest bid takes {card}. Tap a card in your hand.", card=prize.called)
