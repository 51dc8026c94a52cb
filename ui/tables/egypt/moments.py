"""What the event on show sets in motion. Times are in milliseconds, as in pieces/moments.css."""

from dataclasses import replace

from engine.events import Event
from engine.games.egypt.events import (
    CardDiscarded,
    CardTraded,
    PapyrusDrawn,
    PapyrusUsed,
    PawnMoved,
    PawnPushed,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.view import EgyptView
from ui.moments import FLIGHT
from ui.tables.egypt.input import EgyptScene
from ui.tables.egypt.pieces.faces import face

LANDING = 620  # when a wall is down
_HEAVING = 340  # when a lifted wall leaves the ground


class Moment:
    """The parts of the table that the scene's beat is about. Without a beat, all are empty."""

    def __init__(self, scene: EgyptScene) -> None:
        beat, box = scene.beat, scene.view.setup.edition
        self.before = view_before(scene.view, beat) if beat else None
        self.card = self.papyrus = self.wall = self.shifted_from = ""
        self.escort = ""  # the drawing that goes with a pawn, or brings a wall
        if isinstance(beat, PawnMoved | WallPlaced | WallLifted | CardDiscarded | CardTraded):
            self.card = beat.card or ""
        if isinstance(beat, PapyrusDrawn | PapyrusUsed):
            self.papyrus = beat.papyrus or ""
        if isinstance(beat, WallPlaced | WallLifted | WallShifted):
            self.wall = beat.wall
        if isinstance(beat, WallShifted):
            self.shifted_from = beat.was
        if isinstance(beat, PawnMoved | PawnPushed | WallPlaced):
            used = (e.papyrus for e in reversed(scene.log) if isinstance(e, PapyrusUsed))
            source = self.card or next(used, "")
            self.escort = face(box, source).picture if source else ""
        self.lands = LANDING if isinstance(beat, WallPlaced | WallShifted) else 0
        # When the steps that are added or saved leave the map, and when they reach their panels.
        self.leaves = _HEAVING if isinstance(beat, WallLifted) else self.lands
        self.arrives = self.leaves + (0 if isinstance(beat, PawnMoved) else FLIGHT)


def view_before(view: EgyptView, event: Event) -> EgyptView | None:
    """The view with the walls and pawns put back as they were, if the event moved one."""
    match event:
        case WallPlaced(wall=wall):
            return replace(view, walls=tuple(w for w in view.walls if w[0] != wall))
        case WallLifted(wall=wall, kind=kind):
            return replace(view, walls=(*view.walls, (wall, kind)))
        case WallShifted(wall=wall, was=was):
            walls = tuple((was if name == wall else name, kind) for name, kind in view.walls)
            return replace(view, walls=walls)
        case PawnMoved(seat=seat, route=route) | PawnPushed(rival=seat, route=route):
            return replace(view, pawns=(*view.pawns[:seat], route[0], *view.pawns[seat + 1 :]))
    return None
