"""The moves that each kind of decision allows."""

from collections.abc import Sequence

from engine.games.company.components import (
    BOAR,
    CARD,
    FISH,
    KINDS_OF,
    NEED,
    POTION,
    Effect,
)
from engine.games.company.mechanics import effects
from engine.games.company.moves import (
    AIMS,
    BONUS,
    DECLINE,
    DONE,
    ORIENTATIONS,
    PAYS,
    REFRESH,
    REPEATS,
)
from engine.games.company.state import (
    COST,
    OFFER_POWER,
    ORIENT,
    REFRESHING,
    TURN,
    USE_BONUS,
    CompanyState,
    album_at,
)

_POTIONS, _FISH, _BOARS = AIMS[POTION], AIMS[FISH], AIMS[BOAR]


def legal_moves(state: CompanyState, seat: int) -> Sequence[str]:
    task = state.task
    kind = task.kind
    if kind == TURN:
        return _turn(state, seat)
    if kind == REFRESHING:
        return [*_discards(state, seat), DONE]
    if kind == USE_BONUS:
        return bonus_uses(state, seat)
    if kind == COST:
        return _payments(state, seat)
    if kind == ORIENT:
        return ORIENTATIONS
    ways = effects.options(state, effects.effect_of(state, task), seat, task.place)
    return [*ways, DECLINE] if kind == OFFER_POWER else ways


def _turn(state: CompanyState, seat: int) -> list[str]:
    characters, heroes, moves = state.setup.edition.characters, state.heroes, []
    for side in state.sides[seat]:
        barred, previous = album_at(state, side >> 1).barred, ""
        for card in state.hands[seat]:
            character = characters[card]
            move = character.plays[side]
            if move and card != previous and card not in heroes and card not in barred:
                condition = character.condition
                if condition is None or can_meet(state, condition, seat, side >> 1):
                    moves.append(move)
            previous = card
    if has_bonus_use(state, seat):
        moves.append(BONUS)
    moves.append(REFRESH)
    return moves


def can_meet(state: CompanyState, condition: Effect, seat: int, place: int) -> bool:
    """Whether a character in the hand can meet its condition. It cannot pay for itself (A2)."""
    if condition.verb == NEED:
        return bool(effects.named(state, condition.target, seat, place))
    if condition.what == CARD:
        return len(state.hands[seat]) > condition.amount
    return any(map(state.tokens[seat].get, KINDS_OF[condition.what]))


def next_discards(hand: Sequence[str], floor: str, owed: int = 0) -> list[str]:
    """The cards that may be discarded after `floor`, leaving enough later ones for a cost."""
    early = hand[: len(hand) - owed + 1] if owed else hand
    return [card for card in dict.fromkeys(early) if card >= floor]


def can_discard(hand: Sequence[str], floor: str, owed: int, cards: Sequence[str]) -> bool:
    """Whether these cards may be discarded next, one after the other."""
    left = list(hand)
    for card in cards:
        if card not in next_discards(left, floor, owed):
            return False
        left.remove(card)
        floor, owed = card, owed and owed - 1
    return True


def _discards(state: CompanyState, seat: int) -> list[str]:
    characters, task = state.setup.edition.characters, state.task
    cards = next_discards(state.hands[seat], task.floor, task.owed)
    return [characters[card].discard for card in cards]


def _payments(state: CompanyState, seat: int) -> list[str]:
    task = state.task
    if task.owed:
        return _discards(state, seat)
    condition = state.setup.edition.characters[task.card].condition
    assert condition is not None
    return [PAYS[token] for token in KINDS_OF[condition.what] if state.tokens[seat][token]]


def has_bonus_use(state: CompanyState, seat: int) -> bool:
    """Whether the bonus turn is open (A3)."""
    tokens = state.tokens[seat]
    if not (tokens[POTION] or tokens[FISH] or tokens[BOAR]):
        return False
    return bool(bonus_uses(state, seat, first_only=True))


def bonus_uses(state: CompanyState, seat: int, first_only: bool = False) -> list[str]:
    """The moves that use a bonus (A5). `effects.shield` is written out here, for speed."""
    tokens, uses = state.tokens[seat], list[str]()
    potion, fish, boar = tokens[POTION], tokens[FISH], tokens[BOAR]
    for side, row in enumerate(state.rows):
        if not row:
            continue
        album = album_at(state, side >> 1)
        banned = album.banned
        for index, fighter in enumerate(row):
            if fighter.down:
                if boar and banned != BOAR and fighter.card not in state.heroes:
                    uses.append(_BOARS[side][index])
            elif not fighter.potion:
                if potion and banned != POTION:
                    uses.append(_POTIONS[side][index])
                if fish and banned != FISH and fighter.card not in album.protected:
                    uses.append(_FISH[side][index])
            if first_only and uses:
                return uses
    if boar:
        uses += [REPEATS[s >> 1] for s in state.sides[seat] if _can_repeat(state, seat, s >> 1)]
    return uses


def last_visible(state: CompanyState, place: int) -> str | None:
    """The character last played on an album, if it is still there and visible."""
    number = state.last_played[place]
    for fighter in state.rows[2 * place] + state.rows[2 * place + 1]:
        if fighter.number == number and not fighter.down:
            return fighter.card
    return None


def _can_repeat(state: CompanyState, seat: int, place: int) -> bool:
    card, album = last_visible(state, place), album_at(state, place)
    if card is None or card in album.silenced or album.banned == BOAR:
        return False
    power = state.setup.edition.characters[card].power
    if power is None:
        return False
    # The boar is spent first, which may make room for another.
    tokens, stock = state.tokens[seat], state.stock
    tokens[BOAR] -= 1
    stock[BOAR] += 1
    ways = effects.options(state, power, seat, place)
    tokens[BOAR] += 1
    stock[BOAR] -= 1
    return bool(ways)
