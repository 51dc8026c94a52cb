"""A slow, obvious list of the legal moves, which shares no code with the engine.

It tries every candidate in a window around the layout, and finds neighbours by their corners.
"""

from copy import deepcopy
from dataclasses import dataclass
from itertools import product


def corners(cell):
    x, y = cell
    tip, base = (y, y + 1) if (x + y) % 2 == 0 else (y + 1, y)
    return {(x, tip), (x - 1, base), (x + 1, base)}


def touch(one, other):
    return len(corners(one) & corners(other)) == 2


def in_one_piece(cells):
    reached, rest = list(cells)[:1], list(cells)[1:]
    for cell in reached:
        reached += [other for other in rest if touch(cell, other)]
        rest = [other for other in rest if other not in reached]
    return not rest


def name(cell):
    return f"{cell[0]},{cell[1]}"


@dataclass
class Table:
    me: int
    supply: int
    advanced: bool
    abilities: dict  # by cell
    rescuers: list  # (seat, cell)
    inspectors: list
    fresh: tuple | None

    def mine(self):
        return [cell for seat, cell in self.rescuers if seat == self.me]

    def is_sound(self):
        cells = [cell for _seat, cell in self.rescuers]
        distinct = len(set(self.rescuers)) == len(self.rescuers)
        return distinct and self.supply >= 0 and all(cells.count(cell) <= 2 for cell in cells)

    def free_places(self, without=None):
        tiles = [cell for cell in self.abilities if cell != without]
        xs, ys = zip(*self.abilities, strict=True)
        window = product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2))
        return [c for c in window if c not in self.abilities and any(touch(c, t) for t in tiles)]

    def with_rescuer(self, cell, source=None):
        after = deepcopy(self)
        if source:
            after.rescuers.remove((self.me, source))
        after.rescuers.append((self.me, cell))
        after.supply -= source is None
        after.fresh = None
        return after

    def placements(self):
        for cell in self.free_places():
            after = deepcopy(self)
            after.abilities[cell], after.fresh = None, cell
            yield f"place {name(cell)}", after

    def searches(self):
        occupied = self.inspectors + [cell for _seat, cell in self.rescuers]
        for source, ability in self.abilities.items():
            rest = [cell for cell in self.abilities if cell != source]
            if source in occupied and not (self.advanced and ability == "mafdat"):
                continue
            if sum(touch(source, cell) for cell in rest) == 3 or not in_one_piece(rest):
                continue
            for cell in self.free_places(without=source):
                after = deepcopy(self)
                after.abilities[cell], after.fresh = after.abilities.pop(source), cell
                after.rescuers = [(s, cell if c == source else c) for s, c in self.rescuers]
                after.inspectors = [cell if c == source else c for c in self.inspectors]
                yield f"search {name(source)} to {name(cell)}", after

    def swaps(self):
        for source, (rival, cell) in product(self.mine(), self.rescuers):
            if self.advanced and self.abilities[source] == "bastet":
                after = self.with_rescuer(cell, source)
                after.rescuers.remove((rival, cell))
                after.rescuers.append((rival, source))
                if rival != self.me and cell != source and after.is_sound():
                    yield f"swap {name(source)} to {name(cell)} with {rival}", after

    def rescuer_actions(self):
        """A Rescue has no table after it: it needs no second action."""
        for cell in self.abilities:
            if cell in self.mine() and cell not in self.inspectors:
                yield f"rescue {name(cell)}", None
            beside = [source for source in self.mine() if touch(source, cell)]
            tries = [(f"dispatch {name(cell)}", None)] * (cell == self.fresh)
            tries += [(f"team {name(cell)}", None)] * bool(beside)
            tries += [(f"herd {name(s)} to {name(cell)}", s) for s in beside if self.advanced]
            for move, source in tries:
                if (after := self.with_rescuer(cell, source)).is_sound():
                    yield move, after

    def entries(self):
        for source, cell in product([None] if self.supply else self.mine(), self.abilities):
            if (after := self.with_rescuer(cell, source)).is_sound():
                yield f"enter {name(source) + ' to ' if source else ''}{name(cell)}", after


def with_a_second(actions):
    return [move for move, after in actions if after is None or any(after.rescuer_actions())]


def all_of(actions):
    return [move for move, _after in actions]


def legal_moves(view, after_forced_expedition=False):
    """For any position but the choices within a Rescue, and the first tile of all."""
    (me,) = view.waiting
    table = Table(
        me=me,
        supply=view.rescuers[me].count(None),
        advanced=view.advanced,
        abilities={cell: view.setup.edition.abilities[tile.colour] for cell, tile in view.tiles},
        rescuers=[(seat, cell) for seat, own in enumerate(view.rescuers) for cell in own if cell],
        inspectors=[cell for cell in view.inspectors if cell],
        fresh=view.fresh if view.stage == "second" else None,
    )
    if view.drawn:
        return (with_a_second if view.stage == "first" else all_of)(table.placements())
    if view.stage == "second":
        return all_of(table.rescuer_actions())
    if after_forced_expedition:
        return with_a_second(table.entries())
    keep = all_of if view.stage == "bonus" else with_a_second
    moves = keep([*table.searches(), *table.swaps(), *table.rescuer_actions()])
    moves += ["draw"] * bool(view.pile and keep(table.placements()))
    return moves or with_a_second(table.entries()) or ["draw"]
