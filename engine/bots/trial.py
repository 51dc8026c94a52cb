"""Tries an edition: a few seeded matches between `normal` bots, with a bound on their length."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.bots.levels import make_bot, never
from engine.edition import Edition
from engine.events import Event
from engine.formats.setup import make_setup
from engine.game import State
from engine.games import GAMES, load_game
from engine.rng import Rng, derive_seed

MATCHES = 4  # with the fewest players, and again with the most
# A match is given up at either bound. The standard boxes stay under a third of each.
MOST_TURNS, MOST_MOVES = 500, 2500


class Pairing(NamedTuple):
    """A match that is to be played."""

    players: int
    number: int
    is_standard: bool  # played with the built-in edition, to compare lengths


@dataclass
class Result:
    """How a match has gone. Seat 0 played first."""

    players: int
    is_standard: bool
    turns: int = 0
    moves: int = 0
    winners: list[int] = field(default_factory=list)  # none if it was given up
    camps: list[str] = field(default_factory=list)  # the winner of each contest between camps


class Trial:
    """Plays its matches a move at a time. It can be pickled between any two moves."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.results: list[Result] = []
        counts = GAMES[edition.game].players
        self._to_play = [
            Pairing(players, number, is_standard)
            for is_standard in ([False, True] if edition.source else [False])
            for players in (counts[0], counts[-1])
            for number in range(MATCHES)
        ]
        self.planned = len(self._to_play)
        self._under_way: tuple[State[Any], Result] | None = None

    @property
    def left(self) -> int:
        """How many matches are still to be finished."""
        return len(self._to_play)

    def advance(self, should_pause: Callable[[], bool] = never) -> None:
        """Play to the end, or until `should_pause()`. Pauses do not change the results."""
        while self._to_play:
            state, result = self._under_way = self._under_way or self._deal(self._to_play[0])
            self._play_a_move(state, result)
            if not state.waiting or result.turns >= MOST_TURNS or result.moves >= MOST_MOVES:
                self._finish(result)
            if should_pause():
                return

    def _deal(self, pairing: Pairing) -> tuple[State[Any], Result]:
        game, seed = load_game(self.edition.game), _seed(pairing)
        edition = None if pairing.is_standard else self.edition
        state = game.start(make_setup(game, pairing.players, seed, None, 0, edition), Rng(seed))
        game.deal(state, None)
        return state, Result(pairing.players, pairing.is_standard)

    def _play_a_move(self, state: State[Any], result: Result) -> None:
        game, seat = load_game(self.edition.game), state.waiting[0]
        bot = make_bot(game.id, "normal", derive_seed(_seed(self._to_play[0]), seat))
        move = bot.choose(game.view(state, seat), game.legal_moves(state, seat))
        events: list[Event] = []
        game.apply(state, seat, move, events.append)
        result.camps += filter(None, map(game.winning_camp, events))
        result.turns, result.moves = state.turns, result.moves + 1
        if not state.waiting:
            result.winners = game.leaders(state)

    def _finish(self, result: Result) -> None:
        """Keep the result. One that was given up is the last with that many players."""
        self.results.append(result)
        self._under_way = None
        del self._to_play[0]
        if not result.winners:
            self._to_play = [p for p in self._to_play if p.players != result.players]


def _seed(pairing: Pairing) -> int:
    return derive_seed("trial", pairing.players, pairing.number)
