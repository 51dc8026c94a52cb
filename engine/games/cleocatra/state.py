"""A position, and what a seat sees of it: everything but the order of the pile."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import State, View
from engine.games.cleocatra.components import Box
from engine.games.cleocatra.lattice import Cell
from engine.rng import Rng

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


@dataclass(frozen=True, slots=True)
class CleocatraView(View[Box]):
    advanced: bool
    stage: str
    pile: tuple[str, ...]  # in the box's order
    tiles: tuple[tuple[Cell, Tile], ...]  # in the order of laying
    rescuers: tuple[Pieces, ...]
    inspectors: Pieces
    points: tuple[int, ...]
    drawn: str | None
    fresh: Cell | None
    counting: Cell | None
    inspection: Inspection | None
    bonus_for: int | None

    @property
    def last_round(self) -> bool:
        return max(self.points) >= self.setup.edition.goal


def moved(pieces: Pieces, source: Cell | None, target: Cell | None) -> Pieces:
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


def view_of(state: CleocatraState, seat: int | None) -> CleocatraView:
    return CleocatraView(
        setup=state.setup,
        seat=seat,
        waiting=state.waiting,
        turns=state.turns,
        advanced=state.advanced,
        stage=state.stage,
        pile=tuple(sorted(state.pile, key=list(state.setup.edition.abilities).index)),
        tiles=tuple(sorted(state.tiles.items(), key=lambda laid: laid[1].number)),
        rescuers=tuple(state.rescuers),
        inspectors=state.inspectors,
        points=tuple(state.points),
        drawn=state.drawn,
        fresh=state.fresh,
        counting=state.counting,
        inspection=state.inspection,
        bonus_for=state.bonus_for,
    )


def imagine_state(view: CleocatraView, rng: Rng) -> CleocatraState:
    pile = list(view.pile)
    rng.shuffle(pile)
    return CleocatraState(
        setup=view.setup,
        rng=rng.fork(),
        waiting=view.waiting,
        turns=view.turns,
        advanced=view.advanced,
        stage=view.stage,
        pile=pile,
        tiles=dict(view.tiles),
        rescuers=list(view.rescuers),
        inspectors=view.inspectors,
        points=list(view.points),
        drawn=view.drawn,
        fresh=view.fresh,
        counting=view.counting,
        inspection=view.inspection,
        bonus_for=view.bonus_for,
    )
