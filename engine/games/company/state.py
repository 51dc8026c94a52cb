"""A whole position, secrets included, and the questions that are asked of it most."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import State
from engine.games.company.components import (
    Album,
    Box,
)

# What a task is. These wait for their seat...
TURN, COST, REFRESHING, USE_BONUS, ORIENT = "turn", "cost", "refresh", "bonus", "orient"
# ...these do if their effect leaves a choice...
OFFER_POWER, REPEAT_POWER, ALBUM_RULE, CONSOLATION = "power", "repeat", "rule", "consolation"
# ...and these never do.
CLEAR, REVEAL, OVER = "clear", "reveal", "over"


class Fighter(NamedTuple):
    """A character on the table."""

    card: str
    number: int  # in the order in which characters have been played
    force: int  # with the album's rule and any potion; it counts only while visible
    down: bool = False
    potion: bool = False


class Task(NamedTuple):
    """Something that the rules must do, or ask of a seat."""

    kind: str
    seat: int
    place: int = -1
    card: str = ""  # the character that is paid for, or whose power it is
    owed: int = 0  # discards
    floor: str = ""  # the last card discarded: they go in alphabetical order


@dataclass(slots=True)
class CompanyState(State[Box]):
    pile: list[str]  # the top card is last
    discards: list[str]
    hands: list[list[str]]  # each in alphabetical order
    known: list[tuple[str, ...]]  # the cards that everyone saw go into each hand
    shelf: list[str]  # the albums to come; the next is last
    albums: list[Album | None]  # by place; None between one album and the next
    last_played: list[int]  # by place: a fighter's number, or 0
    owners: list[int]  # by side
    rows: list[tuple[Fighter, ...]]  # by side
    played: int
    tokens: list[dict[str, int]]
    stock: dict[str, int]
    won: list[tuple[str, ...]]
    active: int
    next_seat: int
    acting: bool  # the turn's action is not complete yet
    task: Task
    agenda: list[Task]  # the next is last
    # Kept in step with the rest, for speed.
    forces: list[int]  # by side
    heroes: set[str]  # the visible ones
    sides: list[tuple[int, int]]  # by seat: on its left album, then on its right


def album_at(state: CompanyState, place: int) -> Album:
    album = state.albums[place]
    assert album is not None
    return album


def side_of(state: CompanyState, seat: int, place: int) -> int:
    return 2 * place + (state.owners[2 * place] != seat)


def rival_of(state: CompanyState, seat: int, place: int) -> int:
    return state.owners[side_of(state, seat, place) ^ 1]


def sides_by_seat(owners: list[int]) -> list[tuple[int, int]]:
    players = len(owners) // 2
    return [
        (owners.index(seat, 2 * seat), owners.index(seat, 2 * ((seat - 1) % players)))
        for seat in range(players)
    ]


def force_of(row: tuple[Fighter, ...]) -> int:
    return sum(fighter.force for fighter in row if not fighter.down)


def copy_state(state: CompanyState) -> CompanyState:
    return CompanyState(
        state.setup,
        state.rng.copy(),
        state.waiting,
        state.turns,
        state.pile.copy(),
        state.discards.copy(),
        [hand.copy() for hand in state.hands],
        state.known.copy(),
        state.shelf.copy(),
        state.albums.copy(),
        state.last_played.copy(),
        state.owners.copy(),
        state.rows.copy(),
        state.played,
        [tokens.copy() for tokens in state.tokens],
        state.stock.copy(),
        state.won.copy(),
        state.active,
        state.next_seat,
        state.acting,
        state.task,
        state.agenda.copy(),
        state.forces.copy(),
        state.heroes.copy(),
        state.sides.copy(),
    )
