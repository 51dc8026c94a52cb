"""A whole position of `cleocatra`, the order of the pile included."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import State
from engine.games.cleocatra.components import Box, Cell

# The stages: which action the waited-for seat is taking.
SET_UP, FIRST, SECOND, BONUS = "set_up", "first", "second", "bonus"
BLOCKED, STUCK = "blocked", "stuck"  # C6: a rescuer must enter; an Expedition must come first


class Tile(NamedTuple):
    colour: str
    number: int  # in the order of laying


class Inspection(NamedTuple):
    """Inspectors that a Rescue has still to place."""

    due: int
    targets: tuple[Cell, ...]
    movable: tuple[Cell, ...]  # those that have not moved yet


# Each piece keeps its place in its tuple; None is off the table.
Pieces = tuple[Cell | None, ...]


@dataclass(slots=True)
class CleocatraState(State[Box]):
    advanced: bool
    stage: str
    pile: list[str]  # the top tile is last
    tiles: dict[Cell, Tile]
    rescuers: list[Pieces]  # by seat
    inspectors: Pieces
    points: list[int]
    drawn: str | None = None  # the tile waiting for its place
    fresh: Cell | None = None  # the tile just placed or moved, open to a Dispatch
    counting: Cell | None = None  # C7: the Rescue waiting for a choice of neighbour
    inspection: Inspection | None = None
    bonus_for: int | None = None  # C11: who acts once this Rescue is finished

    def ability(self, cell: Cell) -> str | None:
        return self.setup.edition.abilities[self.tiles[cell].colour] if self.advanced else None

    def occupants(self, cell: Cell) -> list[int]:
        return [seat for seat, own in enumerate(self.rescuers) if cell in own]


def moved(pieces: Pieces, source: Cell | None, target: Cell | None) -> Pieces:
    """The pieces, once the one at `source` has gone to `target`."""
    place = pieces.index(source)
    return (*pieces[:place], target, *pieces[place + 1 :])


def copy_state(state: CleocatraState) -> CleocatraState:
    return CleocatraState(
        state.setup,
        state.rng.copy(),
        state.waiting,
        state.turns,
        state.advanced,
        state.stage,
        state.pile.copy(),
        state.tiles.copy(),
        state.rescuers.copy(),
        state.inspectors,
        state.points.copy(),
        state.drawn,
        state.fresh,
        state.counting,
        state.inspection,
        state.bonus_for,
    )
