"""What moves are worth to one seat, in sesterces, without playing them.

An album is worth its prize times each side's chance of taking it. A move is worth what it does
to those chances, less the cards and tokens that it uses up.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from engine.games.company import legal
from engine.games.company.components import (
    AIMED,
    ALBUM_WORTH,
    ANY_BONUS,
    BOAR,
    CALL,
    CARD,
    COLOURS,
    DISCARD,
    FISH,
    HAND,
    HELMET_WORTH,
    KINDS_OF,
    KNOCK_OUT,
    NEED,
    NEUTRAL,
    PLAYED,
    POTION,
    REVIVE,
    WINNING_FORCE,
    WINNING_SESTERCES,
    Effect,
)
from engine.games.company.mechanics import effects, pieces
from engine.games.company.moves import PLACES, SPOTS, Spot, read_play
from engine.games.company.scoring import helmets_worth, sesterces
from engine.games.company.state import (
    COST,
    CompanyState,
    album_at,
    side_of,
)

# In sesterces, tuned with `sesterce arena`.
MATCH_WORTH = 25.0  # beyond the sesterces that end it
CARD_WORTH = 1.3  # one not seen yet
CARD_WORTH_PER_FORCE = 0.2
POWER_WORTH = 0.5
IDLE_CARD = 0.35  # the part of its worth that a card keeps while it cannot be played
TOKEN_WORTH = {POTION: 3.6, FISH: 3.0, BOAR: 2.2, **HELMET_WORTH}
LEAD_SPREAD = 7.0  # a lead of this much force wins about three albums in four
TEMPO = 1.0  # the force that playing first is worth
THREAT = 0.9  # how often a side that can finish does
LATER_THREAT = 0.55  # the same, if its rival plays before it

# The chance that one card of the right colour adds this much force, or more.
_CARD_REACHES = (1.0, 0.9, 0.9, 0.8, 0.62, 0.42, 0.24, 0.12, 0.06)
_MOST_BACKS = 3


class _Resources(NamedTuple):
    """What a side's player seems able to add in one turn."""

    cards: int  # that may suit it, and are not known
    force: int  # for sure: with a known card, or a potion


@cache
def _finish_chance(force: int, resources: _Resources) -> float:
    missing = WINNING_FORCE - force
    if missing <= resources.force:
        return 1.0
    each = _CARD_REACHES[missing] if missing < len(_CARD_REACHES) else 0.0
    return 1 - (1 - each) ** resources.cards


def _chance(
    first: int, second: int, first_resources: _Resources, second_resources: _Resources
) -> float:
    """The chance that the side which plays first takes the album."""
    if first >= WINNING_FORCE or second >= WINNING_FORCE:
        return float(first > second)
    race = 1 / (1 + exp((second - first - TEMPO) / LEAD_SPREAD))
    now = THREAT * _finish_chance(first, first_resources)
    reply = LATER_THREAT * _finish_chance(second, second_resources)
    return now + (1 - now) * (1 - reply) * race


class Appraisal:
    """Rates a seat's moves. It reads its hand, and of other hands only backs and known cards."""

    def __init__(self, state: CompanyState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self._characters = state.setup.edition.characters
        players = state.setup.players
        self._wealth = [sesterces(state, player) for player in range(players)]
        self._seat_weights = [1.0 if p == seat else -1 / (players - 1) for p in range(players)]
        self._colours = [COLOURS[side & 1] for side in state.sides[seat]]
        self._stakes: dict[int, tuple[int, float, float, _Resources, _Resources]] = {}

    def is_an_album_from_winning(self) -> bool:
        prize = max(self._prize(side >> 1) for side in self.state.sides[self.seat])
        return self._wealth[self.seat] + prize >= WINNING_SESTERCES

    def _income(self, player: int, amount: float) -> float:
        wins = self._wealth[player] + amount >= WINNING_SESTERCES
        if wins and player != self.seat:  # whoever wins, this seat has lost
            return self._seat_weights[player] * amount - MATCH_WORTH * 0.7
        return self._seat_weights[player] * amount + MATCH_WORTH * wins

    def _resources(self, side: int) -> _Resources:
        state, characters, colour = self.state, self._characters, COLOURS[side & 1]
        owner, album = state.owners[side], album_at(state, side >> 1)
        cards = [characters[card].back for card in state.hands[owner]].count(colour)
        force = 0
        for card in state.hands[owner] if owner == self.seat else state.known[owner]:
            character = characters[card]
            cards -= character.back == colour
            if character.plays[side] and card not in state.heroes and card not in album.barred:
                force = max(force, 0 if character.condition else album.forces[card])
        if state.tokens[owner][POTION] and album.banned != POTION:
            for fighter in state.rows[side]:
                if not (fighter.down or fighter.potion):
                    force = max(force, fighter.force)
        return _Resources(min(cards, _MOST_BACKS), force)

    def _prize(self, place: int) -> int:
        return ALBUM_WORTH + helmets_worth(self.state, place)

    def _stake(self, place: int) -> tuple[int, float, float, _Resources, _Resources]:
        """The side that plays next there, what a win by each is worth, and their resources."""
        state, players = self.state, len(self._wealth)
        gaul, roman = ((state.owners[2 * place + end] - self.seat - 1) % players for end in (0, 1))
        first = 2 * place + (roman < gaul)
        prize = self._prize(place)
        return (
            first,
            self._income(state.owners[first], prize),
            self._income(state.owners[first ^ 1], prize),
            self._resources(first),
            self._resources(first ^ 1),
        )

    def _album(self, place: int, forces: list[int]) -> float:
        if place not in self._stakes:
            self._stakes[place] = self._stake(place)
        first, if_first, if_second, first_resources, second_resources = self._stakes[place]
        chance = _chance(forces[first], forces[first ^ 1], first_resources, second_resources)
        worth = chance * if_first + (1 - chance) * if_second
        # An album that can be finished is nearly won, but only finishing it ends the match.
        return worth + MATCH_WORTH * self._ends_match(place, forces)

    def _ends_match(self, place: int, forces: list[int]) -> bool:
        side = side_of(self.state, self.seat, place)
        return (
            forces[side] >= WINNING_FORCE
            and forces[side] >= forces[side ^ 1]
            and self.state.owners[side] == self.seat
            and self._wealth[self.seat] + self._prize(place) >= WINNING_SESTERCES
        )

    def _shift(self, changes: Iterable[tuple[int, int]]) -> float:
        """The worth of adding these forces to these sides."""
        before = self.state.forces
        after, places, worth = before.copy(), [], 0.0
        for side, change in changes:
            after[side] += change
            if side >> 1 not in places:
                places.append(side >> 1)
        for place in places:
            worth += self._album(place, after) - self._album(place, before)
        return worth

    def card(self, card: str) -> float:
        character = self._characters[card]
        worth = CARD_WORTH_PER_FORCE * character.force + POWER_WORTH * bool(character.power)
        condition, state = character.condition, self.state
        stuck = (
            card in state.heroes
            or (character.camp != NEUTRAL and character.camp not in self._colours)
            or (condition and not legal.can_meet(state, condition, self.seat, self.seat))
        )
        return worth * IDLE_CARD if stuck else worth

    def _strike(self, verb: str, spots: Sequence[Spot], place: int) -> float:
        state, changes, worth = self.state, [], 0.0
        for side, index in spots:
            fighter = state.rows[side][index]
            changes.append((side, fighter.force if verb == REVIVE else -fighter.force))
            if verb == CALL:
                joined = side_of(state, self.seat, place)
                changes.append((joined, album_at(state, place).forces[fighter.card]))
            elif verb == KNOCK_OUT:  # its owner will get it back
                worth += self._seat_weights[state.owners[side]] * CARD_WORTH / 2
        return worth + self._shift(changes)

    def _change(self, effect: Effect, what: str, place: int) -> float:
        worth = 0.0
        for player in effects.affected(self.state, effect.who, self.seat, place):
            if not effects.can_change(self.state, effect.verb, what, player):
                continue
            amount = CARD_WORTH * effect.amount if what == CARD else TOKEN_WORTH[what]
            if effect.verb == DISCARD:
                worth -= self._seat_weights[player] * amount
            elif what in HELMET_WORTH:
                worth += self._income(player, amount)
            else:
                worth += self._seat_weights[player] * amount
        return worth

    def _way(self, effect: Effect, place: int, choice: str) -> float:
        if effect.verb not in AIMED:
            return self._change(effect, choice if effect.what == ANY_BONUS else effect.what, place)
        spots = [SPOTS[choice]] if choice else effects.targets(self.state, effect, self.seat, place)
        return self._strike(effect.verb, spots, place)

    def _best_way(self, effect: Effect, place: int) -> float:
        ways = effects.options(self.state, effect, self.seat, place)
        return max([self._way(effect, place, way.partition(" ")[2]) for way in ways], default=0.0)

    def _cost(self, condition: Effect | None, card: str) -> float:
        if condition is None or condition.verb == NEED:
            return 0.0
        if condition.what == CARD:
            others = self.state.hands[self.seat].copy()
            others.remove(card)
            return sum(sorted(map(self.card, others))[: condition.amount])
        held = self.state.tokens[self.seat]
        return min(TOKEN_WORTH[token] for token in KINDS_OF[condition.what] if held[token])

    def _play(self, card: str, place: int) -> float:
        state, character = self.state, self._characters[card]
        album, side = album_at(state, place), side_of(state, self.seat, place)
        worth = -self._album(place, state.forces)
        worth -= self.card(card) + self._cost(character.condition, card)
        # The character stands there for a moment, so that its effects see what they would.
        pieces.enter(state, side, card, 0)
        worth += self._album(place, state.forces)
        if album.rule.moment == PLAYED and card in album.rule.cause.cards:
            worth += self._best_way(album.rule.effect, place)
        if character.power and card not in album.silenced:
            worth += max(self._best_way(character.power, place), 0.0)
        pieces.take_off(state, (side, len(state.rows[side]) - 1))
        return worth

    def _bonus(self, word: str, rest: str) -> float:
        if word == "repeat":
            place = PLACES.index(rest)
            power = self._characters[legal.last_visible(self.state, place) or ""].power
            assert power is not None
            return self._best_way(power, place) - TOKEN_WORTH[BOAR]
        side, index = SPOTS[rest]
        if word == POTION:
            worth = self._shift([(side, self.state.rows[side][index].force)])
        else:
            worth = self._strike(KNOCK_OUT if word == FISH else REVIVE, [(side, index)], side >> 1)
        return worth - TOKEN_WORTH[word]

    def _refresh(self) -> float:
        worths = sorted(map(self.card, self.state.hands[self.seat]), reverse=True)
        kept = [worth for worth in worths if worth > CARD_WORTH / 2]
        return sum(kept) + CARD_WORTH * max(HAND - len(kept), 0) - sum(worths)

    def _discard(self, card: str) -> float:
        """Rate a discard. Cards go in a fixed order, so the first that should go is rated best."""
        task, hand = self.state.task, self.state.hands[self.seat]
        later = [other for other in hand if other >= task.floor]
        if task.kind == COST:
            rest = sorted(map(self.card, later[later.index(card) + 1 :]))
            return -self.card(card) - sum(rest[: task.owed - 1])
        gains = [CARD_WORTH / 2 - self.card(other) for other in later[later.index(card) :]]
        return gains[0] + sum(gain for gain in gains[1:] if gain > 0) * (gains[0] > 0)

    def _side(self, colour: str) -> float:
        state, place = self.state, self.state.task.place
        forces, barred = album_at(state, place).forces, album_at(state, place).barred
        other = next(COLOURS[side & 1] for side in state.sides[self.seat] if side >> 1 != place)
        cards = [c for c in state.hands[self.seat] if c not in barred]
        own = sum(forces[card] for card in cards if self._characters[card].camp == colour)
        rival = state.owners[side_of(state, self.seat, place) ^ 1]
        denied = sum(self._characters[card].back == colour for card in state.hands[rival])
        # With one side of each colour, every card drawn later can be played.
        return 0.2 * own + 0.4 * denied + 2.5 * (colour != other)

    def move(self, move: str) -> float:
        word, _, rest = move.partition(" ")
        state = self.state
        match word:
            case "play":
                return self._play(*read_play(rest))
            case "bonus":
                return CARD_WORTH + max(map(self.move, legal.bonus_uses(state, self.seat)))
            case "potion" | "fish" | "boar" | "repeat":
                return self._bonus(word, rest)
            case "power" | "target" | "choose":
                return self._way(effects.effect_of(state, state.task), state.task.place, rest)
            case "refresh":
                return self._refresh()
            case "discard":
                return self._discard(rest)
            case "pay":
                return -TOKEN_WORTH[rest]
            case "side":
                return self._side(rest)
        return 0.0
