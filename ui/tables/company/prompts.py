"""What the actor must do, and why a tap was refused."""

from collections.abc import Sequence

from engine.errors import Problem
from engine.events import Event
from engine.games.company import events, moves
from engine.games.company.components import (
    BOAR,
    BONUSES,
    FISH,
    HAND,
    HELMETS,
    POTION,
    ROMAN,
)
from engine.games.company.game import GAME
from engine.games.company.refusals import NO_USE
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
from engine.refusal import refusal
from engine.rng import Rng
from ui.i18n import _, ngettext
from ui.tables.company import outcomes, story
from ui.tables.company.input import CONFIRMING, CompanyInput, CompanyScene
from ui.tables.company.pieces import phrases
from ui.tables.company.pieces.faces import book, face


def prompt(scene: CompanyScene) -> str:
    """What the actor must do next, or what their finished draft would do."""
    assert scene.actor is not None
    view, taps = scene.view, CompanyInput(scene)
    box, task, name = view.setup.edition, view.task, scene.players[scene.actor].name
    step = taps.step
    if step == CONFIRMING:
        return _outcome(scene)
    if taps.card and not taps.is_playable(taps.card):
        return _why_unplayable(taps.card, scene)
    if taps.card:
        return _("Tap a lit album to play {card} there.", card=face(box, taps.card).name)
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
        return _bonus_use(taps.bonus) if taps.bonus else _("Now choose the bonus to use.")
    if step == CONSOLATION:
        return _("{name}, you lost the album: take a bonus.", name=name)
    if step == ORIENT:
        return _("{name}, choose your camp on the new album.", name=name)
    if step == COST and task.owed:
        return ngettext(
            "To play {card}, tap {n} card to discard.",
            "To play {card}, tap {n} cards to discard.",
            taps.discards.missing,
            card=face(box, task.card).name,
        )
    if step == COST and any(moves.PAYS[helmet] in scene.moves for helmet in HELMETS):
        card = face(box, task.card)
        return _("To play {card}, tap a helmet. You lose its sesterces.", card=card.name)
    if step == COST:
        return _("To play {card}, tap what you pay.", card=face(box, task.card).name)
    if step == ALBUM_RULE:
        return _("The album’s rule: {text}", text=_order(scene))
    card = face(box, task.card)
    text = _("{card}: {power}", card=card.name, power=_order(scene))
    return text + " " + _("Tap a card that glows.") if taps.aiming else text


def _why_unplayable(card: str, scene: CompanyScene) -> str:
    """The engine's reason, for a side of the card's own colour if there is one: that says more."""
    view, seat = scene.view, scene.view.task.seat
    own_sides = [side for side, owner in enumerate(view.owners) if owner == seat]
    suited = filter(None, (view.setup.edition.characters[card].plays[side] for side in own_sides))
    move = next(suited, moves.play(card, own_sides[0] // 2))
    reason = explain(refusal(GAME, GAME.imagine(view, Rng(0)), seat, move), scene)
    return reason or _("That cannot be played now.")


def _order(scene: CompanyScene) -> str:
    """The text of the effect that is asked for, with the rival's name in it."""
    view = scene.view
    rival = scene.players[view.rival_of(view.task.seat, view.task.place)]
    return phrases.power(view.effect_asked(), rival.name)


def _bonus_use(bonus: str) -> str:
    return {
        POTION: _("Tap a lit character: the potion doubles its force."),
        FISH: _("Tap a lit character: the fish knocks it out."),
        BOAR: _("Tap a lit character, to revive it or to use its power again."),
    }[bonus]


def _outcome(scene: CompanyScene) -> str:
    """What confirming the draft would do. A cost to the actor comes before anything else."""
    before = scene.undrafted or scene.view
    ahead = outcomes.forecast(before, scene.draft)
    if scene.draft[-1] == moves.BONUS:
        return _bonus_outcome(ahead, scene)
    if ahead.is_costly:
        return _("Careful! If you confirm, {cost}.", cost=outcomes.cost_words(ahead, scene.players))
    if won := _album_won(ahead.events, scene):
        return won
    last = [event for event in scene.drafted if event.move == len(scene.draft)]
    if len(struck := [event for event in last if isinstance(event, events.FighterEvent)]) > 1:
        return _("That acts on {count} characters. Confirm your move.", count=len(struck))
    if entered := next((e for e in last if isinstance(e, events.CharacterPlayed)), None):
        return _entry(entered, last, scene, turn_ends=scene.view.turns > before.turns)
    told = story.brief(last[-1], before.setup.edition, scene.players) if last else ""
    return _("If you confirm: {outcome}", outcome=told) if told else _("Confirm your move.")


def _album_won(told: Sequence[Event], scene: CompanyScene) -> str:
    for won in told:
        if isinstance(won, events.AlbumWon):
            name, force = scene.players[won.seat].name, won.forces[0]
            return _("{name} reaches {force}, enough for the album!", name=name, force=force)
    return ""


def _bonus_outcome(ahead: outcomes.Forecast, scene: CompanyScene) -> str:
    """What the bonus turn commits the actor to, since its draw cannot be cancelled."""
    before = scene.undrafted or scene.view
    if ahead.is_costly:
        cost = outcomes.cost_words(ahead, scene.players)
        return _("Careful! You will have to use your bonus: {cost}.", cost=cost)
    if ahead.choices and outcomes.is_always_costly(before, scene.draft):
        return _("Careful! After your draw, every choice hurts you or helps a rival.")
    if ahead.choices or not ahead.forced:
        return _("You will draw a card, and must then use one of your bonuses.")
    told = _album_won(ahead.events, scene) or story.brief(
        ahead.events[-1], before.setup.edition, scene.players
    )
    return _("You draw a card, then have no choice. {outcome}", outcome=told)


def _entry(
    played: events.CharacterPlayed, told: Sequence[Event], scene: CompanyScene, turn_ends: bool
) -> str:
    """Ask whether to play a character, and say why its power or the album's gift is lost."""
    box = scene.view.setup.edition
    name = face(box, played.card).name
    for missed in told:
        if isinstance(missed, events.GainMissed) and missed.seat == played.seat:
            words = story.missed_words(missed)
            return _("Play {card} here? You cannot gain {what}: {reason}.", card=name, **words)
    if not (turn_ends and box.characters[played.card].power):
        return _("Play {card} here? Tap Confirm.", card=name)
    if played.card in box.albums[played.album].silenced:
        return _("Play {card} here? This album’s rule forbids the power.", card=name)
    return _("Play {card} here? Its power will do nothing now.", card=name)


def _boar_misses(word: str, rest: str, view: CompanyView) -> str:
    """Why a boar cannot repeat a power that gives a token, if that is what stops this move."""
    seat = view.task.seat
    if word not in ("repeat", BOAR, moves.BONUS) or not view.tokens[seat].boar:
        return ""
    own = [side // 2 for side, owner in enumerate(view.owners) if owner == seat]
    for place in [moves.PLACES.index(rest)] if word == "repeat" else own:
        card = view.last_visible(place)
        power = view.setup.edition.characters[card].power if card else None
        if power and (missed := view.missed_gains(power, seat, place)):
            return _("The boar cannot give {what}: {reason}.", **story.missed_words(missed[0]))
    return ""


def explain(problem: Problem, scene: CompanyScene) -> str | None:
    """Why a tap was refused, if the refusal is one of this game's."""
    word, _space, rest = str(problem.values.get("move", "")).partition(" ")
    if word == "play" and (reason := _unplayable(problem.code, *moves.read_play(rest), scene.view)):
        return reason
    if problem.code == "stopped_by_album":
        album = book(scene.view.setup.edition, str(problem.values["album"]))
        return _("{album}: {rule}", album=album.name, rule=album.rule)
    if problem.code in NO_USE and (reason := _boar_misses(word, rest, scene.view)):
        return reason
    if problem.code == "token_not_held" and word in BONUSES:
        return _("You have none of those left.")
    return {
        "bonus_has_no_use": _("There is nobody to use that bonus on."),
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
        "not_a_target": _("Not that one. Tap one that glows."),
        "two_alike_at_most": _("You can keep two of each bonus, no more."),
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
            return _("{card} is a Roman: play it where you lead the Romans.", card=card.name)
        case "wrong_camp":
            return _("{card} is a Gaul: play it where you lead the Gauls.", card=card.name)
        case "hero_already_in_play":
            return _("{card} is a hero, and is already in play.", card=card.name)
        case "condition_unmet":
            return _(
                "{card} cannot be played. {condition}", card=card.name, condition=card.condition
            )
        case "barred_by_album":
            return book(box, view.albums[place] or "").rule
    return None
