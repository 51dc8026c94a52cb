"""One match on several devices, which share nothing but links."""

from statistics import median

import pytest

from engine.formats.links import unpack
from engine.link_turns import LinkTurns
from engine.match import history_of, info_of
from sesterce import Match, make_bot
from tests.page.stage import Stage
from tests.test_saves import SAVES
from ui.host import Tap
from ui.store import link_play
from ui.store.profiles import ProfileStore
from ui.tables import TABLES, load_table


def sent(stage):
    return stage.tap("send").shared.partition("#")[2]


def opened(stage, link, seat=None):
    """A device that is new to the match takes the first seat offered, unless told another."""
    if stage.send(Tap("go", link)).settle().select(".seat-choice"):
        offered = (e.tap for e in stage.elements if e.attributes.get("data-act") == "take_seat")
        stage.send(next(offered) if seat is None else stage.find(f"take-seat-{seat}").tap)
        stage.tap("confirm-seats")
    return stage.settle()


def meta(stage):
    return Match.from_json(stage.saved()).meta


def pair(game="parlett&rounds=1", seats="human,remote"):
    return Stage(f"?game={game}&seats={seats}&seed=4&pace=0").settle(), Stage("?pace=0")


@pytest.mark.slow
@pytest.mark.parametrize("seats", ["human,remote", "remote,easy,human"])
@pytest.mark.parametrize("game", ["parlett&rounds=1", "cleocatra"])
def test_two_devices_play_one_match_to_its_end(game, seats):
    here, there = first, second = pair(game, seats)
    while here.play_on().find("send"):
        here, there = opened(there, sent(here)), here
        assert not here.find("sheet-news")
    assert first.state == second.state == "over"
    assert Match.from_json(first.saved()).moves == Match.from_json(second.saved()).moves
    swapped = [{"human": "remote", "remote": "human"}.get(s, s) for s in seats.split(",")]
    assert (meta(first)["seats"], meta(second)["seats"]) == (seats.split(","), swapped)
    assert len([key for key in second.device if key.startswith("match:")]) == 1


def test_three_devices_that_all_see_every_link_move_one_at_a_time():
    devices = [pair(seats="human,remote,remote")[0], Stage("?pace=0"), Stage("?pace=0")]
    mover, senders = devices[0], []
    for _message in range(7):
        link = sent(mover.play_on())
        senders.append(devices.index(mover))
        for seat, device in enumerate(devices):
            if device is not mover:
                opened(device, link, seat)
        (mover,) = [device for device in devices if device is not mover and device.lit()]
        assert not mover.find("sheet-news")
    assert senders[:3] == [0, 1, 2]


def test_a_link_first_plays_back_what_has_happened_since_from_its_own_seat():
    here, there = Stage("?game=parlett&seats=human,remote&seed=4").settle(), Stage()
    opened(there, sent(here.tap("hand-3").settle()))
    assert "parlett-sealed" in there.markup
    link = sent(there.tap("hand-9").settle().tap("hand-1").settle())
    beats = [here.send(Tap("go", link)).find("frame").attributes["data-beat"]]
    while here.step():
        beats.append(here.find("frame").attributes.get("data-beat"))
    assert [beat for beat in dict.fromkeys(beats) if beat] == ["bids_shown", "card_won"]
    assert here.find("open-bid-1") is None


def test_an_older_link_or_the_same_one_changes_nothing_and_says_so():
    here, there = pair()
    opened(there, first := sent(here.play_on()))
    before = dict(there.device)
    assert "holds no new move" in opened(there, first).find("sheet-news").text
    assert there.device == before
    before = dict(there.tap("continue").play_on().device)
    assert "is older" in opened(there, first).find("sheet-news").text
    assert there.device == before


def test_a_link_that_disagrees_is_kept_as_a_copy_that_says_where():
    here, there = pair()
    first, twin = sent(here.tap("hand-3")), Stage("?pace=0")
    opened(here, sent(opened(there, first).tap("hand-4").play_on()))
    ours = here.saved()
    news = opened(here, sent(opened(twin, first).tap("hand-5").play_on())).find("sheet-news").text
    assert "The first difference is move 2, played by Obelix." in news
    assert (meta(here)["seats"], ours in here.device.values()) == (["human", "remote"], True)
    assert Match.from_json(here.saved()).moves[1] == (1, "bid 5")


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_link_shows_no_hand_on_a_new_device_until_it_is_told_whose_it_is(from_the_list):
    here, elsewhere = pair()
    link = sent(here.tap("hand-3").settle())
    if from_the_list:
        match_id = meta(here)["id"]
        link = (
            here.send(Tap("go", "saves"))
            .send(Tap("link_anyway", match_id))
            .shared.partition("#")[2]
        )
    assert elsewhere.send(Tap("go", link)).settle().find("hand") is None
    assert "3" in elsewhere.tap("sender").tap("confirm-seats").settle().find("open-bid-0").text


def test_a_link_cut_short_says_so():
    here, there = pair()
    assert "end of the link is missing" in opened(there, sent(here.play_on())[:-20]).text


def test_a_link_can_be_pasted_at_the_table():
    here, there = pair()
    opened(there, sent(here.play_on())).play_on().tap("send")
    here.choose("paste", f"Your turn! {there.shared} ").tap("open-link").settle()
    assert here.moves == there.moves


def test_a_move_is_undone_until_it_is_sent():
    here, _there = pair()
    assert here.tap("hand-3").settle().tap("tool-undo").settle().moves == 0
    assert here.tap("hand-4").settle().status == "Obelix needs your link. Send my turn"
    sent(here)
    assert here.status == "Waiting for Obelix… Send again"
    assert "your turn has been sent" in here.tap("close").settle().tap("tool-undo").status
    assert here.moves == 1


@pytest.mark.slow
def test_each_device_records_its_own_player():
    here = Stage("?pace=0#setup=parlett").choose("players-2").choose("rounds-0")
    here.choose("name-0", "Al").choose("name-1", "Bo").choose("played-by-1", "remote")
    assert "about 17 messages" in here.find("advice").text
    assert "someone you trust" in here.find("advice").text
    here, there = devices = here.tap("start"), Stage("?pace=0")
    while here.play_on().find("send"):
        here, there = opened(there, sent(here)), here
    members = [ProfileStore(device.device).all() for device in devices]
    assert [(m.name, m.tally("parlett", "human")[1]) for (m,) in members] == [("Al", 1), ("Bo", 1)]


def test_the_stored_link_of_a_turn_still_seats_its_friend():
    stage = opened(Stage("?pace=0"), (SAVES / "parlett-turn.link").read_text().strip())
    assert (meta(stage)["seats"], stage.moves) == (["remote", "human"], 1)


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_set_up_gives_the_usual_number_of_messages_and_the_last_link_fits_one(game):
    counts = []
    for seed in range(9):
        match, bot = Match(game, 2, seed), make_bot(game, "normal", seed)
        match.meta |= {"seats": ["human", "remote"], "names": ["Marie-Antoinette", "Jean-Baptiste"]}
        holder, messages = 0, 1
        while (seat := LinkTurns(history_of(match), info_of(match)).next_person) is not None:
            holder, messages = seat, messages + (seat != holder)
            match.play(seat, bot.choose(match.view(seat), match.legal_moves(seat)))
        counts.append(messages)
        link = link_play.link_to(match, "https://example.org/games/sesterce/index.html")
        assert len(link) <= 2000
        assert Match.from_json(unpack(link.partition("=")[2])).moves == match.moves
    told = load_table(game).messages(dict(match.view(None).setup.options))
    assert told == pytest.approx(median(counts), rel=0.25), counts


def lend(stage, seat, played_by):
    return stage.tap("tool-menu").choose(f"lend-{seat}", played_by).tap("close")


def test_the_turns_of_a_bot_standing_in_are_sent_like_its_owners():
    here, there = pair()
    opened(there, sent(lend(here, 0, "easy").settle())).play_on()
    opened(there, sent(opened(here, sent(there)).play_on()))
    assert (there.moves, there.find("sheet-news")) == (here.moves, None)


def test_a_bot_standing_in_waits_for_its_devices_turn():
    here, there = pair(seats="human,remote,remote")
    opened(there, sent(here.play_on()), seat=2)
    assert lend(there, 2, "easy").settle().moves == here.moves


def test_what_a_bot_played_for_a_friend_can_be_sent_once_they_have_their_seat_back():
    here = Stage("?game=parlett&seats=human,remote&seed=4").settle().tap("hand-10").settle()
    lend(here, 1, "easy")
    while here.moves < 2:
        here.step()
    assert lend(here, 1, "remote").settle().find("send")


def test_a_bot_standing_in_for_a_friend_opens_no_way_back_past_what_was_sent():
    here, _there = pair()
    sent(here.tap("hand-10").settle())
    lend(here.tap("close").settle(), 1, "easy").settle().tap("tool-undo")
    assert "your turn has been sent" in here.status


def test_the_history_gives_no_link_to_a_move_that_can_still_be_undone():
    here, _there = pair()
    here.tap("hand-3").settle().send(Tap("go", here.address()[1] + "&show=send"))
    assert here.find("made-link") is None
    assert here.tap("send").find("made-link")


def test_a_seat_is_chosen_once():
    here, there = pair(seats="human,remote,remote")
    other = there.send(Tap("go", sent(here.play_on()))).find("take-seat-2").tap
    there.tap("take-seat-1").send(other).tap("confirm-seats").settle()
    assert meta(there)["seats"] == ["remote", "human", "remote"]


def test_an_embedded_table_opens_a_pasted_link():
    here = Stage("?game=parlett&seats=human,remote&seed=4&pace=0", embed="here").play_on()
    there = opened(Stage("?pace=0"), sent(here)).play_on()
    here.choose("paste", sent(there).replace("link=", "#link=")).tap("open-link").settle()
    assert here.moves == there.moves
