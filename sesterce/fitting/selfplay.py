"""Matches that the priors play against themselves, recorded for fitting. It needs no numpy."""

from functools import lru_cache
from typing import Any, NamedTuple

from engine.formats.setup import make_setup
from engine.game import State
from engine.games import load_tactics
from engine.history import stop_at_limit
from engine.rng import Rng, derive_seed
from engine.tactics import POINT, AnyTactics, Candidates, softmax, uncertainty

OTHER_RULES = 0.25  # the chance that an option is drawn instead of left at its default
TRIED = 0.2  # of the decisions have all their candidates tried
SHARPNESS = 4  # priors leave room for a search to doubt them; play follows them more closely
LONGEST_MATCH = 200  # turns
FIRST_TEMPERATURE = 5  # of the hand-made ratings, which play until there are weights

Rows = list[tuple[int, ...]]


class Record(NamedTuple):
    """One match."""

    positions: list[Rows]  # between turns: the features by seat
    certainties: list[float]  # by position
    shares: list[float]  # of the win
    decisions: list[Rows]  # those that were tried: the features by move
    gains: list[list[float]]  # by decision and move: the chance of winning, in points


@lru_cache(maxsize=2)
def _with_weights(game: str, weights: str) -> AnyTactics:
    shipped = load_tactics(game)
    return type(shipped)(weights) if weights else shipped


def _gains(
    tactics: AnyTactics, state: State[Any], seat: int, candidates: Candidates, rng: Rng
) -> list[float]:
    """Each move's chance of winning once the turn is over, in points above their mean.

    The real secrets serve as one imagined deal: the priors cannot see them, so learn their mean.
    """
    luck, chances = rng.fork(), []
    for move in candidates.moves:
        after = tactics.game.copy(state)
        tactics.playout(after, seat, move, luck.copy(), turns=0)
        chances.append(tactics.chances(after)[seat])
    usual = sum(chances) / len(chances)
    unit = POINT * uncertainty(tactics.chances(state)[seat])
    return [(chance - usual) / unit for chance in chances]


def record_match(game: str, weights: str, players: int, seed: int, number: int) -> Record:
    """Play one match with the text of a `weights.py`, or by the ratings if it is empty."""
    tactics, seed = _with_weights(game, weights), derive_seed("fitting", seed, players, number)
    rules, rng = tactics.game, Rng(seed, "sampling")
    options = {o.name: rng.choice(o.choices) for o in rules.options if rng.fraction() < OTHER_RULES}
    state = rules.start(make_setup(rules, players, seed, options, None, None), Rng(seed))
    rules.deal(state, None)
    record = Record([], [], [], [], [])
    while state.waiting:
        if tactics.is_settled(state):
            record.positions.append([*map(tuple, tactics.features(state))])
            record.certainties.append(tactics.certainty(state))
        seat = rng.choice(state.waiting)
        candidates = tactics.candidates(state, seat)
        moves, chances = candidates.moves, [1.0]
        if len(moves) > 1 and not weights:
            chances = softmax([features[0] for features in candidates.features], FIRST_TEMPERATURE)
        elif len(moves) > 1:
            moves, priors, _work = tactics.ranked(candidates, players)
            chances = [prior ** (1 if tactics.mixing else SHARPNESS) for prior in priors]
        # Among sealed choices only the last is tried, since the others' are then in.
        if len(moves) > 1 and len(state.waiting) == 1 and rng.fraction() < TRIED:
            record.decisions.append([*map(tuple, candidates.features)])
            by_rating = [features[0] / FIRST_TEMPERATURE for features in candidates.features]
            record.gains.append(
                _gains(tactics, state, seat, candidates, rng) if weights else by_rating
            )
        rules.apply(state, seat, rng.weighted(moves, chances), None)
        if state.turns >= LONGEST_MATCH:
            stop_at_limit(state, None)
    record.shares.extend(tactics.chances(state))
    return record
