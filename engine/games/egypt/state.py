"""A whole position of `egypt`, secrets included."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import Setup, State
from engine.games.egypt.components import Box
from engine.games.egypt.mechanics.maze import Maze

Things = tuple[str, ...]  # cards, Papyri or kinds of wall; sorted, so that no order is given away


class Glimpse(NamedTuple):
    """The cards that a spy saw in a hand, less those played since."""

    spy: int
    seat: int
    cards: Things


@dataclass(slots=True)
class EgyptState(State[Box]):
    pawns: list[int]
    homeward: list[bool]  # who has left their palace card
    maze: Maze
    reserve: Things
    kept: list[Things]  # lifted walls
    hands: list[Things]
    pile: list[str]  # the top card is last
    played: list[str]  # the first played is first
    papyri: list[Things]
    papyrus_pile: list[str]  # the top one is last
    card_played: bool  # in this turn
    papyrus_used: bool
    glimpses: tuple[Glimpse, ...]

    def goal(self, seat: int) -> int:
        board = self.maze.roads.board
        return board.village if self.homeward[seat] else board.palace

    def goal_cells(self, seat: int) -> int:
        return self.maze.roads.board.extent[self.goal(seat)]


def plus(things: Things, *more: str) -> Things:
    return tuple(sorted(things + more))


def minus(things: Things, one: str) -> Things:
    place = things.index(one)
    return things[:place] + things[place + 1 :]


def papyri_in_play(setup: Setup[Box]) -> Things:
    """The Papyri of a match: none in a quick game (E11)."""
    return () if setup.option("quick") else setup.edition.papyrus_deck


def copy_state(state: EgyptState) -> EgyptState:
    return EgyptState(
        state.setup,
        state.rng.copy(),
        state.waiting,
        state.turns,
        state.pawns.copy(),
        state.homeward.copy(),
        state.maze,
        state.reserve,
        state.kept.copy(),
        state.hands.copy(),
        state.pile.copy(),
        state.played.copy(),
        state.papyri.copy(),
        state.papyrus_pile.copy(),
        state.card_played,
        state.papyrus_used,
        state.glimpses,
    )
