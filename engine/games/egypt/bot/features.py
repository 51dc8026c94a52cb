"""The features from which each seat's chance of winning is worked out."""

from itertools import islice
from math import sqrt
from typing import NamedTuple

from engine.games.egypt.bot.distances import steps_between, touching_twice, trips_on, walls_across
from engine.games.egypt.components import GO, HAND_SIZE, LIFT
from engine.games.egypt.mechanics.bits import members
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.state import EgyptState

SHUT_IN = 30  # the detour that being shut in is taken for
WORTH_LIFTING = 4  # a shorter detour is not looked into
THREATS_TRIED = 3  # of each kind of wall


class SeatFeatures(NamedTuple):
    steps_left: int  # round the walls
    lead: int  # over the best rival, in those steps
    bare_steps_left: int  # walls aside
    bare_lead: int
    detour: int  # to its next goal
    detour_back: int
    relief: int  # the most that lifting a wall would save it
    relief_in_hand: int  # the same, if it holds a potion
    threat: int  # the most that a rival's next wall could add
    threat_in_hand: int  # the same, with the cards that rivals hold
    homeward: int
    turns_to_goal: int  # with the cards in hand
    steps_short: int  # of winning with its best card and Papyrus
    steps_in_hand: int
    potions: int
    wall_cards: int  # that it has a wall for
    wall_kinds: int
    walls_kept: int
    papyri: int
    wait: int  # turns until its next card
    reserve: int


def _relief(state: EgyptState, seat: int, steps: int) -> int:
    roads, pawn, goal, best = state.maze.roads, state.pawns[seat], state.goal(seat), steps
    for wall, _kind in state.maze.walls:
        then = steps_between(roads.opened_at(wall), pawn, goal)
        if then is not None and then < best:
            best = then
    return steps - best


def _threats(state: EgyptState, seat: int, steps: int, joining: int) -> tuple[int, int]:
    maze, pawn, goal = state.maze, state.pawns[seat], state.goal(seat)
    dangerous = joining and joining & walls_across(maze.roads, pawn, goal)
    if not dangerous:
        return 0, 0
    cards, worst, worst_in_hand = state.setup.edition.cards, 0, 0
    rivals = [rival for rival in range(len(state.pawns)) if rival != seat]
    for kind in maze.roads.board.fits:
        armed = [rival for rival in rivals if kind in state.reserve or kind in state.kept[rival]]
        places = dangerous & maze.room_for(kind) if armed else 0
        for wall in islice(members(places), THREATS_TRIED):
            then = steps_between(maze.roads.closed_by(wall), pawn, goal)
            delay = SHUT_IN if then is None else min(then - steps, SHUT_IN)
            worst = max(worst, delay)
            if any(cards[card].power == kind for rival in armed for card in state.hands[rival]):
                worst_in_hand = max(worst_in_hand, delay)
    return worst, worst_in_hand


def _turns_for(steps: int, in_hand: list[int]) -> int:
    """The turns that a way takes, with the longest cards first and then ones like their mean."""
    for turns, card in enumerate(in_hand):
        if steps <= 0:
            return turns
        steps -= card
    return len(in_hand) + max(-(-steps * len(in_hand) // max(sum(in_hand), 1)), 0)


def seat_features(state: EgyptState) -> list[SeatFeatures]:
    box, players = state.setup.edition, state.setup.players
    trips = trips_on(state.maze.roads, state.pawns, state.homeward)
    bare_trips = trips_on(bare_maze(box.board).roads, state.pawns, state.homeward)
    joining = touching_twice(state.maze.fences) if state.reserve or any(state.kept) else 0
    to_goals = [
        (bare.to_goal or 0) + SHUT_IN if trip.to_goal is None else trip.to_goal
        for trip, bare in zip(trips, bare_trips, strict=True)
    ]
    left = [to_goal + trip.after for to_goal, trip in zip(to_goals, trips, strict=True)]
    bare_left = [bare.steps or 0 for bare in bare_trips]
    next_to_play, found = state.waiting[0] + state.card_played, []
    for seat, (trip, bare, to_goal) in enumerate(zip(trips, bare_trips, to_goals, strict=True)):
        cards = [box.cards[card] for card in state.hands[seat]]
        steps = sorted([card.steps for card in cards], reverse=True)
        powers, at_hand = [card.power for card in cards], state.reserve + state.kept[seat]
        placeable = [power for power in powers if power in at_hand]
        boosts = [
            p.steps for p in map(box.papyri.__getitem__, state.papyri[seat]) if p.effect == GO
        ]
        detour = to_goal - (bare.to_goal or 0)
        relief = _relief(state, seat, to_goal) if detour > WORTH_LIFTING else 0
        threats = (0, 0) if trip.to_goal is None else _threats(state, seat, to_goal, joining)
        found.append(
            SeatFeatures(
                left[seat],
                min(left[:seat] + left[seat + 1 :]) - left[seat],
                bare_left[seat],
                min(bare_left[:seat] + bare_left[seat + 1 :]) - bare_left[seat],
                detour,
                trip.after - bare.after,
                relief,
                relief * (LIFT in powers),
                *threats,
                state.homeward[seat],
                _turns_for(to_goal, steps),
                min(max(left[seat] - max(steps, default=0) - max(boosts, default=0), 0), 6),
                sum(steps) * HAND_SIZE // max(len(steps), 1),
                powers.count(LIFT),
                len(placeable),
                len(set(placeable)),
                len(state.kept[seat]),
                len(state.papyri[seat]),
                (seat - next_to_play) % players,
                len(state.reserve),
            )
        )
    return found


def certainty(state: EgyptState) -> float:
    trips = trips_on(bare_maze(state.setup.edition.board).roads, state.pawns, state.homeward)
    return 6 / sqrt(min([trip.steps or 0 for trip in trips]) + 3 * len(state.reserve) + 6)
