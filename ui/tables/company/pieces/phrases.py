"""The text of powers, conditions and album rules, made from the data that the engine plays."""

from typing import NamedTuple

from engine.games.company.components import (
    AIMED,
    ALL,
    ANYWHERE,
    BAN,
    BAR,
    BOTH,
    CALL,
    CARD,
    DISCARD,
    DRAW,
    EITHER,
    ELIMINATE,
    ELSEWHERE,
    EVERYONE,
    GAIN,
    HERE,
    KNOCK_OUT,
    NEED,
    ONE,
    OWN,
    PLAYED,
    PROTECT,
    REVEALED,
    REVIVE,
    RIVAL,
    SELF,
    SILENCE,
    STRENGTHEN,
    STRONGEST,
    WON,
    Effect,
    Rule,
    Selector,
)
from ui.i18n import _, listing, ngettext, sentence, signed


class _Noun(NamedTuple):
    """Whole forms, since articles and word order differ between languages."""

    one: str
    every: str
    most: str


class Gist(NamedTuple):
    """A power or a condition in a word and drawings, for a card too small for its text."""

    text: str
    emblems: tuple[str, ...] = ()
    limit: str = ""  # on its target's force
    is_aimed: bool = False  # the drawings are kinds of character, not things to gain or pay


def _noun(kind: str | None, rank: str = "") -> _Noun:
    match kind:
        case "gaul":
            return _Noun(_("a Gaul"), _("every Gaul"), _("the {rank} Gaul", rank=rank))
        case "roman":
            return _Noun(_("a Roman"), _("every Roman"), _("the {rank} Roman", rank=rank))
        case "neutral":
            return _Noun(_("a neutral"), _("every neutral"), _("the {rank} neutral", rank=rank))
        case "centurion":
            most = _("the {rank} centurion", rank=rank)
            return _Noun(_("a centurion"), _("every centurion"), most)
        case "chief":
            return _Noun(_("a chief"), _("every chief"), _("the {rank} chief", rank=rank))
        case "schemer":
            return _Noun(_("a schemer"), _("every schemer"), _("the {rank} schemer", rank=rank))
        case "hero":
            return _Noun(_("a hero"), _("every hero"), _("the {rank} hero", rank=rank))
        case "indomitable":
            most = _("the {rank} indomitable", rank=rank)
            return _Noun(_("an indomitable"), _("every indomitable"), most)
        case "legionary":
            most = _("the {rank} legionary", rank=rank)
            return _Noun(_("a legionary"), _("every legionary"), most)
        case "rebel":
            return _Noun(_("a rebel"), _("every rebel"), _("the {rank} rebel", rank=rank))
    return _Noun(_("a character"), _("every character"), _("the {rank} character", rank=rank))


def kind_name(kind: str) -> str:
    """Of a camp or a type."""
    return {
        "gaul": _("Gaul"),
        "roman": _("Roman"),
        "neutral": _("Neutral"),
        "centurion": _("Centurion"),
        "chief": _("Chief"),
        "schemer": _("Schemer"),
        "hero": _("Hero"),
        "indomitable": _("Indomitable"),
        "legionary": _("Legionary"),
        "rebel": _("Rebel"),
    }[kind]


def camp_name(colour: str) -> str:
    return _("Gauls") if colour == "gaul" else _("Romans")


def token_name(token: str) -> str:
    return {
        "potion": _("Potion"),
        "fish": _("Fish"),
        "boar": _("Boar"),
        "legionary": _("Legionary helmet"),
        "centurion": _("Centurion helmet"),
    }[token]


def bonus_gist(bonus: str) -> str:
    return {
        "potion": _("Doubles a character’s force."),
        "fish": _("Knocks a character out."),
        "boar": _("Revives, or repeats the last power."),
    }[bonus]


def thing(what: str, amount: int = 1) -> str:
    return {
        CARD: ngettext("{n} card", "{n} cards", amount),
        "potion": _("a potion"),
        "fish": _("a fish"),
        "boar": _("a boar"),
        "legionary": _("a legionary helmet"),
        "centurion": _("a centurion helmet"),
        "bonus": _("a bonus"),
        "helmet": _("a helmet"),
    }[what]


def any_of(words: list[str]) -> str:
    *rest, last = words
    return _("{others} or {last}", others=", ".join(rest), last=last) if rest else last


def _who(target: Selector, pick: str) -> str:
    rank = _("strongest") if pick == STRONGEST else _("weakest")
    form = {ONE: "one", ALL: "every"}.get(pick, "most")
    # Types are the nouns, unless they must narrow a camp or be ranked together.
    narrows = target.camp or (form == "most" and len(target.types) > 1)
    kinds = target.types if target.types and not narrows else [target.camp]
    nouns = [getattr(_noun(kind, rank), form) for kind in kinds]
    words = listing(nouns) if pick == ALL else any_of(nouns)
    if narrows and target.types:
        words += f" ({any_of([kind_name(kind).lower() for kind in target.types])})"
    if target.at_most:
        return _("{who} of {force} or less", who=words, force=target.at_most)
    return words


def _placed(target: Selector) -> str:
    who = _who(target, target.pick)
    return {
        (HERE, EITHER): _("{who} here", who=who),
        (HERE, RIVAL): _("{who} opposite", who=who),
        (HERE, OWN): _("{who} on your side", who=who),
        (ANYWHERE, EITHER): _("{who} anywhere", who=who),
        (ANYWHERE, RIVAL): _("{who} on any rival side", who=who),
        (ANYWHERE, OWN): _("{who} on either of your sides", who=who),
        (ELSEWHERE, EITHER): _("{who} on another album", who=who),
        (ELSEWHERE, RIVAL): _("{who} on a rival side elsewhere", who=who),
        (ELSEWHERE, OWN): _("{who} on your other side", who=who),
    }[target.where, target.side]


def aimed(verb: str, target: str) -> str:
    return {
        CALL: _("call {target}", target=target),
        ELIMINATE: _("eliminate {target}", target=target),
        KNOCK_OUT: _("knock out {target}", target=target),
        REVIVE: _("revive {target}", target=target),
    }[verb]


def action(effect: Effect, rival: str = "") -> str:
    """As an order to whoever acts, without its capital or full stop."""
    if effect.verb in AIMED:
        anywhere = effect.verb == CALL
        return aimed(effect.verb, _who(effect.target, ONE) if anywhere else _placed(effect.target))
    what = thing(effect.what, effect.amount)
    if effect.what == "bonus":
        what = _("a bonus of your choice")
    elif effect.what == CARD and effect.verb == DISCARD:
        what = _("{cards} at random", cards=what)
    if effect.who == SELF:
        return {
            DRAW: _("draw {what}", what=what),
            GAIN: _("gain {what}", what=what),
            DISCARD: _("discard {what}", what=what),
        }[effect.verb]
    who = {RIVAL: rival or _("your rival"), BOTH: _("each side"), EVERYONE: _("everyone")}[
        effect.who
    ]
    return {
        DRAW: _("{who} draws {what}", who=who, what=what),
        GAIN: _("{who} gains {what}", who=who, what=what),
        DISCARD: _("{who} discards {what}", who=who, what=what),
    }[effect.verb]


def power(effect: Effect | None, rival: str = "") -> str:
    return f"{sentence(action(effect, rival))}." if effect else ""


def condition(effect: Effect | None) -> str:
    if effect is None:
        return ""
    if effect.verb == NEED:
        return _("Needs {target}.", target=_placed(effect.target))
    return _("Costs {what}.", what=thing(effect.what, effect.amount))


def power_gist(effect: Effect | None) -> Gist | None:
    """What a power does, and to what kind of character."""
    if effect is None:
        return None
    if effect.verb in AIMED:
        verbs = {
            CALL: _("Call"),
            ELIMINATE: _("Eliminate"),
            KNOCK_OUT: _("K.O."),
            REVIVE: _("Revive"),
        }
        return _aimed_gist(verbs[effect.verb], effect.target)
    if (effect.who, effect.verb) == (SELF, DRAW):
        return Gist(_("Draw {count}", count=effect.amount))
    change = signed(-effect.amount if effect.verb == DISCARD else effect.amount)
    who = {SELF: "", RIVAL: _("Rival"), BOTH: _("Both"), EVERYONE: _("All")}[effect.who]
    return Gist(f"{who} {change}".strip(), (effect.what,))


def condition_gist(effect: Effect | None) -> Gist | None:
    if effect is None:
        return None
    if effect.verb == NEED:
        return _aimed_gist(_("Needs"), effect.target)
    return Gist(signed(-effect.amount), (effect.what,))


def _aimed_gist(verb: str, target: Selector) -> Gist:
    kinds = target.types or ((target.camp,) if target.camp else ())
    return Gist(verb, kinds, f"≤{target.at_most}" if target.at_most else "", is_aimed=True)


def rule(album_rule: Rule) -> str:
    moment, effect, cause = album_rule
    if moment == REVEALED:
        return _("When you reveal it, {action}.", action=action(effect))
    if moment == WON:
        return _("When you win it, {action}.", action=action(effect))
    if moment == PLAYED:
        who = _who(cause, ONE)
        return _("When you play {who} here, {action}.", who=who, action=action(effect))
    one, every = _who(effect.target, ONE), _who(effect.target, ALL)
    return {
        STRENGTHEN: _("+{amount} force for {who} here.", amount=effect.amount, who=every),
        PROTECT: _("Nothing can knock out, call or eliminate {who} here.", who=one),
        BAR: _("You cannot play {who} here.", who=one),
        SILENCE: _("You cannot use the power of {who} here.", who=one),
        BAN: _("You cannot use {what} here.", what=thing(effect.what)),
    }[effect.verb]
