from dataclasses import replace
from itertools import islice

import pytest
from typer import Typer
from typer.testing import CliRunner

from engine.bots.coach.lines import DEALS, Certainty, imagine_lines, replay
from engine.bots.coach.marks import MOST_LOOKS, Mark, Shortlist
from engine.bots.coach.trials import Gap
from engine.bots.coach.verdicts import (
    Choice,
    Grade,
    Verdict,
    chances,
    confirm,
    judge,
    judge_second_try,
)
from engine.games.egypt.game import GAME as EGYPT
from engine.match import Match
from sesterce import GAMES
from sesterce.coach_check.__main__ import main
from sesterce.coach_check.checking import Checked, figures, played_to_the_end
from tests.egypt.positions import position
from tests.helpers import until, wander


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


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_coach_faults_random_play_and_never_its_own_move(game):
    match, faulted = Match(game, 2, seed=4), 0
    for seat, move in islice(wander(match, 4, wildness=1), 7, 200, 3):
        choice = Choice(match.view(seat), match.legal_moves(seat), move)
        if (verdict := judge(choice, 1)) and verdict.worse == move:
            assert verdict.better in set(choice.moves) - {move}
            assert 0 < verdict.gap <= 1
            praise = judge(choice._replace(played=verdict.better), 1)
            assert praise is None or praise.better == verdict.better
            faulted += 1
        if faulted == 2:
            break
    assert faulted == 2


def win_passed_over():
    """Both pawns are a card from home. The first strolls, though it could win."""
    state = position(homeward=[0, 1])
    state.pawns = [state.setup.edition.board.places[cell] for cell in ("h2", "e2")]
    view, moves = EGYPT.view(state, 0), EGYPT.legal_moves(state, 0)
    strolls = [move for move in moves if " go " in move and "village" not in move]
    win = next(move for move in moves if move.endswith("go village"))
    return Choice(view, moves, strolls[0]), Verdict(win, strolls[0], 0.9), strolls[-1]


def test_a_closer_look_keeps_a_true_verdict_and_drops_a_false_one():
    choice, mistake, _stroll = win_passed_over()
    assert confirm(choice, mistake._replace(gap=0.03), 1).gap > 0.5
    assert confirm(choice, Verdict(mistake.worse, mistake.better, 0.5), 1) is None
    assert confirm(choice, mistake, 1, should_stop=lambda: True) is None


def test_a_second_try_is_graded_against_the_first_and_the_coachs_move():
    choice, mistake, stroll = win_passed_over()
    win = mistake.better

    def graded(move, verdict=mistake):
        return judge_second_try([choice._replace(played=move)], verdict, 1)

    assert graded(win) == (Grade.BEST, 0, mistake)
    assert graded(choice.played) == (Grade.NO_BETTER, 0, mistake)
    assert graded(stroll).grade != Grade.BEST
    assert graded(stroll).verdict[:2] == (win, stroll)
    # A player may find what the coach has missed, or do worse than before.
    assert graded(win, Verdict(stroll, choice.played, 0.1)).grade == Grade.BEST
    assert graded(stroll, Verdict(choice.played, win, 0.1)).grade == Grade.WORSE


def test_a_second_try_that_starts_well_is_faulted_for_a_later_slip():
    choice, mistake, _stroll = win_passed_over()
    grade, number, slip = judge_second_try(
        [choice._replace(played=mistake.better), choice], mistake, 1
    )
    assert (grade, number, slip.worse) == (Grade.GOOD_START, 1, choice.played)


def shortlisted(gaps, holds=lambda mark: True):
    """The plies looked at and marked, given each one's turn and gap. A loss is negative."""
    view, shortlist, looked_at = Match("cleocatra", 2, 1).view(0), Shortlist(), []
    for ply, (turn, gap) in enumerate(gaps):
        choice = Choice(replace(view, turns=turn), ("good", "bad"), "bad" if gap < 0 else "good")
        shortlist.add(Mark(ply, choice, Verdict("good", "bad", abs(gap))))
    while mark := shortlist.next_to_check():
        looked_at.append(mark.ply)
        shortlist.settle(mark, mark.verdict if holds(mark) else None)
    return looked_at, [mark.ply for mark in shortlist.marks]


def test_the_three_worst_and_two_best_turns_are_marked_once_they_are_confirmed():
    gaps = [(0, -0.1), (1, -0.5), (1, -0.4), (2, 0.2), (3, -0.3), (4, 0.1), (5, 0.3), (6, -0.2)]
    assert shortlisted(gaps) == ([1, 4, 7, 6, 3], [1, 3, 4, 6, 7])
    assert shortlisted(gaps, lambda mark: mark.ply not in (1, 6))[1] == [2, 3, 4, 5, 7]


def test_a_review_does_not_go_on_checking_verdicts_that_fail():
    looked_at, marked = shortlisted([(turn, -0.1) for turn in range(30)], lambda mark: False)
    assert (len(looked_at), marked) == (MOST_LOOKS, [])


def a_decision(game):
    match = until(Match(game, 2, 3), lambda m: len(m.moves) > 10 and m.waiting_for()[0] == 0)
    return match.view(0), match.legal_moves(0)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_line_does_not_call_imagined_comes_about_in_every_deal(game):
    view, moves = a_decision(game)
    compared, seen = (moves[0], moves[-1]), set()
    found = imagine_lines(view, compared, 2)
    for side, lines in enumerate(replay(view, found, 0)):
        seen |= {step.certainty for line in lines for step in line.steps}
        told = [step for step in lines[0].steps if step.certainty != Certainty.IMAGINED]
        start = found[0][side][: max((step.event.move for step in told), default=0)]
        for elsewhere in replay(view, [[start]] * DEALS, 0)[0]:
            assert elsewhere.steps[: len(told)] == told
    assert seen >= {Certainty.SURE, Certainty.IMAGINED}


def test_a_slow_device_imagines_the_same_lines_a_deal_at_a_time():
    view, moves = a_decision("parlett")
    hurried = [imagine_lines(view, moves[:2], 1, n, lambda: True) for n in range(DEALS)]
    assert [deal for (deal,) in hurried] == imagine_lines(view, moves[:2], 1)


def test_playouts_to_the_end_bear_a_real_mistake_out_and_refute_a_false_one():
    choice, mistake, _stroll = win_passed_over()
    real = played_to_the_end(Mark(0, choice, mistake), "normal", 8)
    false = played_to_the_end(Mark(0, choice, Verdict(mistake.worse, mistake.better, 1)), "easy", 8)
    assert real.size > 0.5 > -0.5 > false.size


def test_the_check_counts_the_marks_that_playouts_bear_out():
    gaps = [Gap(0.3, 0.05), Gap(0.05, 0.05), Gap(0.0, 0.05), Gap(-0.15, 0.05)]
    assert figures([Checked(True, 0.1, gap) for gap in gaps]) == (
        ["4", "2, 50% (15% to 85%)", "1", "1", "10.0%", "5.0% ± 5.0%"]
    )


@pytest.mark.parametrize("given", [["chess"], ["cleocatra", "--players", "5"]])
def test_the_check_refuses_a_table_that_does_not_exist(given):
    app = Typer()
    app.command()(main)
    result = CliRunner().invoke(app, given)
    assert (result.exit_code, given[0] in result.output) == (2, True)
