"""What a Rescue counts (C7)."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.games.cleocatra.lattice import Cell, neighbours
from engine.games.cleocatra.state import Pieces, Tile


class Count(NamedTuple):
    tiles: tuple[Cell, ...]  # one of each colour, the rescuer's own first
    assistants: tuple[Cell, ...]

    @property
    def points(self) -> int:
        return len(self.tiles) + len(self.assistants)


def rivals_for_a_colour(tiles: Mapping[Cell, Tile], own: Pieces, cell: Cell) -> list[Cell]:
    """The like neighbours among which the player must pick; none if it makes no difference."""
    near = [n for n in neighbours(cell) if n in tiles and tiles[n].colour != tiles[cell].colour]
    for helped in near:
        if helped in own:
            alike = [n for n in near if tiles[n].colour == tiles[helped].colour]
            if len(alike) > 1:
                return alike
    return []


def count(tiles: Mapping[Cell, Tile], own: Pieces, cell: Cell, picked: Cell | None = None) -> Count:
    by_colour = {tiles[cell].colour: cell}
    for near in (picked, *neighbours(cell)):
        if near is not None and near in tiles:
            by_colour.setdefault(tiles[near].colour, near)
    counted = tuple(by_colour.values())
    return Count(counted, tuple(near for near in counted[1:] if near in own))


def best_points(tiles: Mapping[Cell, Tile], own: Pieces, cell: Cell) -> int:
    """The most that a Rescue from this tile can count, abilities aside."""
    colour = tiles[cell].colour
    seen, helped = {colour}, set()
    for near in neighbours(cell):
        if near in tiles and (other := tiles[near].colour) != colour:
            seen.add(other)
            if near in own:
                helped.add(other)
    return len(seen) + len(helped)
