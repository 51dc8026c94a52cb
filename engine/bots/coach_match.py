"""The coach plays a deal from the first seat, so that a player can compare results with it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.bots.levels import Bot, make_bot
from engine.game import OptionValue
from engine.match import Match, history_of

EFFORT = 0.125  # of `hard`'s work. No clock cuts it short, so every device gets the same match
MOVES_AT_A_TIME = 12


class CoachMatch(NamedTuple):
    moves: Sequence[tuple[int, str]]
    scores: Sequence[int]
    winners: Sequence[int]  # none until the end


def play_further(
    game: str,
    seed: int,
    options: Mapping[str, OptionValue],
    opponent: str,
    moves: Sequence[tuple[int, str]],
) -> CoachMatch:
    """Play a few moves after those given. Like any bot, the coach sees only its seat's view."""
    match = Match(game, 2, seed, options)
    for seat, move in moves:
        match.play(seat, move)
    seed_of = history_of(match).bot_seed
    bots = Bot(game, "hard", seed_of(0), effort=EFFORT), make_bot(game, opponent, seed_of(1))
    for _move in range(MOVES_AT_A_TIME):
        for seat in match.waiting_for()[:1]:
            match.play(seat, bots[seat].choose(match.view(seat), match.legal_moves(seat)))
    return CoachMatch(match.moves, match.scores(), match.winners())
