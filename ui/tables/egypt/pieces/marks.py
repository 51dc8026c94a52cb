"""What is drawn over the ground: the pawns, the walls, their ghosts and their trails."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.egypt.events import (
    PawnMoved,
    PawnPushed,
    PileTurned,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.mechanics.board import WALL_LENGTH
from engine.games.egypt.moves import Move
from engine.games.egypt.rules import ends_a_turn
from engine.games.egypt.scoring import delays, race_of
from engine.games.egypt.view import EgyptView
from ui.tables.egypt.pieces.drawing import CELL, Area, Spot, drawing_of, path
from ui.tables.egypt.pieces.pawns import stance
from ui.tables.scene import Player, Scene


class Walk(NamedTuple):
    """A way that a figure is taking."""

    path: str  # which ends at the origin
    east: int  # 1 or -1: which way it faces, whether the map is turned or not
    south: int


class Pawn(NamedTuple):
    player: Player
    spot: Spot
    offset: Spot  # from the middle of a shared cell, as the player sees it
    scale: float
    walk: Walk | None


class WallPiece(NamedTuple):
    name: str
    kind: str
    spot: Spot
    angle: int
    state: str = ""  # "ghost", "lit", "going" or "gone"
    seat: int | None = None  # who has just placed it, or taken it away


class Trail(NamedTuple):
    seat: int
    path: str
    start: Spot
    end: Spot


class Marks:
    """The pieces on the map, with the moves on offer and the events that the selected one has."""

    def __init__(
        self, scene: Scene[EgyptView, Any], choices: Sequence[Move], previewed: Sequence[Event]
    ) -> None:
        self._scene, self._view = scene, scene.view
        self._choices, self._previewed = choices, previewed
        self._drawing = drawing_of(scene.view.setup.edition.board)
        self._recent = list(_last_round(scene.log, len(scene.players)))

    def pawns(self) -> Iterator[Pawn]:
        view, beat = self._view, self._scene.beat
        walker, route = next(_walks([beat] if beat else []), (None, ()))
        for player, place in zip(self._scene.players, view.pawns, strict=True):
            area = self._drawing.areas[place]
            walk = _walk(self._drawing.track(route)) if player.seat == walker else None
            yield Pawn(player, area.centre, *stance(view.pawns, player.seat, area), walk)

    def delivery(self, wall: str) -> tuple[Spot, Walk]:
        """Where the ship or the patrol that brings a wall stops, and its way along that wall."""
        x, y, vertical = self._drawing.lines[wall]
        right, down = (0, 1) if vertical else (1, 0)
        track = [((x + n * right) * CELL, (y + n * down) * CELL) for n in range(WALL_LENGTH + 1)]
        return track[-1], _walk(track)

    def wall_at(self, name: str, kind: str) -> WallPiece:
        angle = 90 * self._drawing.lines[name].vertical
        return WallPiece(name, kind, self._drawing.middles[name], angle)

    def walls(self) -> list[WallPiece]:
        """The walls that stand, the traces of those just taken away, and the ghost."""
        pieces = {name: self._wall(name, kind) for name, kind in self._view.walls}
        for seat, kind, left, placed in _wall_changes(self._recent):
            if left and left not in pieces:
                pieces[left] = self._wall(left, kind, "gone", seat)
            if placed in pieces and pieces[placed].seat is None:
                pieces[placed] = pieces[placed]._replace(seat=seat)
        for name in {move.standing for move in self._choices if move.standing}:
            pieces[name] = pieces[name]._replace(state="lit")
        ghosts = []
        for _seat, kind, left, placed in _wall_changes(self._previewed):
            if left:
                pieces[left] = pieces[left]._replace(state="going")
            if placed:
                ghosts.append(self._wall(placed, kind, "ghost"))
        return [*pieces.values(), *ghosts]

    def lit_cells(self) -> Iterator[tuple[str, Area, bool]]:
        """The cells on offer, each with whether it brings one's pawn on or sets a rival's back."""
        for move in self._choices:
            if move.cell:
                delay = sum(delays(self._view, move))
                serves = delay < 0 if move.rival is None else delay > 0
                yield move.cell, self._drawing.areas[move.cell], serves

    def last_routes(self) -> list[Trail]:
        return [] if self._choices else self._trails(self._recent)

    def planned_routes(self) -> list[Trail]:
        return self._trails(self._previewed)

    def ways(self, after: EgyptView, seats: Sequence[int]) -> Iterator[Trail]:
        """While a wall is being chosen, the shortest way that it leaves to each of these seats."""
        if not any(_wall_changes(self._previewed)):
            return
        for lane, seat in enumerate(seats):
            # Shared stretches lie side by side, and all within their cells.
            aside = (lane - (len(seats) - 1) / 2) * 25 / len(seats)
            track = self._drawing.track(race_of(after).way(seat))
            yield Trail(seat, path((x + aside, y + aside) for x, y in track), track[0], track[-1])

    def _wall(self, name: str, kind: str, state: str = "", seat: int | None = None) -> WallPiece:
        return self.wall_at(name, kind)._replace(state=state, seat=seat)

    def _trails(self, events: Sequence[Event]) -> list[Trail]:
        tracks = [(seat, self._drawing.track(route)) for seat, route in _walks(events)]
        return [Trail(seat, path(track), track[0], track[-1]) for seat, track in tracks]


def _walk(track: Sequence[Spot]) -> Walk:
    (x, y), (end_x, end_y) = track[0], track[-1]
    way = path((x - end_x, y - end_y) for x, y in track)
    return Walk(way, 1 if end_x >= x else -1, 1 if end_y >= y else -1)


def _last_round(log: Sequence[Event], players: int) -> Iterator[Event]:
    """The events since the player who is now waited for last played, from the latest back."""
    turns, events = 0, (event for event in reversed(log) if not isinstance(event, PileTurned))
    for event, earlier in pairwise(events):
        turns += ends_a_turn(event, earlier)
        if turns >= players:
            return
        yield event


def _walks(events: Sequence[Event]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Whose pawn moved, and by what route."""
    for event in events:
        match event:
            case PawnMoved(seat=walker, route=route) | PawnPushed(rival=walker, route=route):
                yield walker, route


def _wall_changes(events: Sequence[Event]) -> Iterator[tuple[int, str, str, str]]:
    """Who moved a wall, its kind, the place that it left and the one that it took, if any."""
    for event in events:
        match event:
            case WallPlaced():
                yield event.seat, event.kind, "", event.wall
            case WallLifted():
                yield event.seat, event.kind, event.wall, ""
            case WallShifted():
                yield event.seat, event.kind, event.was, event.wall
