"""The course of a match: the deal, a turn's moves, and the tasks that follow from them."""

from engine.events import Emit
from engine.game import Setup
from engine.games.company import events, legal
from engine.games.company.components import (
    BOAR,
    CARD,
    FISH,
    HAND,
    NEED,
    PLAYED,
    STARTING_TOKENS,
    TOKENS,
    Box,
)
from engine.games.company.mechanics import effects, pieces, resolution
from engine.games.company.moves import PLACES, SPOTS, read_play
from engine.games.company.state import (
    ALBUM_RULE,
    CLEAR,
    CONSOLATION,
    COST,
    OFFER_POWER,
    REFRESHING,
    REPEAT_POWER,
    REVEAL,
    TURN,
    USE_BONUS,
    CompanyState,
    Task,
    album_at,
    side_of,
    sides_by_seat,
)
from engine.rng import Rng

# Made once: building a tuple costs as much as the rest of a small move.
_TURNS, _REFRESHES, _BONUS_USES = (
    [Task(kind, seat) for seat in range(len(PLACES))] for kind in (TURN, REFRESHING, USE_BONUS)
)


def lay_out(setup: Setup[Box], rng: Rng) -> CompanyState:
    """Lay out an empty table. Each seat starts as the Gauls on its left album (A1)."""
    box, players = setup.edition, setup.players
    owners = [(place + end) % players for place in range(players) for end in (0, 1)]
    tokens = {token: int(token in STARTING_TOKENS) for token in TOKENS}
    return CompanyState(
        setup=setup,
        rng=rng,
        waiting=(),
        turns=0,
        pile=list(box.deck),
        discards=[],
        hands=[[] for _ in range(players)],
        known=[()] * players,
        shelf=[],
        albums=[None] * players,
        last_played=[0] * players,
        owners=owners,
        rows=[()] * len(owners),
        played=0,
        tokens=[tokens.copy() for _ in range(players)],
        stock={token: box.stock[token] - players * tokens[token] for token in TOKENS},
        won=[()] * players,
        active=setup.first,
        next_seat=setup.first,
        acting=False,
        task=_TURNS[setup.first],
        agenda=[],
        forces=[0] * len(owners),
        heroes=set(),
        sides=sides_by_seat(owners),
    )


def deal(state: CompanyState, emit: Emit) -> None:
    albums, players = state.setup.edition.albums, state.setup.players
    starting = [album.id for album in albums.values() if album.starting]
    state.rng.shuffle(starting)
    del starting[players:]
    state.albums = [albums[album] for album in starting]
    state.shelf = [album for album in albums if album not in starting]
    state.rng.shuffle(state.shelf)
    state.rng.shuffle(state.pile)
    if emit:
        emit(events.AlbumsLaid(tuple(starting)))
    for seat in range(players):
        pieces.draw(state, seat, HAND, emit)
    _start_turn(state)


def _start_turn(state: CompanyState) -> None:
    state.active = seat = state.next_seat
    state.next_seat = (seat + 1) % state.setup.players
    state.task, state.waiting, state.acting = _TURNS[seat], (seat,), True


def _proceed(state: CompanyState, emit: Emit) -> None:
    """Work through the agenda, and the albums that are won (A8), to the next decision."""
    while state.waiting:
        if state.agenda:
            if _begin(state, state.agenda.pop(), emit):
                return
            continue
        state.turns += state.acting
        state.acting = False
        if not resolution.award_next_album(state, emit):
            _start_turn(state)
            return


def _begin(state: CompanyState, task: Task, emit: Emit) -> bool:
    """Begin a task, and say whether it waits for a decision."""
    kind, seat, place = task.kind, task.seat, task.place
    if kind == CLEAR:
        resolution.clear(state, place, emit)
        return False
    if kind == REVEAL:
        resolution.reveal(state, seat, place, emit)
        return True
    effect = effects.effect_of(state, task)
    ways = effects.options(state, effect, seat, place)
    if ways:
        state.task, state.waiting = task, (seat,)
        if emit and kind == ALBUM_RULE:
            emit(events.RuleApplies(seat, album_at(state, place).id))
    if emit and len(ways) < 2 and ways is not effects.NO_CHOICE:  # a gain or its choice is lost
        for missed in effects.missed_gains(state, effect, seat, place):
            emit(missed)
    if not ways:
        return False
    if kind == OFFER_POWER or ways is not effects.NO_CHOICE:
        return True
    effects.carry_out(state, effect, seat, place, "", emit)
    return False


def _play(state: CompanyState, seat: int, rest: str, emit: Emit) -> None:
    card, place = read_play(rest)
    pieces.show_from_hand(state, seat, card)
    condition = state.setup.edition.characters[card].condition
    if condition is None or condition.verb == NEED:
        _enter(state, seat, card, place, emit)
        return
    state.task = Task(COST, seat, place, card, condition.amount if condition.what == CARD else 0)
    if emit:
        emit(events.CharacterAnnounced(seat, card, album_at(state, place).id))


def _enter(state: CompanyState, seat: int, card: str, place: int, emit: Emit) -> None:
    album, side = album_at(state, place), side_of(state, seat, place)
    state.task = _TURNS[seat]
    state.last_played[place] = state.played = number = state.played + 1
    pieces.enter(state, side, card, number)
    if emit:
        emit(events.CharacterPlayed(seat, card, album.id, side, number))
    if state.setup.edition.characters[card].power and card not in album.silenced:
        state.agenda.append(Task(OFFER_POWER, seat, place, card))
    if album.rule.moment == PLAYED and card in album.rule.cause.cards:
        state.agenda.append(Task(ALBUM_RULE, seat, place))
    _proceed(state, emit)


def _pay(state: CompanyState, seat: int, token: str, emit: Emit) -> None:
    pieces.give_back(state, seat, token, emit)
    _enter(state, seat, state.task.card, state.task.place, emit)


def _discard(state: CompanyState, seat: int, card: str, emit: Emit) -> None:
    kind, _seat, place, paid_for, owed, _floor = state.task
    state.task = Task(kind, seat, place, paid_for, owed and owed - 1, card)
    pieces.discard(state, seat, card, emit)
    if owed == 1:
        _enter(state, seat, paid_for, place, emit)


def _choose(state: CompanyState, seat: int, choice: str, emit: Emit) -> None:
    task = state.task
    if emit and task.kind == OFFER_POWER:
        emit(events.PowerUsed(seat, task.card))
    if emit and task.kind == CONSOLATION:
        emit(events.LoserConsoled(seat))
    effects.carry_out(state, effects.effect_of(state, task), seat, task.place, choice, emit)
    _proceed(state, emit)


def _decline(state: CompanyState, seat: int, _rest: str, emit: Emit) -> None:
    if emit:
        emit(events.PowerDeclined(seat, state.task.card))
    _proceed(state, emit)


def _begin_bonus(state: CompanyState, seat: int, _rest: str, emit: Emit) -> None:
    """Draw the bonus turn's card. Only the very last one can leave a bonus with no use (A3)."""
    state.task = _BONUS_USES[seat]
    if emit:
        emit(events.BonusAnnounced(seat))
    pieces.draw(state, seat, 1, emit)
    if not (state.pile or state.discards or legal.has_bonus_use(state, seat)):
        _proceed(state, emit)


def _potion(state: CompanyState, seat: int, spot: str, emit: Emit) -> None:
    pieces.give_potion(state, seat, SPOTS[spot], emit)
    _proceed(state, emit)


def _spend(state: CompanyState, seat: int, token: str, emit: Emit) -> None:
    pieces.give_back(state, seat, token, None)
    if emit:
        emit(events.BonusSpent(seat, token))


def _fish(state: CompanyState, seat: int, spot: str, emit: Emit) -> None:
    _spend(state, seat, FISH, emit)
    pieces.knock_out(state, seat, SPOTS[spot], emit)
    _proceed(state, emit)


def _boar(state: CompanyState, seat: int, spot: str, emit: Emit) -> None:
    _spend(state, seat, BOAR, emit)
    pieces.revive(state, seat, SPOTS[spot], emit)
    _proceed(state, emit)


def _repeat(state: CompanyState, seat: int, letter: str, emit: Emit) -> None:
    place = PLACES.index(letter)
    card = legal.last_visible(state, place)
    assert card is not None
    _spend(state, seat, BOAR, emit)
    if emit:
        emit(events.PowerUsed(seat, card))
    state.agenda.append(Task(REPEAT_POWER, seat, place, card))
    _proceed(state, emit)


def _refresh(state: CompanyState, seat: int, _rest: str, emit: Emit) -> None:
    state.task = _REFRESHES[seat]
    if emit:
        emit(events.RefreshAnnounced(seat))


def _done(state: CompanyState, seat: int, _rest: str, emit: Emit) -> None:
    """End the discards, and draw up to a full hand (A4)."""
    if emit:
        emit(events.HandRefreshed(seat, len(state.hands[seat])))
    pieces.draw(state, seat, HAND - len(state.hands[seat]), emit)
    _proceed(state, emit)


def _orient(state: CompanyState, seat: int, colour: str, emit: Emit) -> None:
    resolution.orient(state, seat, colour, emit)
    _proceed(state, emit)


# By a move's first word. Each is given the rest of the move.
MOVES = {
    "play": _play,
    "pay": _pay,
    "discard": _discard,
    "power": _choose,
    "target": _choose,
    "choose": _choose,
    "decline": _decline,
    "bonus": _begin_bonus,
    "potion": _potion,
    "fish": _fish,
    "boar": _boar,
    "repeat": _repeat,
    "refresh": _refresh,
    "done": _done,
    "side": _orient,
}
