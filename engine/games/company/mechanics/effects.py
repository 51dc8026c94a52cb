"""What each verb can reach, and what it does. Powers and album rules are alike here."""

from collections.abc import Sequence

from engine.events import Emit
from engine.games.company.components import (
    AIMED,
    ALL,
    ANY_BONUS,
    ANYWHERE,
    BONUSES,
    BOTH,
    CALL,
    CARD,
    DRAW,
    EITHER,
    ELIMINATE,
    GAIN,
    HERE,
    KINDS_OF,
    KNOCK_OUT,
    ONE,
    OWN,
    REVIVE,
    RIVAL,
    SELF,
    STRONGEST,
    Album,
    Effect,
    Selector,
)
from engine.games.company.events import GainMissed
from engine.games.company.mechanics import pieces
from engine.games.company.moves import AIMS, CHOICES, POWER, SPOTS, TARGET, Spot
from engine.games.company.state import (
    ALBUM_RULE,
    CONSOLATION,
    CompanyState,
    Fighter,
    Task,
    album_at,
    rival_of,
    side_of,
)

LOSERS_BONUS = Effect(GAIN, what=ANY_BONUS)
NO_CHOICE = (POWER,)
_TARGETS = AIMS[TARGET]
_STRIKES = {KNOCK_OUT: pieces.knock_out, ELIMINATE: pieces.eliminate, REVIVE: pieces.revive}


def effect_of(state: CompanyState, task: Task) -> Effect:
    if task.kind == CONSOLATION:
        return LOSERS_BONUS
    if task.kind == ALBUM_RULE:
        return album_at(state, task.place).rule.effect
    power = state.setup.edition.characters[task.card].power
    assert power is not None
    return power


def _sides(state: CompanyState, target: Selector, seat: int, place: int) -> Sequence[int]:
    if target.where == HERE:
        if target.side == EITHER:
            return (2 * place, 2 * place + 1)
        return (side_of(state, seat, place) ^ (target.side == RIVAL),)
    return [
        side
        for side, owner in enumerate(state.owners)
        if (target.where == ANYWHERE or side >> 1 != place)
        and (target.side == EITHER or (owner == seat) == (target.side == OWN))
    ]


def named(
    state: CompanyState, target: Selector, seat: int, place: int, down: bool = False
) -> list[tuple[int, int, Fighter]]:
    """The visible characters that a selector names, or the knocked-out ones, with their spots."""
    cards, most, found = target.cards, target.at_most, []
    for side in _sides(state, target, seat, place):
        for index, fighter in enumerate(state.rows[side]):
            if fighter.card in cards and fighter.down == down and fighter.force <= (most or 99):
                found.append((side, index, fighter))
    if len(found) > 1 and target.pick not in (ONE, ALL):
        forces = [fighter.force for _side, _index, fighter in found]
        mark = max(forces) if target.pick == STRONGEST else min(forces)
        return [entry for entry in found if entry[2].force == mark]
    return found


def shield(state: CompanyState, verb: str, album: Album, fighter: Fighter) -> str | None:
    """What keeps a character that is named from the verb, as a refusal's code (A6, A7)."""
    if verb == REVIVE:
        return "hero_already_in_play" if fighter.card in state.heroes else None
    if fighter.potion and verb != ELIMINATE:
        return "protected_by_potion"
    return "protected_by_album" if fighter.card in album.protected else None


def targets(state: CompanyState, effect: Effect, seat: int, place: int) -> list[Spot]:
    verb = effect.verb
    found = named(state, effect.target, seat, place, verb == REVIVE)
    if not found:
        return []
    joined = side_of(state, seat, place) if verb == CALL else None
    return [
        (side, index)
        for side, index, fighter in found
        if side != joined and not shield(state, verb, album_at(state, side >> 1), fighter)
    ]


def affected(state: CompanyState, who: str, seat: int, place: int) -> Sequence[int]:
    """The players meant, starting from the one who acts."""
    if who == SELF:
        return (seat,)
    if who in (RIVAL, BOTH):
        rival = rival_of(state, seat, place)
        return (seat, rival) if who == BOTH else (rival,)
    players = state.setup.players
    return [(seat + step) % players for step in range(players)]


def can_change(state: CompanyState, verb: str, what: str, player: int) -> bool:
    """Whether this player can draw, gain or discard such a thing."""
    if verb == GAIN:
        return pieces.can_gain(state, player, what)
    if verb == DRAW:
        return bool(state.pile or state.discards)
    return bool(state.hands[player] if what == CARD else state.tokens[player][what])


def missed_gains(state: CompanyState, effect: Effect, seat: int, place: int) -> list[GainMissed]:
    """What an effect would give, but for the limit of like bonuses or an empty stock."""
    if effect.verb != GAIN:
        return []
    players, tokens = affected(state, effect.who, seat, place), KINDS_OF[effect.what]
    return [missed for player in players for missed in pieces.missed_gains(state, player, tokens)]


def options(state: CompanyState, effect: Effect, seat: int, place: int) -> Sequence[str]:
    """The ways to carry an effect out: none if it would do nothing (A2)."""
    verb, target, what, who, _amount = effect
    if verb in AIMED:
        spots = targets(state, effect, seat, place)
        if spots and target.pick == ALL:
            return NO_CHOICE
        return [_TARGETS[side][index] for side, index in spots]
    players = affected(state, who, seat, place)
    if what == ANY_BONUS:
        return [CHOICES[bonus] for bonus in BONUSES if can_change(state, verb, bonus, players[0])]
    for player in players:
        if can_change(state, verb, what, player):
            return NO_CHOICE
    return ()


def carry_out(
    state: CompanyState, effect: Effect, seat: int, place: int, choice: str, emit: Emit
) -> None:
    """Carry an effect out. `choice` is the spot or the bonus picked, if it asks for one."""
    verb, _target, what, who, amount = effect
    if verb == CALL:
        pieces.call(state, seat, SPOTS[choice], side_of(state, seat, place), emit)
    elif verb not in AIMED:
        for player in affected(state, who, seat, place):
            if state.waiting:
                _change(state, verb, choice or what, amount, player, emit)
    elif choice:
        _STRIKES[verb](state, seat, SPOTS[choice], emit)
    else:
        # Afresh each time: rows close up, and a revived hero keeps his other copies down.
        while spots := targets(state, effect, seat, place):
            _STRIKES[verb](state, seat, spots[0], emit)


def _change(state: CompanyState, verb: str, what: str, amount: int, seat: int, emit: Emit) -> None:
    if verb == DRAW:
        pieces.draw(state, seat, amount, emit)
    elif what == CARD:
        hand = state.hands[seat]
        for _ in range(min(amount, len(hand))):
            pieces.discard(state, seat, state.rng.choice(hand), emit, by_lot=True)
    elif can_change(state, verb, what, seat):
        (pieces.gain if verb == GAIN else pieces.give_back)(state, seat, what, emit)
    elif emit and verb == GAIN:
        for missed in pieces.missed_gains(state, seat, [what]):
            emit(missed)
