"""The words from which an edition puts its powers, conditions and album rules together."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from engine.edition import Section

GAUL, ROMAN, NEUTRAL = CAMPS = ("gaul", "roman", "neutral")
COLOURS = (GAUL, ROMAN)  # of an album's sides, and of the cards' backs
TYPES = ("centurion", "chief", "schemer", "hero", "indomitable", "legionary", "rebel")

POTION, FISH, BOAR = BONUSES = ("potion", "fish", "boar")
LEGIONARY, CENTURION = HELMETS = ("legionary", "centurion")  # named after those who wear them
TOKENS = (*BONUSES, *HELMETS)
CARD, ANY_BONUS, ANY_HELMET = "card", "bonus", "helmet"
KINDS_OF = {ANY_BONUS: BONUSES, ANY_HELMET: HELMETS} | {token: (token,) for token in TOKENS}

CALL, ELIMINATE, KNOCK_OUT, REVIVE = AIMED = ("call", "eliminate", "knock_out", "revive")
DRAW, GAIN, DISCARD = "draw", "gain", "discard"
ACTIONS = (*AIMED, DRAW, GAIN, DISCARD)
NEED = "need"
STRENGTHEN, PROTECT, BAR, SILENCE, BAN = STANDING = (
    "strengthen",
    "protect",
    "bar",
    "silence",
    "ban",
)
REVEALED, IN_PLAY, PLAYED, WON = MOMENTS = ("revealed", "in_play", "played", "won")

SELF, RIVAL, BOTH, EVERYONE = WHO = ("self", "rival", "both", "everyone")
HERE, ELSEWHERE, ANYWHERE = WHERE = ("here", "elsewhere", "anywhere")
OWN, EITHER = "own", "either"
ONE, STRONGEST, WEAKEST, ALL = PICKS = ("one", "strongest", "weakest", "all")
_AFTER_A_VERB = ("target", "what", "who", "amount")


class Described(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def camp(self) -> str: ...
    @property
    def types(self) -> tuple[str, ...]: ...


@dataclass(frozen=True, slots=True)
class Selector:
    """Which characters are meant."""

    camp: str | None = None
    types: tuple[str, ...] = ()  # any of these
    at_most: int | None = None  # force, as it stands
    side: str = EITHER
    where: str = HERE
    pick: str = ONE
    cards: frozenset[str] = field(default=frozenset(), compare=False)  # of that camp and type


class Effect(NamedTuple):
    """A verb, and what it needs of the rest."""

    verb: str
    target: Selector = Selector()
    what: str = CARD
    who: str = SELF
    amount: int = 1


class Rule(NamedTuple):
    moment: str
    effect: Effect
    cause: Selector = Selector()  # whose play sets a PLAYED rule off


class Reader:
    """Reads phrases, and settles once which cards each selector names."""

    def __init__(self, characters: Iterable[Described]) -> None:
        self._characters = list(characters)

    def power(self, table: Section) -> Effect:
        return self._action(table, _verb(table, ACTIONS))

    def condition(self, table: Section) -> Effect:
        verb = _verb(table, (DISCARD, NEED))
        if not verb:
            return Effect(verb)
        if verb == NEED:
            return Effect(verb, self._selector(table, "target", "side", "where"))
        what = table.word("what", (CARD, *KINDS_OF))
        return Effect(verb, what=what, amount=_amount(table, what))

    def rule(self, table: Section) -> Rule:
        moment = table.word("moment", MOMENTS)
        if not moment:
            table.allow("verb", "cause", *_AFTER_A_VERB)
            return Rule(moment, Effect(""))
        if moment == IN_PLAY:
            return Rule(moment, self._standing(table))
        effect = self.power(table)
        if moment == WON and effect.verb == CALL:  # there is no side left to join
            table.refuse_word("verb", CALL, [verb for verb in ACTIONS if verb != CALL])
        if moment == PLAYED:
            return Rule(moment, effect, self._selector(table, "cause"))
        return Rule(moment, effect)

    def _standing(self, table: Section) -> Effect:
        verb = _verb(table, STANDING)
        if not verb:
            return Effect(verb)
        if verb == BAN:
            return Effect(verb, what=table.word("what", BONUSES))
        amount = table.integer("amount", 1, 4) if verb == STRENGTHEN else 1
        return Effect(verb, self._selector(table, "target"), amount=amount)

    def _action(self, table: Section, verb: str) -> Effect:
        if not verb:
            return Effect(verb)
        if verb == CALL:  # A5
            target = self._selector(table, "target", "at_most")
            return Effect(verb, replace(target, where=ANYWHERE))
        if verb in AIMED:
            return Effect(verb, self._selector(table, "target", "at_most", "side", "where", "pick"))
        what = CARD
        if verb != DRAW:
            what = table.word("what", (*TOKENS, ANY_BONUS, *([CARD] if verb == DISCARD else [])))
        # Whoever acts chooses the bonus, so there must be one player to choose it for.
        who = _word(table, "who", (SELF, RIVAL) if what == ANY_BONUS else WHO, SELF)
        return Effect(verb, what=what, who=who, amount=_amount(table, what))

    def _selector(self, parent: Section, key: str, *allowed: str) -> Selector:
        """Camp and types are always allowed. Any other key is reported as unknown."""
        table = parent.section(key)
        camp = table.word("camp", CAMPS) if table.has("camp") else None
        types = table.words("types", TYPES, 1, 3) if table.has("types") else ()
        limited = "at_most" in allowed and table.has("at_most")

        def word(name: str, choices: tuple[str, ...], default: str) -> str:
            return _word(table, name, choices, default) if name in allowed else default

        return Selector(
            camp=camp,
            types=types,
            at_most=table.integer("at_most", 2, 20) if limited else None,
            side=word("side", (OWN, RIVAL, EITHER), EITHER),
            where=word("where", WHERE, HERE),
            pick=word("pick", PICKS, ONE),
            cards=frozenset(
                character.id
                for character in self._characters
                if camp in (None, character.camp)
                and (not types or any(kind in types for kind in character.types))
            ),
        )


def _word(table: Section, key: str, choices: tuple[str, ...], default: str) -> str:
    return table.word(key, choices) if table.has(key) else default


def _verb(table: Section, choices: tuple[str, ...]) -> str:
    """Without it, the keys that go with it cannot be judged."""
    verb = table.word("verb", choices)
    if not verb:
        table.allow(*_AFTER_A_VERB)
    return verb


def _amount(table: Section, what: str) -> int:
    """Tokens come one at a time."""
    return table.integer("amount", 1, 1 if what in KINDS_OF else 4) if table.has("amount") else 1
