"""Awards a won album, clears it, and lays out the next (A8, A9)."""

from bisect import insort

from engine.events import Emit
from engine.games.company import events
from engine.games.company.components import GAUL, HELMETS, POTION, REVEALED, WINNING_FORCE, WON
from engine.games.company.mechanics import pieces
from engine.games.company.scoring import helmets_on, winning_side
from engine.games.company.state import (
    ALBUM_RULE,
    CLEAR,
    CONSOLATION,
    ORIENT,
    REVEAL,
    CompanyState,
    Task,
    album_at,
    rival_of,
    sides_by_seat,
)


def award_next_album(state: CompanyState, emit: Emit) -> bool:
    """Begin a resolution, and put the rest of it on the agenda. False if no album is won."""
    if max(state.forces) < WINNING_FORCE:
        return False
    side = winning_side(state)
    place, winner, loser = side >> 1, state.owners[side], state.owners[side ^ 1]
    album = album_at(state, place)
    state.won[winner] += (album.id,)
    state.next_seat = (winner + 1) % state.setup.players
    worn = helmets_on(state, place)
    taken = {helmet: min(worn.count(helmet), state.stock[helmet]) for helmet in HELMETS}
    for helmet, count in taken.items():
        state.stock[helmet] -= count
        state.tokens[winner][helmet] += count
    state.agenda += [Task(kind, loser, place) for kind in (REVEAL, CONSOLATION, CLEAR)]
    if album.rule.moment == WON:
        state.agenda.append(Task(ALBUM_RULE, winner, place))
    if emit:
        forces = state.forces[side], state.forces[side ^ 1]
        emit(events.AlbumWon(winner, loser, album.id, side, forces, **taken))
    pieces.end_if_won(state, winner, emit)
    return True


def clear(state: CompanyState, place: int, emit: Emit) -> None:
    """Empty a won album: the knocked-out go back to their hands, and the rest are discarded."""
    album, returned = album_at(state, place), []
    for side in (2 * place, 2 * place + 1):
        owner = state.owners[side]
        for card, _number, _force, down, potion in state.rows[side]:
            if down:
                insort(state.hands[owner], card)
                state.known[owner] += (card,)
                returned.append((owner, card))
            else:
                state.discards.append(card)
                state.heroes.discard(card)
                state.stock[POTION] += potion
        state.rows[side], state.forces[side] = (), 0
    state.albums[place], state.last_played[place] = None, 0
    if emit:
        emit(events.AlbumCleared(album.id, tuple(returned)))


def reveal(state: CompanyState, loser: int, place: int, emit: Emit) -> None:
    state.albums[place] = album = state.setup.edition.albums[state.shelf.pop()]
    state.task, state.waiting = Task(ORIENT, loser, place), (loser,)
    if emit:
        emit(events.AlbumRevealed(loser, album.id, place))


def orient(state: CompanyState, seat: int, colour: str, emit: Emit) -> None:
    place = state.task.place
    album, rival = album_at(state, place), rival_of(state, seat, place)
    state.owners[2 * place : 2 * place + 2] = (seat, rival) if colour == GAUL else (rival, seat)
    state.sides = sides_by_seat(state.owners)
    state.task = Task(REVEAL, seat, place)
    if emit:
        emit(events.AlbumOriented(seat, album.id, colour))
    if album.rule.moment == REVEALED:
        state.agenda.append(Task(ALBUM_RULE, seat, place))
