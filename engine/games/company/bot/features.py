"""The features from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.company import legal
from engine.games.company.components import (
    ALBUM_WORTH,
    BOAR,
    CALL,
    DRAW,
    ELIMINATE,
    FISH,
    GAIN,
    KNOCK_OUT,
    NEED,
    POTION,
    WINNING_FORCE,
    WINNING_SESTERCES,
)
from engine.games.company.scoring import helmets_worth, sesterces
from engine.games.company.state import CompanyState

USUAL_PRIZE = ALBUM_WORTH + 3  # with its helmets


class SideFeatures(NamedTuple):
    """One seat's side of an album."""

    gap: int  # the force that it would still lack after its best card or bonus
    force: int
    lead: int  # over the other side
    helmets: int  # what those on the album are worth
    cards: int  # that it could play there
    second_gap: int  # the force lacking after its two best
    fishable: int  # its strongest character that a fish could knock out, if a rival has one


class SeatFeatures(NamedTuple):
    """The `near` side is the one that the seat is nearer to winning."""

    missing: int  # sesterces
    missing_after_near: int
    albums_needed: int
    lead: int
    near_gap: int
    near_force: int
    near_lead: int
    near_helmets: int
    near_cards: int
    near_second_gap: int
    near_fishable: int
    far_gap: int
    far_force: int
    far_lead: int
    far_helmets: int
    far_cards: int
    far_second_gap: int
    far_fishable: int
    wins_album_now: int  # it is to play, and lacks nothing
    wins_match_next: int  # 2 if it is also to play
    hand: int
    playable_cards: int
    playable_force: int
    strikers: int  # playable cards that knock out, eliminate or call
    earners: int  # those that draw or gain
    costly_cards: int
    knocked_out: int  # its characters, which it will get back
    one_colour: int  # both its sides
    potions: int
    fish: int
    boars: int
    wait: int  # turns until its own


def _side(state: CompanyState, seat: int, side: int, playable: list[str]) -> SideFeatures:
    """A side's features. The cards that could be played there are added to `playable`."""
    album, force = state.albums[side >> 1], state.forces[side]
    if album is None:
        return SideFeatures(WINNING_FORCE, 0, 0, 0, 0, WINNING_FORCE, 0)
    characters, tokens, reaches = state.setup.edition.characters, state.tokens[seat], [0, 0]
    for card in state.hands[seat]:
        character = characters[card]
        if character.plays[side] and card not in state.heroes and card not in album.barred:
            condition = character.condition
            if condition is None or legal.can_meet(state, condition, seat, side >> 1):
                reaches.append(album.forces[card])
                playable.append(card)
    cards, by_bonus, fishable = len(reaches) - 2, 0, 0
    for fighter in state.rows[side]:
        bonus = BOAR if fighter.down else POTION
        if not fighter.potion:
            if tokens[bonus] and album.banned != bonus:
                by_bonus = max(by_bonus, fighter.force)
            if not fighter.down and fighter.card not in album.protected:
                fishable = max(fishable, fighter.force)
    reaches.append(by_bonus)
    reaches.sort()
    best, second = reaches[-1], reaches[-2]
    if tokens[POTION] and album.banned != POTION and best > by_bonus:
        second = best
    has_fish = state.tokens[state.owners[side ^ 1]][FISH] and album.banned != FISH
    return SideFeatures(
        max(WINNING_FORCE - force - best, 0),
        force,
        force - state.forces[side ^ 1],
        helmets_worth(state, side >> 1),
        cards,
        max(WINNING_FORCE - force - best - second, 0),
        fishable if has_fish else 0,
    )


def _hand(state: CompanyState, seat: int, playable: list[str]) -> tuple[int, ...]:
    """The features from `hand` to `costly_cards`."""
    characters, hand = state.setup.edition.characters, state.hands[seat]
    cards = force = strikers = earners = costly = 0
    for card in hand:
        if card in playable:
            character = characters[card]
            cards += 1
            force += character.force
            if character.power:
                strikers += character.power.verb in (KNOCK_OUT, ELIMINATE, CALL)
                earners += character.power.verb in (DRAW, GAIN)
            if character.condition:
                costly += character.condition.verb != NEED
    return len(hand), cards, force, strikers, earners, costly


def seat_features(state: CompanyState) -> list[SeatFeatures]:
    players = state.setup.players
    wealth = [sesterces(state, seat) for seat in range(players)]
    to_play, found = state.active if state.acting else state.next_seat, []
    for seat, (left, right) in enumerate(state.sides):
        playable: list[str] = []
        near, far = _side(state, seat, left, playable), _side(state, seat, right, playable)
        if (far.gap, -far.force) < (near.gap, -near.force):
            near, far = far, near
        missing, tokens, wait = WINNING_SESTERCES - wealth[seat], state.tokens[seat], seat - to_play
        after_near = max(missing - ALBUM_WORTH - near.helmets, 0)
        found.append(
            SeatFeatures._make(
                (
                    missing,
                    after_near,
                    -(-missing // USUAL_PRIZE),
                    wealth[seat] - max(wealth[:seat] + wealth[seat + 1 :]),
                    *near,
                    *far,
                    not (near.gap or wait),
                    0 if near.gap or after_near else 1 + (not wait),
                    *_hand(state, seat, playable),
                    sum([fighter.down for fighter in state.rows[left] + state.rows[right]]),
                    left & 1 == right & 1,
                    tokens[POTION],
                    tokens[FISH],
                    tokens[BOAR],
                    wait % players,
                )
            )
        )
    return found


def certainty(state: CompanyState) -> float:
    most = max([sesterces(state, seat) for seat in range(state.setup.players)])
    return 1.6 / sqrt(1 + (WINNING_SESTERCES - most) / USUAL_PRIZE)
