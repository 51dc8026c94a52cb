"""The review's tips: their reasons, the lines that follow them, and second tries."""

from functools import cache
from itertools import count, islice
from types import SimpleNamespace

import pytest

from engine.bots.coach.verdicts import Choice, confirm, judge
from engine.history import History
from engine.match import Match
from engine.rng import Rng
from tests.helpers import finished, wander
from tests.page import host
from tests.page.stage import Memory, Stage
from ui import worker_tasks
from ui.host import Tap
from ui.tables import TABLES

IMAGINED, SUPPOSED = "Just imagine… ", ("Suppose… ", "Then, perhaps… ")


_answer = cache(worker_tasks.answer)


@pytest.fixture(autouse=True)
def answers_remembered(monkeypatch):
    """The worker thinks once about each question, since the same one gets the same answer."""
    monkeypatch.setattr(host, "answer", _answer)


def judged_at(match, plies, seats=("human", "easy")):
    """The match with only these moves for the coach to judge: a stand-in made the rest."""
    others = [ply for ply in range(len(match.moves)) if ply not in plies]
    match.meta |= {"seats": [*seats], "stood_in": True, "stand_in_moves": others}
    return match


def reviewed(match, language="en"):
    """A review, stopped at its first tip."""
    stage = Stage("?pace=0#review=kept", language, device=Memory({"match:kept": match.to_json()}))
    while not stage.find("follow"):
        assert stage.step(), "the coach has no tip"
    return stage.tap("analyse-margin") if stage.find("analyse-margin") else stage


@cache
def first_mistake(game):
    """A match played at random, and the ply of an early decision that the coach faults."""
    options = {"rounds": 1} if game == "parlett" else None
    match = Match(game, 2, 2, options)
    for _decision in wander(match, 2, wildness=0.6):
        pass
    for ply, (seat, played) in enumerate(match.moves):
        if seat == 0 and ply > 3:
            before = match.at(ply)
            choice = Choice(before.view(0), before.legal_moves(0), played)
            verdict = judge(choice, 0)
            if verdict and verdict.worse == played and confirm(choice, verdict, 0):
                return match.to_json(), ply
    raise AssertionError("random play was never faulted")


def on_a_mistake(game, language="en"):
    save, ply = first_mistake(game)
    return reviewed(judged_at(Match.from_json(save), [ply]), language)


def all_that_is_said(stage):
    """The words and the table for both moves of the open tip, and for each step of their lines."""
    shown = []
    for _move in range(2):
        shown.append((stage.status, stage.scene.view))
        while stage.tap("follow").find("line-count"):
            assert stage.spoken[-1].split() == stage.status.split()
            assert bool(stage.select(".imagined")) == stage.status.startswith(IMAGINED)
            assert stage.status.startswith((IMAGINED, *SUPPOSED))
            shown.append((stage.status, stage.scene.view))
        stage.tap("other-move")
    return shown


def redealt(state_after):
    """`History.state_after`, with all that seat 0 cannot see changed in the match's past."""

    def with_other_secrets(history, ply):
        state, game = state_after(history, ply), history.game
        if not 0 < ply < history.ply:
            return state
        return game.imagine(game.view(state, 0), Rng("other secrets", ply))

    return with_other_secrets


@pytest.mark.slow
@pytest.mark.parametrize("game", ["cleocatra", "egypt", "company"])  # `parlett` is next
def test_a_tip_and_its_lines_do_not_change_with_what_was_hidden(game, monkeypatch):
    said = all_that_is_said(on_a_mistake(game))
    assert len(said) >= 4
    monkeypatch.setattr(History, "state_after", redealt(History.state_after))
    assert all_that_is_said(on_a_mistake(game)) == said


def wasted_ten(rivals_bid, nth_deal=0, **how):
    """A match that opens with the 10 bid for a Roman worth 1."""
    deals = (Match("parlett", 2, seed, {"rounds": 1}, first=0) for seed in range(300))
    weak = (m for m in deals if m.view(0).setup.edition.values.get(m.view(0).prize) == 1)
    match = next(islice(weak, nth_deal, None))
    match.play(1, rivals_bid)
    match.play(0, "bid 10")
    for _decision in wander(match, 1):
        pass
    return judged_at(match, [1], **how)


def test_two_matches_that_differ_only_in_their_secrets_get_the_same_explanation():
    one, other = reviewed(wasted_ten("bid 2")), reviewed(wasted_ten("bid 9", nth_deal=1))
    assert "chose: Bid the 10. It wins a card worth +1, but costs you a Gaul of 10" in one.status
    assert all_that_is_said(one) == all_that_is_said(other)


def test_the_better_move_is_kept_back_until_it_is_asked_for():
    stage = reviewed(wasted_ten("bid 2"))
    assert "Better:" not in stage.text
    better = stage.tap("other-move").status.removeprefix("Better! ").split(": ")[0]
    assert f"Better: {better}" in stage.select(".mistake")[0].text


def reopened(stage):
    return stage.send(Tap("go", "")).send(Tap("go", "review=kept"))


def test_a_review_that_is_opened_again_goes_on_from_where_it_was():
    stage = reviewed(wasted_ten("bid 2"))
    tip = stage.status
    assert (reopened(stage).status, len(stage.questions)) == (tip, 1)
    assert (reopened(stage.settle()).status, stage.questions) == (tip, [])


def test_another_match_under_the_same_name_is_analysed_afresh():
    stage = reviewed(wasted_ten("bid 2"))
    stage.device["match:kept"] = wasted_ten("bid 9", nth_deal=1).to_json()
    assert not reopened(stage).select(".mistake")
    assert stage.status.startswith("The coach is looking for tips")


def test_a_line_is_walked_with_the_arrows_and_opens_no_sheet():
    stage = reviewed(wasted_ten("bid 2"))
    tip, first = stage.status, stage.tap("follow").status
    assert first.startswith(f"{IMAGINED}Bids: 10 for Asterix")
    assert stage.tap("tool-next").status != first == stage.tap("tool-back").status
    assert "never happened" in stage.send(Tap("show", "position")).status
    assert not stage.select("dialog")
    assert stage.tap("tool-close").status == tip


def test_a_second_try_is_judged_and_leaves_the_match_alone():
    stage = reviewed(wasted_ten("bid 2"))
    saved, better = dict(stage.device), stage.tap("other-move").select('[data-beacon="look"]')[0]
    assert "Try again" in stage.tap("hand-3").status
    assert stage.tap("try-again").tap("hand-10").status == "The coach is looking at your move…"
    assert stage.tap("hand-9").settle().status.startswith("That is the same move as before. It w")
    stage.tap("try-again").tap(better.attributes["id"]).settle()
    assert stage.status.startswith("Yes! That is the coach’s move.")
    assert stage.spoken[-1] == stage.status
    assert stage.tap("other-move").status.startswith("Not as good. Bid the 10")
    assert stage.device == saved


def test_a_second_try_can_be_given_up_even_while_it_is_judged():
    stage = reviewed(wasted_ten("bid 2", seats=("human", "human")))
    tip = stage.status
    assert not stage.tap("try-again").find("lift-curtain")
    assert stage.tap("tool-log").tap("close").tap("hand-2").tap("tool-close").settle().status == tip


def test_a_reload_during_a_second_try_opens_the_review():
    stage = reviewed(wasted_ten("bid 2")).tap("try-again").tap("list-moves")
    again = Stage(f"?pace=0#{stage.address()[1]}", device=stage.device).settle()
    assert (again.select("dialog"), again.find("try-again").inert) == ([], False)


def test_a_second_try_that_the_coach_cannot_judge_says_so():
    stage = reviewed(wasted_ten("bid 2")).tap("try-again").tap("hand-2")
    _question, reply = stage.questions.pop()
    reply(None)
    assert stage.status == "The coach could not look at that move. Try again."
    assert stage.find("try-again")


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_a_second_try_is_made_from_the_list_of_moves_and_judged_in_french(game):
    stage, rng = on_a_mistake(game, language="fr").tap("try-again"), Rng(game)
    stage.tap("list-moves")
    while stage.select("dialog"):
        stage.send(stage.select("dialog .choice")[0].tap)
    stage.send(stage.beacon().tap)
    for _tap in range(100):
        if stage.settle().find("try-again"):
            break
        stage.send(rng.choice(stage.lit()).tap)
    assert stage.status.startswith(("Oui", "C’est", "Bon début"))
    assert stage.tap("follow").find("line-count")


@pytest.mark.slow
def test_the_best_decisions_are_named_with_a_reason_and_need_no_second_try():
    match = finished("cleocatra", level="normal")
    stage = reviewed(judged_at(match, range(8, 22)))
    if stage.find("analyse-margin"):
        stage.tap("analyse-margin").settle()
    find = stage.select(".good-find")[0]
    assert stage.send(find.tap).status.startswith("Falcon found: ")
    assert stage.select(".good-find[aria-current] b")[0].text in stage.status
    assert not stage.find("try-again")
    assert stage.tap("other-move").status.startswith("Not as good. ")


def test_a_slow_device_answers_for_fewer_positions_and_misses_no_mistake(monkeypatch):
    save, ply = first_mistake("cleocatra")
    match = Match.from_json(save)
    before = match.at(ply)
    position = before.view(0), Choice(before.view(0), before.legal_moves(0), match.moves[ply][1])
    looks = count()
    monkeypatch.setattr(worker_tasks, "time", SimpleNamespace(monotonic=lambda: next(looks)))
    monkeypatch.setattr(worker_tasks, "LONGEST_THOUGHT", 10**9)
    (unhurried,) = worker_tasks.appraise([position])
    monkeypatch.setattr(worker_tasks, "LONGEST_THOUGHT", 1.5 * next(looks))
    assert worker_tasks.appraise([position] * 4) == [unhurried] * 2


def test_a_review_goes_on_from_wherever_a_slow_device_stopped(monkeypatch):
    monkeypatch.setattr(host, "answer", worker_tasks.answer)
    monkeypatch.setattr(worker_tasks, "LONGEST_THOUGHT", -1)
    match = judged_at(finished("parlett", options={"rounds": 1}), [])
    stage = Stage("?pace=0#review=kept", device=Memory({"match:kept": match.to_json()})).settle()
    assert "would not change a thing" in stage.text
