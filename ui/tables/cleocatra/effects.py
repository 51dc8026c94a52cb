"""What a move does to the Rescues on offer: the reason for making it."""

from collections.abc import Sequence

from engine.games.cleocatra.actions import carry_out
from engine.games.cleocatra.components import CLEOCATRA
from engine.games.cleocatra.lattice import Cell
from engine.games.cleocatra.legal import has_room
from engine.games.cleocatra.moves import COUNT, DRAW, INSPECT, RESCUE, Move
from engine.games.cleocatra.rescue import best_points, count, rivals_for_a_colour
from engine.games.cleocatra.state import (
    CleocatraState,
    CleocatraView,
    copy_state,
    imagine_state,
    moved,
)
from engine.rng import Rng
from ui.i18n import _, ngettext
from ui.tables.cleocatra.places import place_name
from ui.tables.cleocatra.story import points_words, rescue_sum
from ui.tables.scene import Player


def effect(view: CleocatraView, seat: int, move: Move, players: Sequence[Player]) -> str:
    if move.verb == DRAW:
        return ngettext(
            "you lay the pile’s last tile",
            "you lay one of the pile’s {n} tiles, drawn at random",
            len(view.pile),
        )
    assert move.cell is not None
    before = imagine_state(view, Rng("effect"))
    if move.verb == RESCUE:
        return _rescue(before, seat, move.cell)
    if move.verb == COUNT:
        assert view.counting is not None
        return _sum(before, seat, view.counting, move.cell)
    after = copy_state(before)
    if move.verb == INSPECT:
        after.inspectors = moved(after.inspectors, move.source, move.cell)
    else:
        carry_out(after, seat, move)
    return _shift(before, after, seat, move, players)


def _sum(state: CleocatraState, seat: int, cell: Cell, picked: Cell | None) -> str:
    counted, ability = count(state.tiles, state.rescuers[seat], cell, picked), state.ability(cell)
    points = counted.points + (ability == CLEOCATRA)
    return rescue_sum(counted._asdict() | {"points": points, "ability": ability})


def _rescue(state: CleocatraState, seat: int, cell: Cell) -> str:
    if rivals_for_a_colour(state.tiles, state.rescuers[seat], cell):
        points = points_words(_worth(state, seat, cell))
        return _("up to {points}, once you pick the neighbour that counts", points=points)
    return _sum(state, seat, cell, None)


def _worth(state: CleocatraState, seat: int, cell: Cell) -> int:
    if cell in state.inspectors:
        return 0
    return best_points(state.tiles, state.rescuers[seat], cell) + (state.ability(cell) == CLEOCATRA)


def _best(state: CleocatraState, seat: int) -> tuple[int, Cell | None]:
    worths = ((_worth(state, seat, cell), cell) for cell in state.rescuers[seat] if cell)
    return max(worths, default=(0, None))


def _shift(
    before: CleocatraState, after: CleocatraState, seat: int, move: Move, players: Sequence[Player]
) -> str:
    """The mover's gain or a rival's loss, whichever is larger; else what the place is worth."""
    assert move.cell is not None
    (had, _was_on), (has, best_cell) = _best(before, seat), _best(after, seat)
    rivals = [(_best(before, p.seat)[0], _best(after, p.seat)[0], p) for p in players]
    was, now, rival = max(rivals[:seat] + rivals[seat + 1 :], key=lambda r: r[0] - r[1])
    stands = move.cell in after.rescuers[seat]
    there = _worth(after, seat, move.cell) if stands or has_room(after, seat, move.cell) else 0
    if was - now > max(has - had, 0):
        return _(
            "{name}’s best Rescue falls from {was} to {now}", name=rival.name, was=was, now=now
        )
    if best_cell and has > had and has >= there:
        words = {"place": place_name(best_cell), "points": points_words(has)}
        if had:
            return _("your best Rescue rises from {had} to {points}, on {place}", had=had, **words)
        return _("your Rescue from {place} is then worth {points}", **words)
    if there:
        return _("a Rescue from there would be worth {points}", points=points_words(there))
    if move.verb == INSPECT and move.source:
        return _("a Rescue from {place} is allowed again", place=place_name(move.source))
    if move.cell not in after.inspectors:
        return _("its two rescuers ride along")
    if stands and move.verb != INSPECT:
        return _("your rescuer cannot score under the inspector, but may assist")
    return _("nobody can score from there while the inspector stays")
