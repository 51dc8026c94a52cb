"""Where the seats stand in the race, and how a move would change that."""

from collections.abc import Sequence
from functools import lru_cache

from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.mechanics.race import Race
from engine.games.egypt.moves import Move
from engine.games.egypt.state import EgyptState
from engine.games.egypt.view import EgyptView

_race = lru_cache(maxsize=4)(Race)


def scores(state: EgyptState) -> list[int]:
    """By seat, minus the steps that its pawn has left, not counting walls."""
    trips = bare_maze(state.setup.edition.board).roads.trips(state.pawns, state.homeward)
    return [-(trip.steps or 0) for trip in trips]


def leaders(state: EgyptState) -> list[int]:
    """The seats that are furthest on. Having been to the Palace counts first (E12)."""
    standings = list(zip(state.homeward, scores(state), strict=True))
    return [seat for seat, standing in enumerate(standings) if standing == max(standings)]


def leading_rival(view: EgyptView) -> int:
    """The other seat whose score is best."""
    trips = view.trips(walls_aside=True)
    rivals = [seat for seat in range(len(trips)) if seat != view.seat]
    return min(rivals, key=lambda rival: trips[rival].steps or 0)


def race_of(view: EgyptView) -> Race:
    """Everyone's trip round the walls, in this view."""
    return _race(view.setup.edition.board, view.walls, view.pawns, view.homeward)


def delays(view: EgyptView, move: Move) -> Sequence[int]:
    """By seat, the steps that a move of the view's seat adds to a whole trip.

    Shutting a pawn in counts as about `SHUT_IN` steps.
    """
    race = race_of(view)
    if move.standing or move.wall:
        return race.wall_delays(move.standing, move.wall)
    added = [0] * len(view.pawns)
    if move.cell:
        walker = view.seat if move.rival is None else move.rival
        assert walker is not None
        added[walker] = race.delay_from(walker, move.cell)
    return added
