"""The cards, albums and tokens of the box, and the words that powers and rules are made of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.edition import Edition, Origins, Text
from engine.frozen import FrozenDict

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

WINNING_FORCE = 15
WINNING_SESTERCES = 50
ALBUM_WORTH = 15
HELMET_WORTH = {LEGIONARY: 1, CENTURION: 3}
HAND = 5
MOST_ALIKE = 2  # bonuses
STARTING_TOKENS = (*BONUSES, LEGIONARY)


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


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: Text
    camp: str
    back: str
    types: tuple[str, ...]
    force: int
    copies: int
    power: Effect | None
    condition: Effect | None
    note: Text
    origins: Origins
    # Derived, for speed.
    is_hero: bool
    plays: tuple[str | None, ...]  # its move onto each side; None on the wrong colour
    discard: str


@dataclass(frozen=True, slots=True)
class Album:
    id: str
    name: Text
    starting: bool
    rule: Rule
    note: Text
    origins: Origins
    # What its rule does while it is in play.
    forces: FrozenDict[str, int]
    protected: frozenset[str]
    barred: frozenset[str]
    silenced: frozenset[str]
    banned: str | None


@dataclass(frozen=True, slots=True)
class Box(Edition):
    characters: FrozenDict[str, Character]
    albums: FrozenDict[str, Album]
    stock: FrozenDict[str, int]
    origins: Origins
    deck: tuple[str, ...] = field(compare=False)
