"""What the event on show sets in motion. Times are in milliseconds, as in pieces/moments.css."""

from typing import Any

from engine.games.cleocatra import events
from engine.games.cleocatra.view import CleocatraView
from ui.tables.scene import Scene

BIG_RESCUE = 5  # points


class Moment:
    """What the scene's beat is about or, without a beat, what its draft has just done."""

    cats_leave = 1250  # when the rescued cats fly from the rescuer to the seat
    points_arrive = 1750

    def __init__(self, scene: Scene[CleocatraView, Any]) -> None:
        self._beat = beat = scene.beat
        shown = [beat] if beat else scene.drafted
        rescues = (event for event in reversed(shown) if isinstance(event, events.CatsRescued))
        self.rescue = next(rescues, None)
        laid = (e for e in shown[-1:] if isinstance(e, events.TilePlaced | events.TileMoved))
        self.settling = next((event.cell for event in laid), None)  # the tile just laid or moved
        self.stamped = beat.cell if isinstance(beat, events.InspectorPlaced) else None
        self.announces_last_round = isinstance(beat, events.GoalReached)

    def gained(self, seat: int) -> int:
        """The points that the beat adds to a seat's score."""
        beat = self._beat
        return beat.points if isinstance(beat, events.CatsRescued) and beat.seat == seat else 0

    def mood(self, seat: int) -> str:
        """How a seat's face takes the beat."""
        beat = self._beat
        match beat:
            case events.CatsRescued() | events.GoalReached() | events.BonusGranted(usable=True) if (
                beat.seat == seat
            ):
                return "pleased"
            case events.CatsRescued() if beat.points >= BIG_RESCUE:
                return "startled"
            case events.GoalReached():
                return "startled"
            case events.RescuersSwapped() if seat in (beat.seat, beat.rival):
                return "pleased" if seat == beat.seat else "sulky"
            case events.PlayerBlocked() if beat.seat == seat:
                return "sulky"
        return "calm"
