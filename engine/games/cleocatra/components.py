"""The tiles and tokens of the box, read from an edition."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.edition import Edition, Origins, Section, Text
from engine.frozen import FrozenDict
from engine.games import GAMES

BASTET, MAFDAT, MUT, CLEOCATRA, PRINCESS = ABILITIES = (
    "bastet",
    "mafdat",
    "mut",
    "cleocatra",
    "princess",
)
ROOM_ON_A_TILE = 2
_MOST_ALIKE = 8

Cell = tuple[int, int]  # a place for a tile: its column and row in `mechanics/lattice.py`


class Colour(NamedTuple):
    id: str
    name: Text
    copies: int
    left_out_by_two: int
    ability: str  # or PLAIN
    note: Text
    origins: Origins


@dataclass(frozen=True, slots=True)
class Box(Edition):
    rescuers: int
    inspectors: int
    goal: int
    colours: tuple[Colour, ...]
    origins: Origins
    abilities: FrozenDict[str, str] = field(compare=False)  # by colour

    def tiles(self, players: int) -> list[str]:
        return [
            colour.id
            for colour in self.colours
            for _ in range(colour.copies - (colour.left_out_by_two if players == 2 else 0))
        ]


def read_box(header: Edition, file: Section) -> Box:
    rescuers = file.integer("rescuers", 1, 6)
    inspectors = file.integer("inspectors", 1, 8)
    goal = file.integer("goal", 1, 99)
    colours = tuple(map(_colour, file.sections("colours", 1, 8)))
    box = Box(
        game=header.game,
        name=header.name,
        source=header.source,
        rescuers=rescuers,
        inspectors=inspectors,
        goal=goal,
        colours=colours,
        origins=file.origins("rescuers", "inspectors", "goal", "tiles", "abilities", "by_colour"),
        abilities=FrozenDict({colour.id: colour.ability for colour in colours}),
    )
    file.require_distinct("colours.id", (colour.id for colour in colours))
    counted = file.is_sound("colours.copies")
    for players in GAMES[header.game].players:
        # A blocked player must always find a tile that is neither inspected nor full (C6).
        fewest = max(players, inspectors + rescuers * (players - 1) // ROOM_ON_A_TILE + 1)
        if (given := len(box.tiles(players))) < fewest and counted:
            file.report("too_few_tiles", "colours", players=players, given=given, fewest=fewest)
    return box


def _colour(table: Section) -> Colour:
    copies = table.integer("copies", 1, _MOST_ALIKE)
    most_left_out = copies if table.is_sound("colours.copies") else _MOST_ALIKE
    left_out = table.integer("left_out_by_two", 0, most_left_out, default=0)
    return Colour(
        id=table.identifier("id"),
        name=table.text("name"),
        copies=copies,
        left_out_by_two=left_out,
        ability=table.word_or_plain("ability", ABILITIES),
        note=table.note(),
        origins=table.origins("name", "copies", "left_out_by_two", "ability"),
    )
