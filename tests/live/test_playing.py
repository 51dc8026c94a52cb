"""A match on several devices: turns, take-backs, outages, and what each keeps at the end."""

import pytest

from engine.rng import Rng
from sesterce import GAMES, Match
from tests.page.party import Party
from ui.store.matches import MatchStore
from ui.store.profiles import ProfileStore

THREE = "?game=parlett&seats=human,live:guest,live:guest&seed=1&rounds=1"


@pytest.fixture
def party():
    return Party(THREE).seat("Ann", "Bob")


def bid(party, stage):
    before = party.host.moves
    for _tap in range(10):
        stage.send(stage.lit()[0].tap)
        if party.wait().host.moves != before:
            return
    raise AssertionError("The bid is not played")


def notice(stage):
    return stage.find("live-notice") and stage.select("#live-notice span")[0].text


def saves_on(stage):
    return [Match.from_json(text) for key, text in stage.device.items() if key.startswith("match:")]


@pytest.mark.slow
def test_bids_are_sealed_at_the_same_time_and_all_see_who_has_yet_to_bid(party):
    ann, bob = party.guests
    for guest in ann, bob:  # each before hearing of the other's
        guest.send(guest.lit()[0].tap)
    party.wait()
    assert [stage.scene.view.waiting for stage in party.stages] == [(0,)] * 3
    assert ann.status == bob.status == "Waiting for Asterix…"


def test_anothers_bid_does_not_interrupt_a_choice(party):
    ann, bob = party.guests
    ann.tab["pace"] = "1"
    lit = ann.lit()
    bid(party, bob)
    assert ann.lit() == lit


def test_a_phone_tells_its_owner_of_their_turn(party):
    ann, bob = party.guests
    bid(party, ann)
    assert not ann.title.startswith("Your turn")
    ann.buzzes.clear()
    bid(party, bob)
    bid(party, party.host)
    assert ann.title.startswith("Your turn")
    assert (ann.buzzes.count((90, 60, 90)), ann.sounds[-1]) == (1, "your turn")


def test_a_guest_undoes_a_bid_takes_a_hint_and_looks_back(party):
    ann, bob = party.guests
    bid(party, ann)
    assert party.tap(ann, "tool-undo").host.moves == 0
    party.tap(ann, "tool-hint")
    assert ann.beacon()
    for stage in party.wait(1000).stages:
        bid(party, stage)
    party.tap(bob, "tool-log")
    bob.send(bob.select("#sheet-log button[aria-expanded]")[0].tap)
    bob.send(bob.select("#sheet-log [data-act=look_back]")[0].tap)
    bid(party.wait(1000), ann)
    assert (bob.scene.view.seat, bool(bob.scene.beat)) == (2, True)
    bob.send(bob.select("[data-act=return]")[0].tap)
    assert (party.wait(1000).faults, bob.moves, bool(bob.lit())) == ([], 4, True)


@pytest.mark.slow
@pytest.mark.parametrize("granted", [True, False])
def test_a_take_back_is_asked_of_every_device(party, granted):
    ann, bob = party.guests
    for stage in party.stages:
        bid(party, stage)
    party.tap(ann, "tool-undo")
    assert [row.text for row in ann.select("[data-act=agree]")] == ["Ask the others"]
    assert "Waiting" not in ann.find("sheet-take-back").text
    party.tap(ann, "ask-1")
    assert not ann.select("[data-act=agree]")
    party.tap(party.host, "agree-0")
    for stage in party.host, bob:
        assert stage.find("sheet-heading").text == "Ann asks to take a turn back"
        assert "All the sealed bids" in stage.text
    party.tap(bob, "agree-2" if granted else "refuse-take-back")
    for stage in party.stages:
        assert not stage.select("dialog")
        assert (stage.moves < 3) == granted
    assert ("is taken back" if granted else "is not taken back") in ann.status


def test_everyone_sees_who_is_missing_and_a_short_outage_heals(party):
    ann, bob = party.guests
    ann.radio.is_online = False
    ann.send(ann.lit()[0].tap)
    party.wait(4500)
    assert [*map(notice, party.stages)] == [
        "No answer from Ann.",
        "No answer from the host.",
        "No answer from Ann.",
    ]
    bid(party, bob)
    ann.radio.is_online = True
    party.wait(1000)
    assert [(notice(stage), stage.moves) for stage in party.stages] == [(None, 2)] * 3


@pytest.mark.parametrize("fragment", ["join=", "review={id}"])
def test_a_guest_who_opens_a_screen_as_the_host_drops_out_is_not_left_on_a_dead_page(
    party, fragment
):
    ann, match_id = party.guests[0], party.host.address()[1].removeprefix("match=")
    party.go(ann, "").host.radio.is_online = False
    party.go(ann, fragment.format(id=match_id)).wait(5000)
    assert "No answer from the host" in ann.text
    party.host.radio.is_online = True
    assert party.wait(2000).guests[0].lit()


def test_a_match_that_is_renamed_meanwhile_goes_on_and_its_file_opens_in_the_lobby(party):
    host, (ann, bob) = party.host, party.guests
    store, match_id = MatchStore(host), host.address()[1].removeprefix("match=")
    store.rename(match_id, "Sunday")
    for guest in ann, bob:
        bid(party.wait(1000), guest)
    assert (ann.moves, store.entry(match_id).info.device.title) == (2, "Sunday")
    _name, text = store.export(match_id)
    assert ann.device["live:key"] not in text
    assert party.device(match=Match.from_json(text)).find("lobby")


def test_after_the_host_reloads_each_guest_gets_their_own_seat_in_any_order(party):
    ann, bob = party.guests
    bid(party, ann)
    party.host.reload()
    party.wait()
    assert "Scan a new invitation" in ann.find("trouble").text
    party.pair(bob).pair(ann).tap(party.host, "begin").wait(500)
    assert [(s.scene.view.seat, s.moves) for s in party.stages] == [(0, 1), (1, 1), (2, 1)]


def test_another_device_takes_a_seat_only_when_the_host_agrees(party):
    party.guests[0].reload()
    party.wait().tap(party.host, "live-notice").tap(party.host, "invite-again")
    party.pair(stranger := party.device())
    assert "give you a seat" in stranger.text
    assert not any("Updates" in text for text in stranger.radio.channels[0].received)
    party.tap(party.host, "give-seat-1").wait(500)
    assert stranger.scene.view.seat == 1
    assert party.host.lit()


@pytest.mark.slow
@pytest.mark.parametrize("stand_in", ["human", "easy"])
def test_a_missing_guests_seat_is_played_for_them_and_handed_back(party, stand_in):
    host, (ann, bob) = party.host, party.guests
    bid(party, host)
    ann.radio.is_online = False
    party.wait(5000).tap(host, "devices").tap(host.choose("lend-1", stand_in), "close")
    if stand_in == "human":
        assert (host.scene.curtain, host.scene.view.seat) == (1, None)
        bid(party, host)
    assert party.wait(2000).host.moves == 2
    ann.radio.is_online = True
    party.wait(2000)
    assert "your seat back" in notice(ann)
    assert notice(host) == "Give Ann the seat back"
    party.tap(host, "hand_back")
    bid(party, bob)
    assert (ann.scene.view.seat, bool(ann.lit())) == (1, True)


def test_a_guest_who_plays_on_the_hosts_device_looks_back_without_the_hosts_hand():
    party = Party("?game=company&seats=human,live:guest&seed=7").seat("Ann")
    host, (ann,) = party.host, party.guests
    ann.radio.is_online = False
    party.wait(5000).tap(host, "devices").tap(host.choose("lend-1", "human"), "close")
    party.go(host, host.address()[1].replace("match", "review")).wait(1000)
    assert (bool(host.find("seek-bar")), host.scene.view.seat) == (True, None)


def test_the_match_goes_on_while_the_host_is_elsewhere():
    party = Party("?game=parlett&seats=easy,live:guest&seed=1&rounds=1").seat("Ann")
    host, (ann,) = party.host, party.guests
    party.go(host, "learn=cleocatra").wait(2000)
    ann.send(ann.lit()[0].tap)
    while not host.questions:  # her bid arrives, and the bot is asked for its next
        host.step()
    party.go(host, "").wait(2000)
    assert ann.moves == 3
    party.go(host, host.find("back-to-live").attributes["href"][1:])
    assert (host.moves, len(saves_on(host))) == (3, 1)


@pytest.mark.slow
def test_each_device_gets_the_match_at_the_end_and_not_before(party):
    ann, _bob = party.guests
    bid(party, ann)
    assert saves_on(ann) == []
    party.play_out(Rng("taps", 1))
    assert saves_on(ann)[0].meta["seats"] == ["live:guest", "human", "live:guest"]
    assert [(p.name, p.tally("parlett")[1]) for p in ProfileStore(ann.device).all()] == [("Ann", 1)]
    for stage in party.stages:  # the whole deal is out
        party.tap(stage, "tool-undo")
        assert (stage.state, stage.select("dialog")) == ("over", [])
    party.tap(ann, "review")
    assert ann.find("play-on-foot")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_match_over_a_bad_connection_ends_as_its_moves_would_on_one_device(game):
    rng = Rng("outages", game)
    party = Party(f"?game={game}&seats=live:guest,human&seed=3&rounds=1").seat("Ann")
    host, (ann,), pairings = party.host, party.guests, 0
    party.wifi.delay = lambda: rng.choice([0, 0, 10, 50, 400])
    while not host.state == ann.state == "over":
        moves_before = saves_on(host)[0].moves
        ann.radio.is_online = False
        for _tap in range(3):
            party.move(rng)
        rng.choice([lambda: None, ann.radio.lose_channels, ann.reload, host.reload])()
        party.wait(5000)
        ann.radio.is_online = True
        if (channel := ann.radio.channels[-1]).is_closed or channel.peer.is_closed:
            ann.radio.lose_channels()
            party.wait(500)
            party.go(host, host.address()[1].replace("match", "lobby")).pair(ann)
            pairings += 1
            if host.find("begin"):
                party.tap(host, "begin")
        party.wait(2000)
        assert saves_on(host)[0].moves[: len(moves_before)] == moves_before
        for _tap in range(rng.choice([5, 20, 60])):
            party.move(rng)
    party.wait(1000)
    (hosts,), (guests,) = saves_on(host), saves_on(ann)
    alone = Match(game, 2, 3, {"rounds": 1} if game == "parlett" else {})
    for seat, move in hosts.moves:
        alone.play(seat, move)
    assert pairings
    assert guests.moves == hosts.moves
    assert (ann.scene.view, host.scene.view) == (alone.view(0), alone.view(1))


def test_impatient_taps_on_undo_during_an_outage_are_sent_once(party):
    ann = party.guests[0]
    bid(party, ann)
    ann.radio.is_online = False
    for _tap in range(3):
        party.tap(ann, "tool-undo")
    ann.radio.is_online = True
    assert party.wait(2000).host.moves == 0
    assert sum("Undo" in text for text in ann.radio.channels[0].peer.received) == 1


def test_a_look_back_follows_an_undo_by_someone_else(party):
    ann, bob = party.guests
    for stage in *party.stages, ann:
        bid(party, stage)
    party.go(bob, party.host.address()[1].replace("match", "review")).wait(1000)
    party.tap(ann, "tool-undo").wait(1000)
    assert bob.moves == 3
    bob.send(bob.select('[data-act=step][data-arg="-1"]')[0].tap)
    assert party.wait(1000).faults == []
    assert bob.scene.beat.move == 3


def test_a_guest_who_is_about_to_pair_again_goes_back_to_the_table_if_the_outage_heals(party):
    ann = party.guests[0]
    ann.radio.is_online = False
    assert party.wait(5000).tap(ann, "live-notice").guests[0].radio.sees
    ann.radio.is_online = True
    party.wait(2000)
    assert (bool(ann.lit()), ann.radio.sees) == (True, None)


@pytest.mark.slow
def test_after_the_end_a_guest_whose_link_is_lost_is_not_told_to_stay(party):
    ann = party.play_out(Rng("taps", 1)).guests[0]
    assert "Stay here" in ann.find("live-next").text
    ann.radio.lose_channels()
    assert "is lost" in ann.find("live-next").text
    assert party.tap(ann, "pair-again").guests[0].radio.sees


@pytest.mark.slow
def test_the_lobby_of_a_finished_match_does_not_take_the_guests_from_the_next(party):
    host, ann = party.host, party.guests[0]
    old_lobby = party.play_out(Rng("taps", 1)).host.address()[1].replace("match", "lobby")
    party.go(host, host.find("rematch").attributes["href"][1:]).tap(host, "start").wait(500)
    party.go(host, old_lobby).wait(1000)
    assert (ann.state, ann.moves) == ("playing", 0)


def test_a_guests_tap_costs_each_device_one_message_and_one_redraw(party):
    ann, drawn = party.wait(500).guests[0], []
    for stage in party.stages:
        stage.draw = lambda _markup, _motion, stage=stage: drawn.append(stage)
    channels = [channel for stage in party.stages for channel in stage.radio.channels]
    for channel in channels:
        channel.received.clear()
    party.tap(ann, "hand-7")
    assert [drawn.count(stage) for stage in party.stages] == [1, 1, 1]
    assert sum(len(channel.received) for channel in channels) == 3


def test_a_guest_who_reloads_is_told_that_the_seat_is_kept_and_gets_it_back_from_a_bot(party):
    host, ann = party.host, party.guests[0]
    assert not party.device("#scan").find("seat-kept")
    ann.reload()
    assert party.wait().guests[0].find("seat-kept")
    party.tap(host, "live-notice").tap(host.choose("lend-1", "easy"), "invite-again").pair(ann)
    assert (notice(host), notice(ann), ann.scene.view.seat) == (None, None, 1)


@pytest.mark.slow
def test_the_hosts_results_offer_the_match_to_a_guest_who_missed_the_end(party):
    host, (ann, bob) = party.host, party.guests
    party.guests.remove(ann)
    ann.reload()
    party.wait().tap(host, "live-notice").tap(host.choose("lend-1", "easy"), "close")
    party.stages.remove(ann)
    party.play_out(Rng("taps", 1)).stages.append(ann)
    assert "has not reached Ann." in host.find("live-next").text
    party.tap(host, "invite-to-results").pair(ann).wait(1000)
    assert saves_on(ann)[0].moves == saves_on(host)[0].moves
    bob.reload()
    assert (party.wait().host.state, host.find("live-next")) == ("over", None)
