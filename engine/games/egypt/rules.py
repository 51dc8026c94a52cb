"""The course of a turn: a card, perhaps a Papyrus before or after it, and a draw."""

from engine.events import Emit, Event
from engine.games.egypt import events
from engine.games.egypt.components import GO, HAND_SIZE, LIFT, PUSH, SPY, TRADE, Card, Papyrus
from engine.games.egypt.legal import own_walk
from engine.games.egypt.moves import DISCARD, DONE, WALL, Move, read_move
from engine.games.egypt.state import EgyptState, Glimpse, minus, plus


def deal(state: EgyptState, emit: Emit) -> None:
    state.rng.shuffle(state.pile)
    state.rng.shuffle(state.papyrus_pile)
    for seat in range(state.setup.players):
        state.hands[seat] = tuple(sorted(state.pile[-HAND_SIZE:]))
        del state.pile[-HAND_SIZE:]
    state.waiting = (state.setup.first,)
    if emit:
        emit(events.CardsDealt(state.setup.first))


def play(state: EgyptState, seat: int, text: str, emit: Emit) -> None:
    """Make a legal move, and end the turn if the seat has nothing left to do."""
    if text != DONE:
        box, move = state.setup.edition, read_move(text)
        if move.source in box.cards:
            _play_card(state, seat, box.cards[move.source], move, emit)
        else:
            _use_papyrus(state, seat, box.papyri[move.source], move, emit)
        # E10: whoever holds a Papyrus is asked, whether it can be used or not.
        may_go_on = not state.card_played or (state.papyri[seat] and not state.papyrus_used)
        if may_go_on or not state.waiting:
            return
    state.turns += 1
    state.card_played = state.papyrus_used = False
    state.waiting = ((seat + 1) % state.setup.players,)
    _draw(state, seat, emit)


def ends_a_turn(event: Event, earlier: Event) -> bool:
    """Whether an event is the draw that closes a turn, given the seat's event before it."""
    return isinstance(event, events.CardDrawn) and not isinstance(earlier, events.CardTraded)


def _play_card(state: EgyptState, seat: int, card: Card, move: Move, emit: Emit) -> None:
    state.card_played = True
    _lay_down(state, seat, card.id)
    if move.verb == GO:
        _go(state, seat, card, move.cell, emit)
    elif move.verb == WALL:
        _place_wall(state, seat, card, move.wall, emit)
    elif move.verb == LIFT:
        _lift_wall(state, seat, card, move.standing, emit)
    elif emit:
        emit(events.CardDiscarded(seat, card.id))


def _use_papyrus(state: EgyptState, seat: int, papyrus: Papyrus, move: Move, emit: Emit) -> None:
    state.papyrus_used = True
    state.papyri[seat] = minus(state.papyri[seat], papyrus.id)
    state.papyrus_pile.insert(0, papyrus.id)
    if emit:
        emit(events.PapyrusUsed(seat, papyrus.id))
    if papyrus.effect == GO:
        _go(state, seat, papyrus, move.cell, emit)
    elif papyrus.effect == PUSH:
        assert move.rival is not None
        _push(state, seat, move.rival, papyrus.steps, move.cell, emit)
    elif papyrus.effect == TRADE:
        _trade(state, seat, move.card, emit)
    elif papyrus.effect == SPY:
        assert move.rival is not None
        _spy(state, seat, move.rival, emit)
    elif papyrus.effect != DISCARD:
        _shift_wall(state, seat, move.standing, move.wall, emit)


def _lay_down(state: EgyptState, seat: int, card: str) -> None:
    state.hands[seat] = minus(state.hands[seat], card)
    state.played.append(card)
    if state.glimpses:
        state.glimpses = tuple(
            seen._replace(cards=minus(seen.cards, card))
            if seen.seat == seat and card in seen.cards
            else seen
            for seen in state.glimpses
        )


def _draw(state: EgyptState, seat: int, emit: Emit) -> None:
    if not state.pile:  # E8
        state.pile, state.played = state.played[::-1], []
        if emit:
            emit(events.PileTurned())
    card = state.pile.pop()
    state.hands[seat] = plus(state.hands[seat], card)
    if emit:
        emit(events.CardDrawn(seat, card))


def _go(state: EgyptState, seat: int, source: Card | Papyrus, target: str, emit: Emit) -> None:
    roads, board = state.maze.roads, state.maze.roads.board
    walk, end = own_walk(state, seat, source.steps), board.places[target]
    arrives = end == state.goal(seat)
    wins = arrives and state.homeward[seat]
    earns = bool(
        state.papyrus_pile and not wins and roads.by_papyrus(walk).ends(source.steps) >> end & 1
    )
    state.pawns[seat] = end
    state.homeward[seat] |= arrives
    if emit:
        route = tuple(board.names[place] for place in roads.route(walk, end, earns))
        card = source.id if isinstance(source, Card) else None
        emit(events.PawnMoved(seat, card, route, earns))
    if wins:  # E3
        state.turns += 1
        state.waiting = ()
    if arrives and emit:
        emit(events.VillageReached(seat) if wins else events.PalaceReached(seat))
    if earns:
        papyrus = state.papyrus_pile.pop()
        state.papyri[seat] = plus(state.papyri[seat], papyrus)
        if emit:
            emit(events.PapyrusDrawn(seat, papyrus))


def _place_wall(state: EgyptState, seat: int, card: Card, name: str, emit: Emit) -> None:
    """Place a wall from the reserve or, once that has none of its kind, a kept one (E6)."""
    kind = card.power
    if kind in state.reserve:
        state.reserve = minus(state.reserve, kind)
    else:
        state.kept[seat] = minus(state.kept[seat], kind)
    state.maze = state.maze.plus(state.maze.roads.board.wall_numbers[name], kind)
    if emit:
        emit(events.WallPlaced(seat, card.id, kind, name))


def _lift_wall(state: EgyptState, seat: int, card: Card, name: str, emit: Emit) -> None:
    wall = state.maze.roads.board.wall_numbers[name]
    kind = state.maze.kind_of(wall)
    state.kept[seat] = plus(state.kept[seat], kind)
    state.maze = state.maze.minus(wall)
    if emit:
        emit(events.WallLifted(seat, card.id, kind, name))


def _shift_wall(state: EgyptState, seat: int, name: str, target: str, emit: Emit) -> None:
    numbers = state.maze.roads.board.wall_numbers
    kind = state.maze.kind_of(numbers[name])
    state.maze = state.maze.minus(numbers[name]).plus(numbers[target], kind)
    if emit:
        emit(events.WallShifted(seat, kind, was=name, wall=target))


def _push(state: EgyptState, seat: int, rival: int, steps: int, target: str, emit: Emit) -> None:
    roads, board = state.maze.roads, state.maze.roads.board
    walk = own_walk(state, rival, steps)
    state.pawns[rival] = end = board.places[target]
    if emit:
        route = tuple(board.names[place] for place in roads.route(walk, end))
        emit(events.PawnPushed(seat, rival, route))


def _trade(state: EgyptState, seat: int, card: str, emit: Emit) -> None:
    _lay_down(state, seat, card)
    if emit:
        emit(events.CardTraded(seat, card))
    _draw(state, seat, emit)


def _spy(state: EgyptState, seat: int, rival: int, emit: Emit) -> None:
    cards = state.hands[rival]
    others = (seen for seen in state.glimpses if (seen.spy, seen.seat) != (seat, rival))
    state.glimpses = (*others, Glimpse(seat, rival, cards))
    if emit:
        emit(events.HandSeen(seat, rival, cards))
