"""The table frame, tried on `parlett`."""

import pickle

import pytest

from sesterce import Match, make_bot
from tests.helpers import until
from tests.page.stage import Stage
from ui.host import Tap
from ui.tables.parlett.table import ParlettTable


def table(seats="human,easy", pace=1):
    """A bot beside a lone human opens with its 2, whatever its tactics become."""
    match = Match("parlett", seats.count(",") + 1, seed=1, options={"rounds": 2})
    match.meta["seats"] = seats.split(",")
    if seats == "human,easy":
        match.play(1, "bid 2")
    return Stage(f"?pace={pace}", match=match).settle()


def seated(match, *seats):
    match.meta["seats"] = list(seats)
    return Stage(match=match).settle()


def moves(stage):
    return Match.from_json(stage.saved()).moves


def test_a_bid_against_bots_is_one_tap_and_is_saved_at_once():
    stage = table().tap("hand-7")
    assert moves(stage)[-1] == (0, "bid 7")


def test_beats_play_in_order_and_the_log_never_runs_ahead():
    stage = table().tap("hand-10")
    shown = []
    while beat := stage.find("frame").attributes.get("data-beat"):
        if beat not in shown:
            shown.append(beat)
            assert ("takes" in stage.text) == (beat == "card_won")
        stage.step()
    assert shown == ["bid_sealed", "bids_shown", "card_won"]


def test_a_tap_during_beats_skips_them_and_plays_nothing():
    stage = table().tap("hand-10").tap("hand-9")
    assert "data-beat" not in stage.find("frame").attributes
    assert [move for seat, move in moves(stage) if seat == 0] == ["bid 10"]


def test_a_stale_tap_is_dropped():
    stage = table()
    old = stage.find("hand-1").tap
    played = moves(stage.send(old).settle())
    assert moves(stage.send(old).settle()) == played


def test_a_card_that_cannot_be_played_says_why():
    stage = table().tap("hand-10").settle().tap("hand-10")
    assert stage.status == stage.spoken[-1] == "You have used that card. Tap one that glows."
    assert stage.settle().status.startswith("Asterix, who will catch")
    pirate = until(Match("parlett", 2, 1), lambda m: m.view(0).prize == "pirate_highest")
    stage = seated(pirate, "human", "easy")
    assert "The highest card comes back" in stage.text


def test_bots_are_sent_their_own_view_and_not_the_seed():
    stage = Stage("?game=parlett&seats=human,hard&seed=123456789&pace=0").tap("hand-7")
    ((question, _then),) = stage.questions
    _task, (level, seed, view, _moves) = pickle.loads(question)
    assert (level, view.seat, view.bids) == ("hard", 1, (None, None))
    assert seed != 123456789
    assert b"Rng" not in question


def test_a_bots_bid_does_not_depend_on_who_has_bid_before_it():
    for seed in range(20):
        match, bot = Match("parlett", 3, seed), make_bot("parlett", "random", seed)
        first = bot.choose(match.view(2), match.legal_moves(2))
        match.play(0, "bid 5")
        assert bot.choose(match.view(2), match.legal_moves(2)) == first


def test_a_reply_that_comes_after_leaving_is_dropped():
    stage = Stage("?game=parlett&seats=human,easy&seed=1&pace=0")
    before = dict(stage.device)
    stage.tap("tool-menu").tap("home").settle()
    assert (stage.state, stage.device) == ("menu", before)


def test_undo_reopens_a_sealed_bid_and_the_bot_bids_once():
    stage = Stage("?game=parlett&seats=human,easy&seed=1&pace=0").tap("hand-7")
    stage.tap("tool-undo").settle()
    assert [seat for seat, _move in moves(stage)] == [1]
    assert "taken_back" not in stage.saved()


def test_a_lone_human_takes_a_turn_back_once_warned_and_the_match_is_marked():
    stage = table()
    before = moves(stage), stage.status
    stage.tap("hand-10").settle().tap("tool-undo")
    assert "will not count in your wins" in stage.text
    stage.tap("take-back").settle()
    assert (moves(stage), stage.status) == before
    assert Match.from_json(stage.saved()).meta["taken_back"] is True
    assert "takes" not in stage.text


def test_two_humans_take_back_what_was_shown_only_once_both_agree():
    stage = table("human,human")
    for card in (3, 4):
        stage.tap("lift-curtain").settle().tap(f"hand-{card}").settle()
    assert stage.tap("tool-undo").tap("agree-1").tap("agree-1").tap("agree-0").moves == 2
    assert stage.tap("agree-1").settle().moves == 0
    assert stage.find("hand") is None
    assert Match.from_json(stage.saved()).meta["taken_back"] is True


def company_with_the_second_hand_open():
    stage = Stage("?game=company&seats=human,human,human&seed=7&pace=0").settle()
    first = stage.tap("lift-curtain").scene.actor
    while stage.scene.curtain in (None, first):
        stage.send(stage.lit()[0].tap).settle()
    return stage.tap("lift-curtain")


def test_a_take_back_is_asked_for_with_no_hand_on_show_and_names_nobody_as_the_holder():
    stage = company_with_the_second_hand_open().tap("tool-undo")
    assert (bool(stage.find("sheet-take-back")), stage.scene.view.seat) == (True, None)
    assert stage.tap("close").settle().status.startswith("Pass the device to")
    stage.tap("lift-curtain").tap("tool-undo").tap("agree-0").tap("agree-1").tap("agree-2").settle()
    assert (stage.moves, stage.status.startswith("Pass the device to")) == (0, True)


def consolation():
    match = until(Match("company", 2, 1), lambda m: m.view(None).task.kind == "consolation")
    stage = Stage("?pace=0", match=match).settle()
    while stage.find("continue"):
        stage.tap("continue")
    assert (stage.scene.actor, stage.scene.view.seat) == (match.waiting_for()[0], None)
    return stage


def test_a_hint_on_a_public_decision_is_given_behind_the_curtain():
    stage = consolation().tap("tool-hint")
    assert (stage.questions, stage.beacon()) == ([], None)
    stage.tap("lift-curtain").settle()
    assert stage.beacon()
    assert stage.scene.view.seat == stage.scene.actor


def test_a_player_may_look_at_their_hand_for_a_public_decision():
    stage = consolation()
    loser, moves_before = stage.scene.actor, stage.moves
    assert stage.tap("peek").scene.view.seat is None
    assert (stage.tap("lift-curtain").scene.view.seat, stage.moves) == (loser, moves_before)


def test_a_game_without_secrets_has_no_curtain_for_a_hint():
    stage = Stage("?game=cleocatra&seats=human,human&seed=1&pace=0").settle()
    assert stage.tap("tool-hint").settle().beacon()


@pytest.mark.parametrize("control", ["tool-hint", "list-moves"])
def test_asking_for_help_keeps_a_finished_draft_and_says_so(control):
    stage = table().tap("hand-0").settle().tap("receiver-1").tap(control)
    assert stage.status == "Your move is ready. Confirm it, or cancel it."
    assert moves(stage.tap("confirm"))[-1] == (0, "give 1")


def test_among_humans_a_bid_is_undone_only_before_the_next_curtain_is_lifted():
    stage = table("human,human,human").tap("lift-curtain").settle().tap("hand-3").settle()
    assert stage.tap("tool-undo").settle().status.startswith("Asterix, keep the device")
    stage.tap("lift-curtain").settle().tap("hand-4").settle().tap("lift-curtain").settle()
    assert moves(stage.tap("tool-undo")) == [(0, "bid 4")]


def test_the_curtain_names_the_next_human_and_the_holder_goes_first():
    stage = table("human,human,human")
    order = []
    for _bid in range(6):
        order.append(stage.status)
        assert stage.find("hand") is None
        stage.tap("lift-curtain").settle()
        stage.send(stage.lit()[0].tap).settle()
    passes = [f"Pass the device to {name}." for name in ("Asterix", "Obelix", "Vitalstatistix")]
    assert order == [*passes, "Vitalstatistix, keep the device: you are next.", *passes[:2]]


def shown_and_spoken(stage, first_words):
    """Every frame and announcement until the table is at rest, tokens aside."""
    frames = []
    while True:
        token = str(stage.find("frame").attributes.get("data-token"))
        frames.append(stage.markup.replace(f'data-token="{token}"', ""))
        if not stage.step():
            return frames, stage.spoken[first_words:]


def test_nothing_behind_the_curtain_depends_on_the_bid():
    def after(card):
        stage = table("human,human").tap("lift-curtain").settle().tap(f"hand-{card}")
        behind = shown_and_spoken(stage, 0)
        return behind, shown_and_spoken(stage.tap("lift-curtain"), 0)

    assert after(3) == after(9) == after(0)


def test_the_last_bidders_idefix_looks_only_behind_a_new_curtain():
    stage = table("human,human").tap("lift-curtain").settle().tap("hand-3").settle()
    stage.tap("lift-curtain").settle()
    first_words = len(stage.spoken)
    frames, spoken = shown_and_spoken(stage.tap("hand-0"), first_words)
    view = Match.from_json(stage.saved()).view(1)
    secret = next(roman.name.en for roman in view.setup.edition.romans if roman.id == view.peeked)
    assert stage.status.startswith("Obelix, keep the device")
    assert not any(secret in text for text in frames + spoken)
    assert secret in stage.tap("lift-curtain").status


def test_a_draft_shows_its_result_and_can_be_cancelled_or_confirmed():
    stage = table().tap("hand-0").settle()
    before, played = stage.find("seat-0").text, moves(stage)
    stage.tap("receiver-0").settle()
    assert stage.status.startswith("Asterix keeps")
    assert stage.find("seat-0").text != before
    assert moves(stage) == played
    assert stage.tap("cancel").find("seat-0").text == before
    stage.tap("receiver-1").settle().tap("confirm")
    assert moves(stage) == [*played, (0, "give 1")]


def test_a_forced_bid_is_played_without_a_tap_or_a_curtain():
    match = until(
        Match("parlett", 2, 2),
        lambda m: [len(m.legal_moves(s)) > 1 for s in (0, 1)] == [0, 1] and 0 in m.waiting_for(),
    )
    stage = seated(match, "human", "human")
    assert moves(stage)[len(match.moves) :] == [(0, match.legal_moves(0)[0])]


def test_the_score_sheet_waits_to_be_dismissed_even_without_pauses():
    stage = table(pace=0)
    while not stage.find("continue"):
        stage.send(stage.lit()[-1].tap).settle()
    assert "End of round 1" in stage.send(Tap("table")).settle().text
    assert Stage(match=Match.from_json(stage.saved())).settle().find("continue")  # on a reload
    assert "Round 2 of 2" in stage.tap("continue").settle().text


def test_a_screen_reader_hears_each_trick_and_then_what_to_do():
    stage = table(pace=0).tap("hand-10")
    assert stage.spoken[-1].startswith("Bids: 10 for Asterix, ")
    assert stage.spoken[-1].endswith(stage.status)


def test_a_sheet_has_an_address_that_the_back_button_leaves():
    stage = table().tap("tool-help")
    assert stage.address()[1].endswith("&show=rules")
    stage.back()
    assert stage.settle().find("sheet-rules") is None
    assert stage.tap("tool-log").tap("close").settle().find("sheet-log") is None
    assert len(stage.history) == 1


def test_a_fault_keeps_the_save_offers_it_and_quotes_no_secret(monkeypatch):
    stage = table()
    monkeypatch.setattr(ParlettTable, "pause", lambda *_arguments: {}["hid" + "den"])
    stage.tap("hand-7")
    assert (stage.state, "Something went wrong" in stage.text) == ("error", True)
    assert "hidden" not in stage.faults[0]
    stage.send(Tap("download"))
    assert Match.from_json(stage.downloads[0]).moves[-1] == (0, "bid 7")


def test_with_storage_full_play_goes_on_and_says_so():
    stage = table()
    stage.device.full = True
    assert "cannot save" in stage.tap("hand-7").settle().find("unsaved").text
    assert stage.lit()


def test_opening_a_match_writes_nothing_that_would_wake_another_tab():
    first = Stage("?game=parlett&seats=human,human").settle()
    before = dict(first.device)
    second = Stage(device=first.device)
    second.clock = 99
    assert second.send(Tap("go", first.address()[1])).settle().device == before


def test_a_second_tab_catches_up_with_the_first():
    first = table(pace=0)
    second = Stage("#" + first.address()[1], device=first.device).settle()
    first.tap("hand-10").settle()
    second.app.stored_elsewhere("match:" + first.address()[1].removeprefix("match="))
    assert (second.moves, second.status) == (first.moves, first.status)


@pytest.mark.parametrize(("seat", "to"), [(0, "easy"), (1, "human")])
def test_a_seat_changes_hands_while_a_bot_waits_to_play_its_move(seat, to):
    match = Match("cleocatra", 2, seed=1, first=0)
    stage = Stage(match=match).settle().tap("tool-menu").choose("lend-1", "easy").tap("close")
    stage.settle()
    while Match.from_json(stage.saved()).waiting_for() == [0]:
        stage.send((stage.settle().find("confirm") or stage.lit()[0]).tap).wait(0)
    played = stage.moves  # the bot has its answer, and waits while the last move is shown
    stage.tap("tool-menu").choose(f"lend-{seat}", to).tap("close").wait(3000)
    assert (stage.faults, stage.moves > played) == ([], to == "easy")
