"""Each seat's place in the race, as its panel and the track show it."""

from functools import lru_cache
from typing import Any, NamedTuple

from engine.events import Event
from engine.games.egypt.events import (
    HandSeen,
    PalaceReached,
    PapyrusDrawn,
    PawnMoved,
    PawnPushed,
    VillageReached,
    WallLifted,
    WallPlaced,
    WallShifted,
)
from engine.games.egypt.mechanics.board import Board
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.mechanics.roads import Trip
from engine.games.egypt.scoring import race_of
from engine.games.egypt.view import EgyptView
from ui.cast.portrait import Mood
from ui.tables.egypt.pieces.names import change_words
from ui.tables.scene import Player, Scene

_PLEASING = (
    PalaceReached,
    VillageReached,
    PapyrusDrawn,
    WallPlaced,
    WallLifted,
    WallShifted,
    PawnPushed,
)


class Racer(NamedTuple):
    """A seat's panel."""

    player: Player
    homeward: bool
    trip: Trip
    done: float  # how far along the track: 0 at the start, 0.5 at the Palace and 1 at home
    papyri: int
    kept: tuple[str, ...]
    change: str  # that the selected move would make to its steps, or that the beat has made
    delayed: bool
    was: int | None  # its steps to go before the beat
    mood: Mood


def racers(
    scene: Scene[EgyptView, Any], undone: EgyptView | None, previewed: EgyptView | None
) -> list[Racer]:
    """Every seat's panel. `undone` is the view before the beat, `previewed` after the selection."""
    view, beat, panels = scene.view, scene.beat, []
    trips = race_of(view).trips
    earlier = race_of(undone).trips if undone else trips
    later = race_of(previewed).trips if previewed else trips
    for player, trip, before, after in zip(scene.players, trips, earlier, later, strict=True):
        seat = player.seat
        # A pawn's own steps are no news, so they are counted down and get no badge.
        steps = (trip.steps if isinstance(beat, PawnMoved) else before.steps), after.steps
        turned = isinstance(beat, PawnMoved) and beat.route[-1] == "palace"
        panels.append(
            Racer(
                player,
                view.homeward[seat],
                trip,
                _done(view, seat, trip),
                view.papyrus_counts[seat],
                view.kept[seat],
                change_words(*steps),
                is_delay(*steps),
                before.to_goal if undone and not turned else None,
                _mood(seat, beat, *steps),
            )
        )
    return panels


def is_delay(before: int | None, after: int | None) -> bool:
    """Whether a trip has grown longer. A shut-in pawn's steps are None."""
    return before is not None and (after is None or after > before)


def _done(view: EgyptView, seat: int, trip: Trip) -> float:
    """Walls send a runner back along the track, but never behind the start of its leg."""
    left = view.trips(walls_aside=True)[seat].to_goal if trip.to_goal is None else trip.to_goal
    of_the_leg = max(0, 1 - (left or 0) / _leg(view.setup.edition.board))
    return round((view.homeward[seat] + of_the_leg) / 2, 3)


@lru_cache(maxsize=4)
def _leg(board: Board) -> int:
    """The steps from the Village to the Palace, with no walls."""
    return bare_maze(board).roads.trips([board.village], [False])[0].after


def _mood(seat: int, beat: Event | None, before: int | None, after: int | None) -> Mood:
    if is_delay(before, after) or (isinstance(beat, HandSeen) and beat.rival == seat):
        return "startled"
    if after is None:
        return "sulky"
    return (
        "pleased"
        if before != after or (isinstance(beat, _PLEASING) and beat.seat == seat)
        else "calm"
    )
