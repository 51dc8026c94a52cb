"""What a move would do: the points that it scores, or how it changes the Rescues on offer."""

from collections.abc import Sequence

from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.legal import has_room
from engine.games.cleocatra.mechanics.actions import carry_out
from engine.games.cleocatra.moves import COUNT, DRAW, INSPECT, RESCUE, Move
from engine.games.cleocatra.scoring import count_rescue, like_neighbours, rescue_worth
from engine.games.cleocatra.state import CleocatraState, copy_state
from engine.games.cleocatra.view import CleocatraView, imagine_state
from engine.rng import Rng
from ui.i18n import _, ngettext
from ui.tables.cleocatra.pieces.names import points_words, rescue_sum
from ui.tables.cleocatra.pieces.places import place_name
from ui.tables.scene import Player


def rescue_points(view: CleocatraView, seat: int, cell: Cell) -> int:
    """The most that a Rescue from this tile would score."""
    return rescue_worth(_state_of(view), seat, cell)


def _state_of(view: CleocatraView) -> CleocatraState:
    """A state to ask the engine about. Only the pile's order is made up, and it is never used."""
    return imagine_state(view, Rng("outcomes"))


def effect(view: CleocatraView, seat: int, move: Move, players: Sequence[Player]) -> str:
    """What a move would do, in words that follow a colon."""
    if move.verb == DRAW:
        return ngettext(
            "you lay the pile’s last tile",
            "you lay one of the pile’s {n} tiles, drawn at random",
            len(view.pile),
        )
    assert move.cell is not None
    before = _state_of(view)
    if move.verb == RESCUE:
        return _rescue(before, seat, move.cell)
    if move.verb == COUNT:
        assert view.counting is not None
        return rescue_sum(count_rescue(before, seat, view.counting, move.cell))
    after = copy_state(before)
    carry_out(after, seat, move)
    return _change_in_rescues(before, after, seat, move, players)


def _rescue(state: CleocatraState, seat: int, cell: Cell) -> str:
    if like_neighbours(state.tiles, state.rescuers[seat], cell):
        points = points_words(rescue_worth(state, seat, cell))
        return _("up to {points}, once you pick the neighbour that counts", points=points)
    return rescue_sum(count_rescue(state, seat, cell, None))


def _best(state: CleocatraState, seat: int) -> tuple[int, Cell | None]:
    worths = ((rescue_worth(state, seat, cell), cell) for cell in state.rescuers[seat] if cell)
    return max(worths, default=(0, None))


def _change_in_rescues(
    before: CleocatraState, after: CleocatraState, seat: int, move: Move, players: Sequence[Player]
) -> str:
    """The mover's gain or a rival's loss, whichever is larger; else what the place is worth."""
    assert move.cell is not None
    (had, _was_on), (has, best_cell) = _best(before, seat), _best(after, seat)
    rivals = [(_best(before, p.seat)[0], _best(after, p.seat)[0], p) for p in players]
    was, now, rival = max(rivals[:seat] + rivals[seat + 1 :], key=lambda r: r[0] - r[1])
    stands = move.cell in after.rescuers[seat]
    there = (
        rescue_worth(after, seat, move.cell) if stands or has_room(after, seat, move.cell) else 0
    )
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
