"""How good a position or a move looks to the bots, in points, with no looking ahead."""

from engine.games.cleocatra.components import CLEOCATRA, MUT, Cell
from engine.games.cleocatra.mechanics.lattice import neighbours
from engine.games.cleocatra.moves import INSPECT, PLACE, SEARCH, SWAP, Move
from engine.games.cleocatra.scoring import best_points
from engine.games.cleocatra.state import CleocatraState

# Tuned with `sesterce arena`.
READY_RESCUE = 0.15  # of the best Rescue that a player could make now
SPARE_RESCUE = 0.05  # of each other one
FOOTHOLD = 1.0  # for being on the table at all, from where one can team up
RESCUER = 0.7  # for each one on the table
RIVALS = 0.7  # the weight of the others' standing against one's own
VICTORY = 30.0
_ABILITY_WORTH = {CLEOCATRA: 0.5, MUT: 0.5}

MANY_WAYS = (PLACE, SEARCH, SWAP, INSPECT)  # the verbs whose moves `MoveOrdering` ranks


def standing(state: CleocatraState, seat: int) -> float:
    """A seat's points, and what its rescuers promise."""
    own, tiles = state.rescuers[seat], state.tiles
    best = total = 0.0
    for cell in own:
        if cell is not None and cell not in state.inspectors:
            points = best_points(tiles, own, cell) + _ABILITY_WORTH.get(
                state.ability(cell) or "", 0
            )
            total += points
            best = max(best, points)
    placed = len(own) - own.count(None)
    presence = RESCUER * placed + FOOTHOLD * bool(placed)
    return state.points[seat] + presence + READY_RESCUE * best + SPARE_RESCUE * (total - best)


def evaluate(state: CleocatraState, seat: int) -> float:
    points, setup = state.points, state.setup
    if not state.waiting:
        lead = points[seat] - max(p for other, p in enumerate(points) if other != seat)
        return (1 - RIVALS) * points[seat] + lead + VICTORY * ((lead > 0) - (lead < 0))
    standings = [standing(state, other) for other in range(setup.players)]
    if max(points) >= setup.edition.goal:
        # In the last round, those still to play will cash in, and the others never will.
        for other, promise in enumerate(standings):
            to_play = (other - setup.first) % setup.players >= state.turns % setup.players
            standings[other] = points[other] + (promise - points[other]) * 1.5 * to_play
        mine = standings.pop(seat)
        return (1 - RIVALS) * mine + 5 * max(min(mine - max(standings), 4), -4) + mine / 10
    mine = standings.pop(seat)
    return mine - RIVALS * (max(standings) + sum(standings) / len(standings)) / 2


class MoveOrdering:
    """Ranks, quickly, the many ways to lay a tile or send an inspector."""

    def __init__(self, state: CleocatraState, seat: int) -> None:
        self._state = state
        self._own = state.rescuers[seat]
        # For each tile that can score: how much its holders matter, and the colours that it has.
        self._stakes: dict[Cell, float] = {}
        for holder, pieces in enumerate(state.rescuers):
            for cell in pieces:
                if cell is not None and cell not in state.inspectors:
                    self._stakes[cell] = self._stakes.get(cell, 0) + (1 if holder == seat else -0.6)
        self._zones = {cell: self._colours_around(cell) for cell in self._stakes}
        self._landings: dict[tuple[Cell, str], float] = {}

    def _colours_around(self, cell: Cell) -> list[str]:
        tiles = self._state.tiles
        return [tiles[near].colour for near in (cell, *neighbours(cell)) if near in tiles]

    def of(self, move: Move) -> float:
        state, (verb, source, cell, _rival) = self._state, move
        assert cell is not None
        if verb == INSPECT:
            hold_up = self._stakes.get(cell, 0) * len(set(self._zones.get(cell, ())))
            set_free = (source in self._own) - len(state.occupants(source)) / 2 if source else 0
            return 2 * set_free - hold_up
        if verb == PLACE:
            return self._landing(cell, state.drawn or "")
        assert source is not None
        if verb != SEARCH:  # a swap
            return best_points(state.tiles, self._own, cell) - len(
                set(self._colours_around(source))
            )
        colour = state.tiles[source].colour
        worth = self._landing(cell, colour)
        for near in neighbours(source):
            if near in self._stakes and self._zones[near].count(colour) == 1:
                worth -= self._stakes[near]
        if source in self._stakes:  # Mafdat carries rescuers to other neighbours
            colours = len({colour, *self._colours_around(cell)})
            worth += self._stakes[source] * (colours - len(set(self._zones[source])))
        return worth

    def _landing(self, cell: Cell, colour: str) -> float:
        if (cell, colour) not in self._landings:
            worth = 0.5 * len({colour, *self._colours_around(cell)}) * (None in self._own)
            for near in neighbours(cell):
                if near in self._stakes and colour not in self._zones[near]:
                    worth += self._stakes[near]
            self._landings[cell, colour] = worth
        return self._landings[cell, colour]
