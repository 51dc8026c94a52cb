"""The smallest changes to a position: each moves a card or a token, and reports it."""

from bisect import insort
from collections.abc import Sequence

from engine.events import Emit
from engine.games.company import events
from engine.games.company.components import HELMETS, MOST_ALIKE, POTION, WINNING_SESTERCES
from engine.games.company.moves import Spot
from engine.games.company.scoring import sesterces
from engine.games.company.state import OVER, CompanyState, Fighter, Task, album_at


def draw(state: CompanyState, seat: int, amount: int, emit: Emit) -> None:
    """Draw as many of these cards as the pile and the discards can give (A12)."""
    hand, drawn = state.hands[seat], list[str]()
    for _ in range(amount):
        if not state.pile:
            if not state.discards:
                break
            _report_draw(state, seat, drawn, emit)
            drawn = []
            state.pile, state.discards = state.discards, []
            state.rng.shuffle(state.pile)
            if emit:
                emit(events.DiscardsShuffled(len(state.pile)))
        card = state.pile.pop()
        insort(hand, card)
        drawn.append(card)
    if emit:
        _report_draw(state, seat, drawn, emit)


def _report_draw(state: CompanyState, seat: int, drawn: list[str], emit: Emit) -> None:
    if emit and drawn:
        backs = tuple(state.setup.edition.characters[card].back for card in drawn)
        emit(events.CardsDrawn(seat, backs, tuple(drawn)))


def show_from_hand(state: CompanyState, seat: int, card: str) -> None:
    """Take a card out of a hand in plain view. Nobody can tell which copy it was."""
    state.hands[seat].remove(card)
    known = state.known[seat]
    if card in known:
        index = known.index(card)
        state.known[seat] = known[:index] + known[index + 1 :]


def discard(state: CompanyState, seat: int, card: str, emit: Emit, by_lot: bool = False) -> None:
    show_from_hand(state, seat, card)
    state.discards.append(card)
    if emit:
        emit(events.CardDiscarded(seat, card, by_lot))


def holds_most(state: CompanyState, seat: int, token: str) -> bool:
    """Whether a player has reached the limit of like bonuses (A10). Helmets have none."""
    return state.tokens[seat][token] >= MOST_ALIKE and token not in HELMETS


def missed_gains(state: CompanyState, seat: int, tokens: Sequence[str]) -> list[events.GainMissed]:
    """Those of the tokens that a player cannot gain, grouped by the reason."""
    missed: dict[bool, list[str]] = {}
    for token in tokens:
        if not can_gain(state, seat, token):
            missed.setdefault(holds_most(state, seat, token), []).append(token)
    return [events.GainMissed(seat, tuple(group), limit) for limit, group in missed.items()]


def can_gain(state: CompanyState, seat: int, token: str) -> bool:
    """Whether the stock has this token, and the player has room for it."""
    return state.stock[token] > 0 and not holds_most(state, seat, token)


def gain(state: CompanyState, seat: int, token: str, emit: Emit) -> None:
    state.stock[token] -= 1
    state.tokens[seat][token] += 1
    if emit:
        emit(events.TokenGained(seat, token))
    if token in HELMETS:
        end_if_won(state, seat, emit)


def give_back(state: CompanyState, seat: int, token: str, emit: Emit) -> None:
    state.tokens[seat][token] -= 1
    state.stock[token] += 1
    if emit:
        emit(events.TokenDiscarded(seat, token))


def end_if_won(state: CompanyState, seat: int, emit: Emit) -> None:
    """End the match if this player has enough sesterces (A11)."""
    if sesterces(state, seat) >= WINNING_SESTERCES:
        state.turns += state.acting
        state.waiting, state.task, state.acting = (), Task(OVER, seat), False
        state.agenda.clear()
        if emit:
            emit(events.MatchWon(seat, sesterces(state, seat)))


def enter(state: CompanyState, side: int, card: str, number: int) -> None:
    force = album_at(state, side >> 1).forces[card]
    state.rows[side] += (Fighter(card, number, force),)
    state.forces[side] += force
    if state.setup.edition.characters[card].is_hero:
        state.heroes.add(card)


def take_off(state: CompanyState, spot: Spot) -> Fighter:
    """Take a visible character off the table. A6: its potion goes back to the stock."""
    side, index = spot
    row = state.rows[side]
    fighter = row[index]
    state.rows[side] = row[:index] + row[index + 1 :]
    state.forces[side] -= fighter.force
    state.heroes.discard(fighter.card)
    state.stock[POTION] += fighter.potion
    return fighter


def _put(state: CompanyState, spot: Spot, fighter: Fighter) -> None:
    side, index = spot
    row = state.rows[side]
    state.rows[side] = (*row[:index], fighter, *row[index + 1 :])


def _whereabouts(
    state: CompanyState, side: int, fighter: Fighter
) -> tuple[str, str, int, int, int]:
    """The fields of a `FighterEvent` that follow its seat."""
    return fighter.card, album_at(state, side >> 1).id, side, state.owners[side], fighter.number


def knock_out(state: CompanyState, seat: int, spot: Spot, emit: Emit) -> None:
    side, index = spot
    card, number, force, _down, _potion = fighter = state.rows[side][index]
    _put(state, spot, Fighter(card, number, force, True))
    state.forces[side] -= force
    state.heroes.discard(card)
    if emit:
        emit(events.KnockedOut(seat, *_whereabouts(state, side, fighter)))


def revive(state: CompanyState, seat: int, spot: Spot, emit: Emit) -> None:
    side, index = spot
    card, number, force, _down, _potion = fighter = state.rows[side][index]
    _put(state, spot, Fighter(card, number, force))
    state.forces[side] += force
    if state.setup.edition.characters[card].is_hero:
        state.heroes.add(card)
    if emit:
        emit(events.Revived(seat, *_whereabouts(state, side, fighter)))


def give_potion(state: CompanyState, seat: int, spot: Spot, emit: Emit) -> None:
    side, index = spot
    card, number, force, _down, _potion = fighter = state.rows[side][index]
    state.tokens[seat][POTION] -= 1
    _put(state, spot, Fighter(card, number, 2 * force, False, True))
    state.forces[side] += force
    if emit:
        emit(events.PotionGiven(seat, *_whereabouts(state, side, fighter), 2 * force))


def eliminate(state: CompanyState, seat: int, spot: Spot, emit: Emit) -> None:
    fighter = take_off(state, spot)
    state.discards.append(fighter.card)
    if emit:
        emit(events.Eliminated(seat, *_whereabouts(state, spot[0], fighter)))


def call(state: CompanyState, seat: int, spot: Spot, to_side: int, emit: Emit) -> None:
    fighter, place = take_off(state, spot), spot[0] >> 1
    if place != to_side >> 1 and state.last_played[place] == fighter.number:
        state.last_played[place] = 0
    enter(state, to_side, fighter.card, fighter.number)
    if emit:
        emit(events.Called(seat, *_whereabouts(state, to_side, fighter), spot[0]))
