"""The events that a move of `cleocatra` reports. A `stage` is one of those in `state.py`."""

from dataclasses import dataclass

from engine.events import Reveals, SeatEvent
from engine.games.cleocatra.components import Cell
from engine.games.cleocatra.scoring import Count


@dataclass(frozen=True)
class TileDrawn(SeatEvent):
    """A seat has drawn a tile, and must now place it."""

    code = "tile_drawn"
    reveals = Reveals.UNKNOWN
    colour: str
    stage: str


@dataclass(frozen=True)
class TilePlaced(SeatEvent):
    """The drawn tile is laid."""

    code = "tile_placed"
    cell: Cell
    colour: str
    stage: str


@dataclass(frozen=True)
class TileMoved(SeatEvent):
    """A Search has moved a tile from `source` to `cell`."""

    code = "tile_moved"
    cell: Cell
    colour: str
    stage: str
    source: Cell


@dataclass(frozen=True)
class RescuerPlaced(SeatEvent):
    """A rescuer has come to a tile."""

    code = "rescuer_placed"
    cell: Cell
    colour: str
    stage: str
    source: Cell | None  # None for the supply
    action: str  # the move's verb, or SET_UP


@dataclass(frozen=True)
class RescuersSwapped(SeatEvent):
    """The seat's rescuer on `source` has traded places with the rival's on `cell`."""

    code = "rescuers_swapped"
    cell: Cell
    colour: str
    stage: str
    source: Cell
    rival: int


@dataclass(frozen=True)
class CountAsked(SeatEvent):
    """A Rescue waits for the seat to pick which of its like neighbours counts."""

    code = "count_asked"
    cell: Cell
    stage: str


@dataclass(frozen=True)
class CatsRescued(SeatEvent):
    """A Rescue from `cell` has scored."""

    code = "cats_rescued"
    cell: Cell
    tiles: tuple[Cell, ...]  # those that counted, the rescuer's own first
    assistants: tuple[Cell, ...]
    colours: tuple[str, ...]  # of `tiles`
    points: int
    ability: str | None  # of the rescuer's tile, under the advanced rules
    stage: str

    @property
    def count(self) -> Count:
        """What scored, tile by tile."""
        return Count(self.tiles, self.assistants, self.ability)


@dataclass(frozen=True)
class RescuersReturned(SeatEvent):
    """The rescuers who scored are back in the supply."""

    code = "rescuers_returned"
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class InspectorPlaced(SeatEvent):
    """An inspector has come to a tile."""

    code = "inspector_placed"
    cell: Cell
    colour: str
    source: Cell | None  # None for a spare one


@dataclass(frozen=True)
class GoalReached(SeatEvent):
    """A seat is the first to reach the goal, so this round is the last."""

    code = "goal_reached"


@dataclass(frozen=True)
class BonusGranted(SeatEvent):
    """Cleocatra offers a bonus action to the seat that was last."""

    code = "bonus_granted"
    usable: bool


@dataclass(frozen=True)
class PlayerBlocked(SeatEvent):
    """A seat has no legal turn, and takes a blocked player's instead."""

    code = "player_blocked"
    must_draw: bool


EVENT_TYPES = (
    TileDrawn,
    TilePlaced,
    TileMoved,
    RescuerPlaced,
    RescuersSwapped,
    CountAsked,
    CatsRescued,
    RescuersReturned,
    InspectorPlaced,
    GoalReached,
    BonusGranted,
    PlayerBlocked,
)
