"""What a Rescue counts (C7)."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.games.cleocatra.components import CLEOCATRA, Cell
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.state import CleocatraState, Pieces, Tile


class Count(NamedTuple):
    """What scores in one Rescue."""

    tiles: tuple[Cell, ...]  # one of each colour, the rescuer's own first
    assistants: tuple[Cell, ...]
    ability: str | None  # of the rescuer's tile, under the advanced rules

    @property
    def extra(self) -> int:
        """The points that the tile's ability adds."""
        return _extra_points(self.ability)

    @property
    def points(self) -> int:
        return len(self.tiles) + len(self.assistants) + self.extra

    def points_by_tile(self) -> dict[Cell, int]:
        """What each counted tile brings, its assistant or its ability included."""
        points = {cell: 1 + (cell in self.assistants) for cell in self.tiles}
        points[self.tiles[0]] += self.extra
        return points


def like_neighbours(tiles: Mapping[Cell, Tile], own: Pieces, cell: Cell) -> list[Cell]:
    """The like neighbours among which the player must pick; none if it makes no difference."""
    near = [n for n in neighbours(cell) if n in tiles and tiles[n].colour != tiles[cell].colour]
    for helped in near:
        if helped in own:
            alike = [n for n in near if tiles[n].colour == tiles[helped].colour]
            if len(alike) > 1:
                return alike
    return []


def count(
    tiles: Mapping[Cell, Tile],
    own: Pieces,
    cell: Cell,
    picked: Cell | None = None,
    ability: str | None = None,
) -> Count:
    """Count a Rescue from `cell`. Among like neighbours, `picked` is the one that counts."""
    by_colour = {tiles[cell].colour: cell}
    for near in (picked, *neighbours(cell)):
        if near is not None and near in tiles:
            by_colour.setdefault(tiles[near].colour, near)
    counted = tuple(by_colour.values())
    return Count(counted, tuple(near for near in counted[1:] if near in own), ability)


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


def count_rescue(state: CleocatraState, seat: int, cell: Cell, picked: Cell | None) -> Count:
    """Count a seat's Rescue from `cell` in this position."""
    return count(state.tiles, state.rescuers[seat], cell, picked, state.ability(cell))


def rescue_worth(state: CleocatraState, seat: int, cell: Cell) -> int:
    """The most that a seat could score from a tile: nothing, under an inspector."""
    if cell in state.inspectors:
        return 0
    return best_points(state.tiles, state.rescuers[seat], cell) + _extra_points(state.ability(cell))


def _extra_points(ability: str | None) -> int:
    return 1 if ability == CLEOCATRA else 0
