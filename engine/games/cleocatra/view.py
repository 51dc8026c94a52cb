"""What a seat sees of a position, and a position imagined from that."""

from dataclasses import dataclass

from engine.game import View
from engine.games.cleocatra.components import Box, Cell
from engine.games.cleocatra.state import CleocatraState, Inspection, Pieces, Tile
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class CleocatraView(View[Box]):
    """A position without the order of the pile."""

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

    @property
    def round(self) -> int:
        """The number of the round being played, from 1."""
        return self.turns // self.setup.players + 1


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
    """A state that gives this view, with the pile in a random order."""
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
