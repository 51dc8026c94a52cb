"""What the actor must do, and why a tap was refused."""

from engine.errors import Problem
from engine.events import Event
from engine.games.company import moves
from engine.games.company.components import HAND, WINNING_FORCE
from engine.games.company.mechanics.vocabulary import (
    BOAR,
    BONUSES,
    FISH,
    HELMETS,
    POTION,
    RIVAL,
    ROMAN,
    Effect,
)
from engine.games.company.state import (
    ALBUM_RULE,
    CONSOLATION,
    COST,
    ORIENT,
    REFRESHING,
    TURN,
    USE_BONUS,
)
from engine.games.company.view import CompanyView
from ui.i18n import _, ngettext
from ui.tables.company import phrases, story
from ui.tables.company.composing import CONFIRMING, Composer
from ui.tables.company.faces import book, face
from ui.tables.scene import Scene


def prompt(scene: Scene[CompanyView, str]) -> str:
    assert scene.actor is not None
    view, composer = scene.view, Composer(scene)
    box, task, name = view.setup.edition, view.task, scene.players[scene.actor].name
    step = composer.step
    if step == CONFIRMING:
        return _outcome(scene)
    if composer.card:
        return _("Tap a lit album to play {card} there.", card=face(box, composer.card).name)
    if step == TURN and any(move.startswith("play") for move in scene.moves):
        if view.turns < view.setup.players:
            return _("{name}, tap a lit card. A force of 15 wins an album.", name=name)
        return _("{name}, play a lit card, use a bonus or take new cards.", name=name)
    if step == TURN:
        if moves.BONUS in scene.moves:
            return _("{name}, you can play no card. Use a bonus or take new cards.", name=name)
        return _("{name}, you can play no card. Take new cards.", name=name)
    if step == REFRESHING:
        return _("Tap any cards you want to discard. You then draw up to {hand}.", hand=HAND)
    if step == USE_BONUS:
        return bonus_use(composer.bonus) if composer.bonus else _("Now choose the bonus to use.")
    if step == CONSOLATION:
        return _("{name}, you lost the album: take a bonus.", name=name)
    if step == ORIENT:
        return _("{name}, choose your camp on the new album.", name=name)
    if step == COST and task.owed:
        return ngettext(
            "To play {card}, tap {n} card to discard.",
            "To play {card}, tap {n} cards to discard.",
            composer.discards.missing,
            card=face(box, task.card).name,
        )
    if step == COST and any(moves.PAYS[helmet] in scene.moves for helmet in HELMETS):
        card = face(box, task.card)
        return _("To play {card}, tap a helmet. You lose its sesterces.", card=card.name)
    if step == COST:
        return _("To play {card}, tap what you pay.", card=face(box, task.card).name)
    if step == ALBUM_RULE:
        effect = box.albums[view.albums[task.place] or ""].rule.effect
        return _("The album’s rule: {text}", text=_order(effect, scene))
    card = face(box, task.card)
    text = _(
        "{card}: {power}", card=card.name, power=_order(box.characters[task.card].power, scene)
    )
    return text + " " + _("Tap a lit target.") if composer.aiming else text


def _order(effect: Effect | None, scene: Scene[CompanyView, str]) -> str:
    """The effect's text, with the rival's name in it."""
    if effect is None or effect.who != RIVAL:
        return phrases.power(effect)
    task = scene.view.task
    (rival,) = {*scene.view.owners[2 * task.place : 2 * task.place + 2]} - {task.seat}
    return phrases.power(effect, scene.players[rival].name)


def bonus_use(bonus: str) -> str:
    return {
        POTION: _("Tap a lit character: the potion doubles its force."),
        FISH: _("Tap a lit character: the fish knocks it out."),
        BOAR: _("Tap a lit character, to revive it or to use its power again."),
    }[bonus]


def _outcome(scene: Scene[CompanyView, str]) -> str:
    view, before = scene.view, scene.undrafted or scene.view
    if scene.draft[-1] == moves.BONUS:
        return _("You will draw a card, and must then use one of your bonuses.")
    last = [event for event in scene.drafted if event.move == len(scene.draft)]
    told = story.brief(last[-1], view.setup.edition, scene.players) if last else ""
    if before.acting and (best := max(view.forces)) >= WINNING_FORCE:
        winner = scene.players[view.owners[view.forces.index(best)]].name
        return _("{name} reaches {force}, enough for the album!", name=winner, force=best)
    if len(struck := [event for event in last if "owner" in event.values]) > 1:
        return _("That acts on {count} characters. Confirm your move.", count=len(struck))
    if entered := next((event for event in last if event.code == "character_played"), None):
        return _entry(entered, view, turn_ends=view.turns > before.turns)
    return _("If you confirm: {outcome}", outcome=told) if told else _("Confirm your move.")


def _entry(played: Event, view: CompanyView, turn_ends: bool) -> str:
    """A turn that ends as its character enters has passed over any power."""
    box, card = view.setup.edition, played.values["card"]
    name = face(box, card).name
    if not (turn_ends and box.characters[card].power):
        return _("Play {card} here? Tap Confirm.", card=name)
    if card in box.albums[played.values["album"]].silenced:
        return _("Play {card} here? This album’s rule forbids the power.", card=name)
    return _("Play {card} here? The power has nothing to act on.", card=name)


def explain(problem: Problem, scene: Scene[CompanyView, str]) -> str | None:
    word, _space, rest = str(problem.values.get("move", "")).partition(" ")
    if word == "play" and (reason := _unplayable(problem.code, *moves.read_play(rest), scene.view)):
        return reason
    if problem.code == "stopped_by_album":
        album = book(scene.view.setup.edition, str(problem.values["album"]))
        return _("{album}: {rule}", album=album.name, rule=album.rule)
    if problem.code == "token_not_held" and word in BONUSES:
        return _("You have none of those left.")
    return {
        "bonus_has_no_use": _("That bonus has nobody to act on now."),
        "rival_lacks_that_bonus": _("Your rival has none of those."),
        "already_on_your_side": _("That character is already on your side of this album."),
        "album_out_of_reach": _("That album is not one of your two."),
        "no_bonus_held": _("You have no bonus left."),
        "no_bonus_has_a_use": _(
            "None of your bonuses has a use yet: they act on characters in play."
        ),
        "token_not_held": _("There is none of those to take or to give."),
        "banned_by_album": _("This album’s rule forbids that bonus."),
        "already_has_a_potion": _("That character already has a potion."),
        "protected_by_potion": _("A potion protects that character."),
        "protected_by_album": _("This album’s rule protects that character."),
        "hero_already_in_play": _("That hero is already visible on the table."),
        "character_is_knocked_out": _("That character is knocked out."),
        "character_is_not_knocked_out": _("That character is not knocked out."),
        "power_has_no_target": _("That character has no power that can act now."),
        "not_a_target": _("That one is not a target. Tap one that is lit."),
        "two_alike_at_most": _("Nobody may hold more than two like bonuses."),
        "stock_is_empty": _("The stock has none left."),
        "discards_go_in_alphabetical_order": _("You have already chosen to keep that card."),
    }.get(problem.code)


def _unplayable(code: str, card_id: str, place: int, view: CompanyView) -> str | None:
    box = view.setup.edition
    if card_id not in box.characters:
        return None
    card = face(box, card_id)
    match code:
        case "wrong_camp" if card.camp == ROMAN:
            return _("Wrong camp: {card} goes only where you have the Romans.", card=card.name)
        case "wrong_camp":
            return _("Wrong camp: {card} goes only where you have the Gauls.", card=card.name)
        case "hero_already_in_play":
            return _("{card} is a hero, and is already in play.", card=card.name)
        case "condition_unmet":
            return _(
                "{card} cannot be played. {condition}", card=card.name, condition=card.condition
            )
        case "barred_by_album":
            return book(box, view.albums[place] or "").rule
    return None
