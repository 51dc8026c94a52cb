"""The cards of the box, read from an edition."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.edition import Edition, Origins, Section, Text
from engine.frozen import FrozenDict

IDEFIX = 0  # among a hand's cards, which are otherwise named by their value
GAUL_VALUES = range(1, 11)
HIGHEST, LOWEST, CHOICE = BY_RULE = ("highest", "lowest", "choice")


class Gaul(NamedTuple):
    id: str
    name: Text
    potions: tuple[int, ...]  # by value; Idéfix, at 0, has none
    origins: Origins


class Roman(NamedTuple):
    id: str
    value: int
    copies: int
    name: Text
    called: Text
    note: Text
    origins: Origins


class Pirate(NamedTuple):
    id: str
    frees: str  # one of BY_RULE, a Roman's id, or PLAIN
    note: Text
    origins: Origins


@dataclass(frozen=True, slots=True)
class Box(Edition):
    gauls: tuple[Gaul, ...]
    romans: tuple[Roman, ...]
    pirates: tuple[Pirate, ...]
    set_bonus: tuple[int, ...]  # by the number of like Romans held, from none
    origins: Origins
    # Derived, for speed: every card of the pile, and each Roman's value. Pirates have none.
    deck: tuple[str, ...] = field(compare=False)
    values: FrozenDict[str, int] = field(compare=False)


def read_box(header: Edition, file: Section) -> Box:
    set_bonus = (0, *file.integers("set_bonus", range(1, 7), 0, 1000))
    gauls = tuple(map(_gaul, file.sections("gauls", 5, 5)))
    romans = tuple(map(_roman, file.sections("romans", 1, 30)))
    ids = [roman.id for roman in romans]
    pirates = tuple(_pirate(table, ids) for table in file.sections("pirates", 0, 12))
    origins = file.origins("set_bonus", "idefix")
    file.require_distinct("gauls.id", (gaul.id for gaul in gauls))
    file.require_distinct("romans.id", ids)
    file.require_distinct("pirates.id", [*dict.fromkeys(ids), *(pirate.id for pirate in pirates)])
    if file.is_sound("romans.value"):
        file.require_distinct("romans.value", (roman.value for roman in romans))
    # Each free choice multiplies the work of finding the best one.
    file.require_distinct("pirates.frees", (p.frees for p in pirates if p.frees == CHOICE))
    largest_set = max((roman.copies for roman in romans), default=0)
    if file.is_sound("set_bonus") and largest_set >= len(set_bonus):
        file.report("too_few_bonuses", "set_bonus", given=len(set_bonus) - 1, fewest=largest_set)
    deck = [roman.id for roman in romans for _ in range(roman.copies)]
    return Box(
        game=header.game,
        name=header.name,
        source=header.source,
        gauls=gauls,
        romans=romans,
        pirates=pirates,
        set_bonus=set_bonus,
        origins=origins,
        deck=(*deck, *(pirate.id for pirate in pirates)),
        values=FrozenDict({roman.id: roman.value for roman in romans}),
    )


def _gaul(table: Section) -> Gaul:
    cards = len(GAUL_VALUES)
    return Gaul(
        id=table.identifier("id"),
        name=table.text("name"),
        potions=(0, *table.integers("potions", range(cards, cards + 1), 0, 5)),
        origins=table.origins("name", "values", "potions"),
    )


def _roman(table: Section) -> Roman:
    name = table.text("name")
    return Roman(
        id=table.identifier("id", taken=BY_RULE),
        value=table.integer("value", 1, 99),
        copies=table.integer("copies", 1, 6),
        name=name,
        called=table.text("called", default=name),
        note=table.note(),
        origins=table.origins("name", "value", "copies"),
    )


def _pirate(table: Section, romans: list[str]) -> Pirate:
    return Pirate(
        id=table.identifier("id", taken=BY_RULE),
        frees=table.word_or_plain("frees", [*BY_RULE, *filter(None, romans)]),
        note=table.note(),
        origins=table.origins("frees"),
    )
