"""Where each pawn is drawn within its cell, and which pawn is under a finger."""

from collections.abc import Sequence
from math import ceil, hypot

from ui.tables.egypt.pieces.drawing import CELL, Area, MapDrawing, Spot

# A pawn's outline from the middle of its cell, as map.html draws it, and a little to spare.
_HEAD, _HEAD_RADIUS = -27, 12
_NECK, _FOOT = -20, 17
_NECK_HALF_WIDTH, _FOOT_HALF_WIDTH = 9, 20
_OVERHANG = 36  # on both sides together: the middle of the next cell stays free to be tapped


def stance(pawns: Sequence[str], seat: int, area: Area) -> tuple[Spot, float]:
    """A pawn's offset and scale. Those that share a cell stand in rows, the later ones in front."""
    number, count = pawns[:seat].count(pawns[seat]), pawns.count(pawns[seat])
    roomy = min(area.width, area.height) >= 3 * CELL
    per_row = count if count <= (3 if roomy else 2) else ceil(count / 2)
    row, column = divmod(number, per_row)
    in_row = per_row if row == 0 else count - per_row
    x, y = column - (in_row - 1) / 2, row - (count > per_row) / 2
    if roomy:
        return (x * 40, 12 + y * 50), 1.15
    return (x * 28, 4 + y * 26), 1.3 if count == 1 else 1.05 if count == 2 else 0.88


def pawn_at(
    drawing: MapDrawing, pawns: Sequence[str], spot: Spot, quarter_turns: int
) -> int | None:
    """The seat of the foremost pawn at a spot. Pawns stay upright, however the map is turned."""
    for seat in reversed(range(len(pawns))):
        area = drawing.areas[pawns[seat]]
        x, y = spot[0] - area.centre[0], spot[1] - area.centre[1]
        if 2 * abs(x) > area.width + _OVERHANG or 2 * abs(y) > area.height + _OVERHANG:
            continue
        for _turn in range(quarter_turns % 4):
            x, y = -y, x
        (right, down), scale = stance(pawns, seat, area)
        if _covers((x - right) / scale, (y - down) / scale):
            return seat
    return None


def _covers(x: float, y: float) -> bool:
    depth = (y - _NECK) / (_FOOT - _NECK)
    half_width = _NECK_HALF_WIDTH + depth * (_FOOT_HALF_WIDTH - _NECK_HALF_WIDTH)
    return hypot(x, y - _HEAD) <= _HEAD_RADIUS or (0 <= depth <= 1 and abs(x) <= half_width)
