"""The course of a turn: a card, perhaps a Papyrus before or after it, and a draw."""

from engine.events import Emit, Reveals, UntypedEvent
from engine.games.egypt.components import GO, HAND_SIZE, LIFT, PUSH, SPY, TRADE, Card, Papyrus
from engine.games.egypt.moves import DISCARD, DONE, WALL, own_walk
from engine.games.egypt.state import EgyptState, Glimpse, minus, plus


def deal(state: EgyptState, emit: Emit) -> None:
    state.rng.shuffle(state.pile)
    state.rng.shuffle(state.papyrus_pile)
    for seat in range(state.setup.players):
        state.hands[seat] = tuple(sorted(state.pile[-HAND_SIZE:]))
        del state.pile[-HAND_SIZE:]
    state.waiting = (state.setup.first,)
    if emit:
        emit(UntypedEvent("cards_dealt", {"seat": state.setup.first}, Reveals.UNKNOWN))


def play(state: EgyptState, seat: int, move: str, emit: Emit) -> None:
    if move != DONE:
        box = state.setup.edition
        source, verb, *targets = move.split(" ")
        if source in box.cards:
            _play_card(state, seat, box.cards[source], verb, targets, emit)
        else:
            _use_papyrus(state, seat, box.papyri[source], targets, emit)
        # E10: whoever holds a Papyrus is asked, whether it can be used or not.
        may_go_on = not state.card_played or (state.papyri[seat] and not state.papyrus_used)
        if may_go_on or not state.waiting:
            return
    state.turns += 1
    state.card_played = state.papyrus_used = False
    state.waiting = ((seat + 1) % state.setup.players,)
    _draw(state, seat, emit)


def _play_card(
    state: EgyptState, seat: int, card: Card, verb: str, targets: list[str], emit: Emit
) -> None:
    state.card_played = True
    _lay_down(state, seat, card.id)
    if verb == GO:
        _go(state, seat, card, targets[0], emit)
    elif verb == WALL:
        _place_wall(state, seat, card, targets[0], emit)
    elif verb == LIFT:
        _lift_wall(state, seat, card, targets[0], emit)
    elif emit:
        emit(UntypedEvent("card_discarded", {"seat": seat, "card": card.id}, Reveals.OWN_SECRET))


def _use_papyrus(
    state: EgyptState, seat: int, papyrus: Papyrus, targets: list[str], emit: Emit
) -> None:
    state.papyrus_used = True
    state.papyri[seat] = minus(state.papyri[seat], papyrus.id)
    state.papyrus_pile.insert(0, papyrus.id)
    if emit:
        emit(
            UntypedEvent("papyrus_used", {"seat": seat, "papyrus": papyrus.id}, Reveals.OWN_SECRET)
        )
    if papyrus.effect == GO:
        _go(state, seat, papyrus, targets[0], emit)
    elif papyrus.effect == PUSH:
        _push(state, seat, int(targets[0]), papyrus.steps, targets[1], emit)
    elif papyrus.effect == TRADE:
        _trade(state, seat, targets[0], emit)
    elif papyrus.effect == SPY:
        _spy(state, seat, int(targets[0]), emit)
    elif papyrus.effect != DISCARD:
        _shift_wall(state, seat, targets[0], targets[1], emit)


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
            emit(UntypedEvent("pile_turned"))
    card = state.pile.pop()
    state.hands[seat] = plus(state.hands[seat], card)
    if emit:
        emit(UntypedEvent("card_drawn", {"seat": seat}, Reveals.UNKNOWN, seat, {"card": card}))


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
        moved = {"seat": seat, "card": card, "route": route, "earns_papyrus": earns}
        emit(UntypedEvent("pawn_moved", moved, Reveals.OWN_SECRET))
    if wins:  # E3
        state.turns += 1
        state.waiting = ()
    if arrives and emit:
        emit(UntypedEvent("village_reached" if wins else "palace_reached", {"seat": seat}))
    if earns:
        papyrus = state.papyrus_pile.pop()
        state.papyri[seat] = plus(state.papyri[seat], papyrus)
        if emit:
            secret = {"papyrus": papyrus}
            emit(UntypedEvent("papyrus_drawn", {"seat": seat}, Reveals.UNKNOWN, seat, secret))


def _place_wall(state: EgyptState, seat: int, card: Card, name: str, emit: Emit) -> None:
    """E6: a kept wall serves only once the reserve has none of its kind."""
    kind = card.power
    if kind in state.reserve:
        state.reserve = minus(state.reserve, kind)
    else:
        state.kept[seat] = minus(state.kept[seat], kind)
    state.maze = state.maze.plus(state.maze.roads.board.wall_numbers[name], kind)
    if emit:
        placed = {"seat": seat, "card": card.id, "kind": kind, "wall": name}
        emit(UntypedEvent("wall_placed", placed, Reveals.OWN_SECRET))


def _lift_wall(state: EgyptState, seat: int, card: Card, name: str, emit: Emit) -> None:
    wall = state.maze.roads.board.wall_numbers[name]
    kind = state.maze.kind_of(wall)
    state.kept[seat] = plus(state.kept[seat], kind)
    state.maze = state.maze.minus(wall)
    if emit:
        lifted = {"seat": seat, "card": card.id, "kind": kind, "wall": name}
        emit(UntypedEvent("wall_lifted", lifted, Reveals.OWN_SECRET))


def _shift_wall(state: EgyptState, seat: int, name: str, target: str, emit: Emit) -> None:
    numbers = state.maze.roads.board.wall_numbers
    kind = state.maze.kind_of(numbers[name])
    state.maze = state.maze.minus(numbers[name]).plus(numbers[target], kind)
    if emit:
        emit(
            UntypedEvent("wall_shifted", {"seat": seat, "kind": kind, "was": name, "wall": target})
        )


def _push(state: EgyptState, seat: int, rival: int, steps: int, target: str, emit: Emit) -> None:
    roads, board = state.maze.roads, state.maze.roads.board
    walk = own_walk(state, rival, steps)
    state.pawns[rival] = end = board.places[target]
    if emit:
        route = tuple(board.names[place] for place in roads.route(walk, end))
        emit(UntypedEvent("pawn_pushed", {"seat": seat, "rival": rival, "route": route}))


def _trade(state: EgyptState, seat: int, card: str, emit: Emit) -> None:
    _lay_down(state, seat, card)
    if emit:
        emit(UntypedEvent("card_traded", {"seat": seat, "card": card}, Reveals.OWN_SECRET))
    _draw(state, seat, emit)


def _spy(state: EgyptState, seat: int, rival: int, emit: Emit) -> None:
    cards = state.hands[rival]
    others = (seen for seen in state.glimpses if (seen.spy, seen.seat) != (seat, rival))
    state.glimpses = (*others, Glimpse(seat, rival, cards))
    if emit:
        spied = {"seat": seat, "rival": rival}
        emit(UntypedEvent("hand_seen", spied, Reveals.UNKNOWN, seat, {"cards": cards}))
