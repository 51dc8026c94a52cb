"""Reads the powers, conditions and album rules of an edition's file."""

from collections.abc import Iterable
from dataclasses import replace

from engine.edition import Section
from engine.games.company.components import (
    ACTIONS,
    AIMED,
    ANY_BONUS,
    ANYWHERE,
    BAN,
    BONUSES,
    CALL,
    CAMPS,
    CARD,
    DISCARD,
    DRAW,
    EITHER,
    HERE,
    IN_PLAY,
    KINDS_OF,
    MOMENTS,
    NEED,
    ONE,
    OWN,
    PICKS,
    PLAYED,
    RIVAL,
    SELF,
    STANDING,
    STRENGTHEN,
    TOKENS,
    TYPES,
    WHERE,
    WHO,
    WON,
    Character,
    Effect,
    Rule,
    Selector,
)

_AFTER_A_VERB = ("target", "what", "who", "amount")
_ONCE_WON = tuple(verb for verb in ACTIONS if verb != CALL)  # there is no side left to join


class Reader:
    """Reads phrases, and settles once which cards each selector names."""

    def __init__(self, characters: Iterable[Character]) -> None:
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
        effect = self._action(table, _verb(table, _ONCE_WON if moment == WON else ACTIONS))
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
        who = table.word("who", (SELF, RIVAL) if what == ANY_BONUS else WHO, SELF)
        return Effect(verb, what=what, who=who, amount=_amount(table, what))

    def _selector(self, parent: Section, key: str, *allowed: str) -> Selector:
        """Read which characters are meant: by camp, by types, and by the `allowed` keys."""
        table = parent.section(key)
        camp = table.word("camp", CAMPS, default="") or None
        types = table.words("types", TYPES, 3)
        at_most = table.integer("at_most", 2, 20, default=0) if "at_most" in allowed else 0

        def word(name: str, choices: tuple[str, ...], default: str) -> str:
            return table.word(name, choices, default) if name in allowed else default

        return Selector(
            camp=camp,
            types=types,
            at_most=at_most or None,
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


def _verb(table: Section, choices: tuple[str, ...]) -> str:
    """Read the verb. If it is wrong, the keys that go with it cannot be judged."""
    verb = table.word("verb", choices)
    if not verb:
        table.allow(*_AFTER_A_VERB)
    return verb


def _amount(table: Section, what: str) -> int:
    """Read how many cards. Tokens come one at a time."""
    return table.integer("amount", 1, 1 if what in KINDS_OF else 4, default=1)
