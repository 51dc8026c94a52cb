"""The features from which each seat's chance of winning is worked out."""

from math import sqrt
from typing import NamedTuple

from engine.games.cleocatra.scoring import best_points
from engine.games.cleocatra.state import BONUS, FIRST, SET_UP, CleocatraState


class SeatFeatures(NamedTuple):
    """One seat's features. All but the last two weigh more as the match nears its end."""

    points: float
    turn_to_come: float  # in this round
    rescuers: float
    foothold: float
    best_rescue: float
    other_rescues: float
    best_rescue_now: float  # for the seat that is to play
    acted: float  # it has used some of its turn
    finish: float  # the lead it would have, if everyone scored and the round were the last
    finish_first: float  # whether that is a lead at all


def seat_features(state: CleocatraState) -> list[SeatFeatures]:
    players, goal = state.setup.players, state.setup.edition.goal
    certainty = 2 / sqrt(max(goal - max(state.points), 0) + 4)
    rows, finals = [], []
    for seat, own in enumerate(state.rescuers):
        placed = [cell for cell in own if cell]
        rescues = [best_points(state.tiles, own, c) for c in placed if c not in state.inspectors]
        best = max(rescues, default=0)
        wait = (seat - state.setup.first) % players - state.turns % players
        has_scored = wait == 0 and bool(state.inspection or state.stage == BONUS)
        to_play, now = wait >= 0 and not has_scored, wait == 0 and not has_scored
        acted = now and state.stage not in (FIRST, SET_UP)
        finals.append(state.points[seat] + to_play * (best + (not acted)))
        row = (state.points[seat], to_play, len(placed), bool(placed), best, sum(rescues) - best)
        rows.append([certainty * feature for feature in (*row, best * now, acted)])
    ending = max(finals) >= goal
    return [
        SeatFeatures._make(
            (*row, ending * max(final - max(finals), -4), ending * (final == max(finals)))
        )
        for row, final in zip(rows, finals, strict=True)
    ]
