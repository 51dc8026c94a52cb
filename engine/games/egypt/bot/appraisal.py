"""What each sensible move is worth to a seat, in steps of its own pawn.

It reads only what the seat knows: the board, its own cards, and those that it has spied.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from math import exp

from engine.games.egypt.bot.distances import rings_round, trips_on
from engine.games.egypt.components import GO, LIFT, PUSH, SPY, TRADE, Card, Papyrus
from engine.games.egypt.legal import has_wall, own_walk, push_ends, room, shifts
from engine.games.egypt.mechanics.bits import lowest, mask_of, members
from engine.games.egypt.mechanics.maze import bare_maze
from engine.games.egypt.mechanics.roads import Roads, Trip, distance_in
from engine.games.egypt.moves import DISCARD, DONE, WALL
from engine.games.egypt.state import EgyptState, minus

# In steps, tuned with `sesterce arena`.
WIN = 1000.0
WAY_BACK = 0.6  # what a step of the second leg counts, since the walls will have changed by then
SHUT_IN = 14.0  # the detour that being shut in is as bad as
WORTH_A_POTION = 7.0  # a longer detour will be lifted, not walked...
BEYOND_A_POTION = 0.4  # ...so the rest of it counts for this much
WALL_PRICE = 0.4
TRAILING = 0.15  # how much more a wall is worth for each step behind...
CLEAR_LEAD = 6.0  # ...up to this many
NEXT_WALL_WEIGHT = 0.25  # how much the next wall's promise counts
NEXT_WALLS_TRIED = 4
USUAL_MOVE = 4
LIFTED_WALL = 0.3  # it may serve again
PAPYRUS_WORTH = 1.4
PAPYRUS_PRICE = 0.9  # one is used when it gains more than this
STEPS_KEPT = 0.6  # of a card's steps, had it stayed in hand
LAST_POTION = 2.0
LAST_WALL_CARD = 0.5
RIVALRY = 6.0  # a rival this much further behind matters about a third as much
WORTH_HINDERING = 0.15  # the least share of the threat
SPRINT = 5  # a pawn this near home may win on its next turn
ALARM = 3.0  # how much more such a rival matters

Rated = tuple[float, str]


class WallDepth(Enum):
    """How far an appraisal looks into placing walls."""

    NO_WALL = 0  # unless a card has no other use
    ONE_WALL = 1
    TWO_WALLS = 2


class Appraisal:
    def __init__(self, state: EgyptState, seat: int, depth: WallDepth = WallDepth.ONE_WALL) -> None:
        self.state, self.seat, self.depth = state, seat, depth
        self.box = state.setup.edition
        self.roads = roads = state.maze.roads
        self.board = roads.board
        self.seats = range(state.setup.players)
        self.trips = trips_on(roads, state.pawns, state.homeward)
        self.distances = self._distances(self.trips)
        self.stakes = self._stakes()
        self.work = 2  # searches of the map

    def _distances(self, trips: Sequence[Trip]) -> list[float]:
        """How far each pawn is from winning."""
        return [
            (self._shut_in(seat) if trip.to_goal is None else trip.to_goal) + WAY_BACK * trip.after
            for seat, trip in enumerate(trips)
        ]

    def _shut_in(self, seat: int) -> float:
        rings = rings_round(bare_maze(self.board).roads, self.state.goal(seat))
        return (distance_in(rings, 1 << self.state.pawns[seat]) or 0) + SHUT_IN

    def _stakes(self) -> list[float]:
        """What a step added to each pawn's trip is worth. The leading rival counts most."""
        rivals = [other for other in self.seats if other != self.seat]
        best = min(self.distances[rival] for rival in rivals)
        threats = [exp((best - distance) / RIVALRY) for distance in self.distances]
        all_threats = sum(threats[rival] for rival in rivals)
        stakes = [threat / all_threats for threat in threats]
        for rival in rivals:
            if self.state.homeward[rival] and self.distances[rival] <= SPRINT:
                stakes[rival] = ALARM
        stakes[self.seat] = -1.0
        return stakes

    def lead(self) -> float:
        """The seat's lead over its best rival, counting the Papyri and walls that each holds."""
        state = self.state
        standing = [
            distance
            + (1 - WAY_BACK) * self.trips[seat].after
            - PAPYRUS_WORTH * len(state.papyri[seat])
            - LIFTED_WALL * len(state.kept[seat])
            for seat, distance in enumerate(self.distances)
        ]
        own = standing.pop(self.seat)
        return min(standing) - own

    def moves(self) -> list[Rated]:
        """Rate at least one move. A Papyrus costs no card, so it adds to the best card's worth."""
        state, seat = self.state, self.seat
        rated = [(0.0, DONE)] if state.card_played else self._card_moves()
        if not state.papyrus_used:
            best = min(max(rated)[0], WIN / 2) - PAPYRUS_PRICE
            for papyrus in dict.fromkeys(state.papyri[seat]):
                uses = self._papyrus_moves(self.box.papyri[papyrus])
                rated += [(best + gain, f"{papyrus} {use}") for gain, use in uses]
        return rated

    def _card_moves(self) -> list[Rated]:
        state, seat = self.state, self.seat
        cards = [self.box.cards[card] for card in dict.fromkeys(state.hands[seat])]
        lifts = list(self._lifts()) if any(card.power == LIFT for card in cards) else []
        rated = []
        for card in cards:
            uses = list(self._steps(card.steps))
            if card.power == LIFT:
                uses += lifts
            elif has_wall(state, seat, card.power) and (
                self.depth is not WallDepth.NO_WALL or not uses
            ):
                uses += self._walls(card.power, or_any=not uses)
            price = self._price(card)
            rated += [(gain - price, f"{card.id} {use}") for gain, use in uses]
        return rated or [(-self._price(card), f"{card.id} {DISCARD}") for card in cards]

    def _price(self, card: Card) -> float:
        """What the card is worth if it stays in hand."""
        state, price = self.state, STEPS_KEPT * card.steps
        if [self.box.cards[held].power for held in state.hands[self.seat]].count(card.power) > 1:
            return price
        if card.power == LIFT:
            return price + LAST_POTION * bool(state.reserve or any(state.kept) or state.maze.walls)
        return price + LAST_WALL_CARD * has_wall(state, self.seat, card.power)

    def _steps(self, steps: int) -> Iterator[Rated]:
        """Rate the ends nearest to the goal, and the nearest that earns a Papyrus."""
        state, seat, board = self.state, self.seat, self.board
        walk, goal = own_walk(state, seat, steps), state.goal(seat)
        ends = walk.ends(steps) & board.all_places
        if ends >> goal & 1 and state.homeward[seat]:
            yield WIN, f"{GO} {board.names[goal]}"
            return
        shut_in = self.trips[seat].to_goal is None
        rings = rings_round(bare_maze(board).roads if shut_in else self.roads, goal)
        now = distance_in(rings, 1 << state.pawns[seat]) or 0
        earning = self.roads.by_papyrus(walk).ends(steps) & ends if state.papyrus_pile else 0
        for cells, bonus in ((ends & ~earning, 0.0), (earning, PAPYRUS_WORTH)):
            if cells:
                then = distance_in(rings, cells) or 0
                nearest = cells & rings[then]
                gain = (now - then) * (0.3 if shut_in else 1) + bonus
                for end in dict.fromkeys((lowest(nearest), nearest.bit_length() - 1)):
                    yield gain, f"{GO} {board.names[end]}"

    def _walls(self, kind: str, or_any: bool) -> list[Rated]:
        """Rate the walls across a rival's shortest ways, since no other can delay them."""
        state, roads = self.state, self.roads
        across = 0
        for rival in self.seats:
            if self.stakes[rival] > WORTH_HINDERING:
                across |= roads.walls_across(
                    state.pawns[rival], rings_round(roads, state.goal(rival))
                )
        places = room(state, state.maze, kind, across)
        if or_any and not places:  # E7: a sample will do, as none delays anyone who matters
            places = mask_of(list(members(room(state, state.maze, kind)))[::8])
        gains = [(self._gain(roads.closed_by(wall)), wall) for wall in members(places)]
        if self.depth is WallDepth.TWO_WALLS:
            best = sorted(gains, reverse=True)[:NEXT_WALLS_TRIED]
            gains = [
                (gain + NEXT_WALL_WEIGHT * self._next_wall_gain(wall, kind), wall)
                for gain, wall in best
            ]
        # Whoever trails needs a longer race, and whoever leads a shorter one.
        wall_bonus = -TRAILING * max(-CLEAR_LEAD, min(self.lead(), CLEAR_LEAD)) - WALL_PRICE
        return [(gain + wall_bonus, f"{WALL} {self._name(wall)}") for gain, wall in gains]

    def _next_wall_gain(self, wall: int, kind: str) -> float:
        """What a second wall could gain over a move, once the leading rival has moved on."""
        state = self.state
        maze, rival = state.maze.plus(wall, kind), max(self.seats, key=self.stakes.__getitem__)
        roads, goal = maze.roads, state.goal(rival)
        rings = roads.rings(goal, 1 << state.pawns[rival])
        way = roads.shortest_way(state.pawns[rival], rings)
        if len(way) <= USUAL_MOVE + 1:
            return 0
        pawn, left, places = way[USUAL_MOVE - 1][0], len(way) - USUAL_MOVE, 0
        for next_kind in minus(state.reserve + state.kept[self.seat], kind):
            places |= maze.room_for(next_kind)
        delay: float = USUAL_MOVE
        for second in members(places & roads.walls_across(pawn, rings)):
            then = distance_in(roads.closed_by(second).rings(goal, 1 << pawn), 1 << pawn)
            delay = max(delay, SHUT_IN if then is None else min(then - left, SHUT_IN))
        return delay - USUAL_MOVE

    def _lifts(self) -> Iterator[Rated]:
        shut_in = self.trips[self.seat].to_goal is None
        for wall, _kind in self.state.maze.walls:
            opened = self.roads.opened_at(wall)
            gain = self._gain(opened) + LIFTED_WALL
            if shut_in and self._reachable_cells(opened) != self._reachable_cells(self.roads):
                gain += SHUT_IN / 2  # even if there is a second wall behind it
            yield gain, f"{LIFT} {self._name(wall)}"

    def _reachable_cells(self, roads: Roads) -> int:
        return sum(roads.rings(self.state.pawns[self.seat]))

    def _papyrus_moves(self, papyrus: Papyrus) -> Iterator[Rated]:
        state, effect = self.state, papyrus.effect
        rivals = [other for other in self.seats if other != self.seat]
        if effect == GO:
            yield from self._steps(papyrus.steps)
        elif effect == PUSH:
            for rival in rivals:
                yield from self._pushes(rival, papyrus.steps)
        elif effect == TRADE:
            hand = [self.box.cards[card] for card in state.hands[self.seat]]
            if hand:
                wants_potion = all(card.power != LIFT for card in hand)
                yield 2.0 * wants_potion, f"{TRADE} {min(hand, key=self._price).id}"
        elif effect == SPY:
            rival = min(rivals, key=self.distances.__getitem__)
            yield 1.0 * state.homeward[rival], f"{SPY} {rival}"
        elif effect == DISCARD:
            yield 1.0, DISCARD
        else:
            for wall, place in shifts(state, effect):
                gain = self._gain(self.roads.opened_at(wall).closed_by(place))
                yield gain / 2, f"{effect} {self._name(wall)} {self._name(place)}"

    def _pushes(self, rival: int, steps: int) -> Iterator[Rated]:
        rings, now = rings_round(self.roads, self.state.goal(rival)), self.trips[rival].to_goal
        if now is not None:
            for end in members(push_ends(self.state, rival, steps)):
                delay = (distance_in(rings, 1 << end) or 0) - now
                yield 1.5 * delay * self.stakes[rival], f"{PUSH} {rival} {self.board.names[end]}"

    def _gain(self, roads: Roads) -> float:
        """What the seat gains if the walls change to give these roads."""
        self.work += 1
        distances = self._distances(trips_on(roads, self.state.pawns, self.state.homeward))
        gain = 0.0
        for seat, (before, after) in enumerate(zip(self.distances, distances, strict=True)):
            delay = after - before
            if delay > WORTH_A_POTION and seat != self.seat:
                lasting = BEYOND_A_POTION * (not self._has_shown_a_potion(seat))
                delay = WORTH_A_POTION + lasting * (delay - WORTH_A_POTION)
            gain += self.stakes[seat] * delay
        return gain

    def _has_shown_a_potion(self, rival: int) -> bool:
        return any(
            self.box.cards[card].power == LIFT
            for seen in self.state.glimpses
            if (seen.spy, seen.seat) == (self.seat, rival)
            for card in seen.cards
        )

    def _name(self, wall: int) -> str:
        return self.board.walls[wall].line.name
