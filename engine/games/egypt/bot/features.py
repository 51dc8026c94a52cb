"""The features from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.egypt.bot.appraisal import WORTH_A_POTION
from engine.games.egypt.bot.distances import trips_on
from engine.games.egypt.components import HAND_SIZE, LIFT
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.mechanics.roads import Trip
from engine.games.egypt.state import EgyptState

SHUT_IN = 20  # the detour that being shut in is taken for


class SeatFeatures(NamedTuple):
    """One seat's features. All but the last weigh more as the match nears its end."""

    steps_left: float  # walls aside
    short_detour: float  # round the walls, to the next goal
    long_detour: float  # the part of it that is worth a potion
    long_detour_with_potion: float
    detour_back: float
    steps_in_hand: float
    potion: float
    walls_in_hand: float  # the cards that could place one
    walls_kept: float
    papyri: float
    wait: float  # for its next card, in rounds
    home_next_turn: float


def _detour(trip: Trip, bare: Trip) -> int:
    return SHUT_IN if trip.to_goal is None else min(trip.to_goal - (bare.to_goal or 0), SHUT_IN)


def seat_features(state: EgyptState) -> list[SeatFeatures]:
    box, players = state.setup.edition, state.setup.players
    trips = trips_on(state.maze.roads, state.pawns, state.homeward)
    bare_trips = trips_on(bare_maze(box.board).roads, state.pawns, state.homeward)
    nearest = min(bare.steps or 0 for bare in bare_trips)
    certainty = 1 / sqrt(nearest + 3 * len(state.reserve) + 6)
    next_to_play = state.waiting[0] + state.card_played
    found = []
    for seat, (trip, bare) in enumerate(zip(trips, bare_trips, strict=True)):
        cards = [box.cards[card] for card in state.hands[seat]]
        steps, powers = [card.steps for card in cards], [card.power for card in cards]
        detour, at_hand = _detour(trip, bare), state.reserve + state.kept[seat]
        long_detour, wait = max(detour - WORTH_A_POTION, 0), (seat - next_to_play) % players
        features = (
            bare.steps or 0,
            detour - long_detour,
            long_detour,
            long_detour * (LIFT in powers),
            min(trip.after - bare.after, SHUT_IN),
            sum(steps) * HAND_SIZE / max(len(steps), 1),
            LIFT in powers,
            sum([power in at_hand for power in dict.fromkeys(powers)]),
            len(state.kept[seat]),
            len(state.papyri[seat]),
            wait / players,
        )
        can_finish = trip.steps is not None and trip.steps <= max(steps, default=0)
        found.append(
            SeatFeatures._make([*[certainty * t for t in features], can_finish / (1 + 3 * wait)])
        )
    return found
