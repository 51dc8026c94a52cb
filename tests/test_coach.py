from itertools import islice

import pytest

from engine.bots.coach.verdicts import chances, judge
from engine.match import Match
from sesterce import GAMES
from tests.helpers import wander


@pytest.mark.parametrize("game", GAMES)
def test_chances_add_up_from_any_seat_and_end_with_the_winners(game):
    match = Match(game, 3, seed=4)
    for seat, _move in wander(match, 4):
        if len(match.moves) % 9 == 0:
            for viewer in (seat, None):
                odds = chances(match.view(viewer), 1)
                assert (len(odds), sum(odds)) == (3, pytest.approx(1))
                assert min(odds) >= 0
    odds = chances(match.view(None), 1)
    assert [seat for seat in range(3) if odds[seat]] == match.winners()


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_faults_random_play_and_names_a_better_move_only_with_a_cost(game):
    match, faulted = Match(game, 2, seed=4), 0
    for seat, move in islice(wander(match, 4, wildness=1), 7, 200, 3):
        better, cost = judge(match.view(seat), match.legal_moves(seat), move, 1)
        assert better in match.legal_moves(seat)
        assert (cost == 0) if better == move else (0 < cost <= 1)
        if better != move:
            assert judge(match.view(seat), match.legal_moves(seat), better, 1) == (better, 0)
            faulted += 1
        if faulted == 2:
            break
    assert faulted == 2
