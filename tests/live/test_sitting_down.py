"""Set-up, the lobby and a guest's first screens."""

import json

import pytest

from engine.rng import Rng
from tests.page.party import Party, code_on
from tests.page.stage import Stage
from ui.store.profiles import Profile, ProfileStore

TWO = "?game=parlett&seats=human,live:guest&seed=1&rounds=1"
THREE = "?game=parlett&seats=human,live:guest,live:guest&seed=1&rounds=1"


def names_at(stage):
    return [player.name for player in stage.scene.players]


@pytest.mark.parametrize(("game", "has_secrets"), [("parlett", True), ("cleocatra", False)])
def test_a_device_each_is_suggested_when_people_share_a_game_with_secrets(game, has_secrets):
    stage = Stage(f"#setup={game}")
    assert not stage.find("device-each")
    assert bool(stage.choose("played-by-1", "human").find("device-each")) == has_secrets


def test_the_suggestion_leads_to_the_lobby_and_one_round_is_no_longer_advised():
    stage = Stage("#setup=parlett").choose("played-by-1", "human")
    assert "one round" in stage.text
    assert "one round" not in stage.tap("device-each").text
    assert code_on(stage.tap("start").settle()).startswith("https://example.org/games/#join=")


def test_guests_do_not_mix_with_far_friends_and_an_embed_has_none():
    assert "cannot have both" in Stage("?game=parlett&seats=human,live:guest,remote").text
    stage = Stage("#setup=parlett").choose("played-by-0", "live:guest")
    assert "disabled" in stage.choose("played-by-1", "remote").find("start").attributes
    assert "own device" not in Stage("#setup=parlett", embed="e").text
    assert not Stage(embed="e").find("join-live")
    assert "a tab of its own" in Stage("#scan", embed="e").text


def test_two_guests_sit_down_with_their_names_as_text():
    party = Party(THREE).seat("<b>Ann</b>", "")
    for stage in party.stages:
        assert names_at(stage)[1] == "<b>Ann</b>"
        assert not stage.select("b b")
        assert stage.lit()
        assert not stage.find("curtain")
        assert not stage.radio.sees


def test_a_forced_first_move_does_not_close_the_door():
    party = Party("?game=cleocatra&seats=live:guest,live:guest,human&seed=1").seat("Ann", "Bob")
    assert [guest.scene.view.seat for guest in party.guests] == [0, 1]


def test_a_guests_face_comes_with_their_name():
    party, face = Party(TWO), "bcd"
    ProfileStore((guest := party.device()).device).save(Profile("Ann", 0, face=face))
    assert json.loads(party.pair(guest, "Ann").host.saved())["meta"]["faces"] == ["", face]


def test_the_app_scans_from_its_menu_and_codes_can_be_pasted_with_no_camera():
    party = Party(THREE)
    ann, bob = party.device(), party.device()
    party.go(ann, ann.find("join-live").attributes["href"][1:]).show(code_on(party.host), to=ann)
    party.tap(ann, "join").show(code_on(ann), to=party.host)
    assert "You are in" in ann.text
    bob.radio.has_camera = False
    party.go(bob, "scan")
    assert "camera app" in bob.text
    party.tap(bob.choose("other-code", code_on(party.host)), "join")
    party.host.choose("other-code", code_on(bob))
    assert "Everyone is here" in party.wait().host.text


def test_an_invitation_admits_one_device():
    party = Party(THREE)
    ann, bob = party.device(), party.device()
    replies = party.reply(ann), party.reply(bob)
    for reply in replies:
        party.show(reply, to=party.host)
    assert "invitation is used" in party.host.find("trouble").text
    assert "invitation is used" in bob.find("scanning-again").text
    bob.radio.lose_channels()
    assert "scan the new code" in bob.find("trouble").text
    party.pair(bob)
    assert "You are in" in bob.text


@pytest.mark.parametrize(("name", "missing"), [("Ann", ["seat-2"]), ("Bob", [])])
def test_a_guest_who_scans_again_in_a_new_tab_does_not_take_a_second_seat(name, missing):
    party = Party(THREE)
    party.pair(first := party.device(), "Ann")
    party.pair(party.device(device=first.device), name).wait(2000)
    assert [seat.attributes["id"] for seat in party.host.select(".live-absent")] == missing


def test_another_release_is_named():
    party = Party(TWO)
    guest = party.device()
    guest.radio.release = "two"
    party.go(guest, code_on(party.host).partition("#")[2])
    assert "different versions" in guest.find("trouble").text


def test_devices_that_are_kept_apart_are_told_so_and_one_tap_tries_again():
    party = Party(TWO)
    party.wifi.keeps_devices_apart = True
    party.pair(guest := party.device()).wait(15_000)
    assert "same Wi-Fi" in party.host.find("trouble").text
    party.wifi.keeps_devices_apart = False
    party.tap(party.host, "try-again").pair(guest)
    assert "Everyone is here" in party.host.text


@pytest.mark.parametrize("lan_site", ["", "http://192.168.1.2:8417/"])
def test_on_127_0_0_1_phones_are_sent_to_the_lan_address_or_the_host_is_warned(lan_site):
    stage = Stage()
    stage.site, stage.radio.lan_site = lambda: "http://127.0.0.1:8417/", lan_site
    stage.history.append((TWO[1:], ""))
    stage.reload()
    assert code_on(stage.settle()).startswith(lan_site or "http://127.0.0.1:8417/")
    assert bool(stage.find("unreachable")) == (not lan_site)


def test_a_host_with_no_seat_shows_the_spectators_table():
    party = Party("?game=parlett&seats=live:guest,live:guest&seed=1").seat("Ann", "Bob")
    assert party.host.scene.view.seat is None
    assert party.host.status == "Waiting for Ann and Bob…"


@pytest.mark.slow
def test_guests_follow_the_host_to_a_rematch_and_to_another_game():
    party = Party(THREE).seat("Ann", "Bob").play_out(Rng("taps", 1))
    host = party.host
    party.go(host, host.find("rematch").attributes["href"][1:]).tap(host, "start").wait(500)
    assert [(s.state, s.moves, s.scene.view.seat) for s in party.guests] == [
        ("playing", 0, 1),
        ("playing", 0, 2),
    ]
    party.go(party.guests[0], "settings")
    party.go(host, "setup=cleocatra").tap(host, "start").wait(500)
    for guest in party.guests:
        assert guest.title.endswith("Cleocatra")
        assert names_at(guest)[1:] == ["Ann", "Bob"]
    assert not party.faults


def test_ending_live_play_asks_first_and_tells_the_guests():
    party = Party(TWO).seat("Ann")
    host, (ann,) = party.host, party.guests
    for stage in host, ann:
        party.tap(stage, "tool-menu").tap(stage, "leave").tap(stage, "stay").wait(2000)
    assert (bool(host.lit()), bool(ann.lit())) == (True, True)
    party.tap(host, "tool-menu").tap(host, "leave").tap(host, "confirm-leave").wait(2000)
    assert "has ended live play" in ann.text
    assert "Scan" not in ann.text
    assert not party.host.find("back-to-live")


def test_an_arrival_is_named_and_the_reply_field_goes_with_its_invitation():
    party = Party(THREE)
    reply = party.reply(party.device(), "Ann")
    assert not party.host.choose("other-code", reply).find("other-code")
    assert party.wait(500).host.find("step-scan").text.startswith("Ann is in!")
    assert party.host.find("other-code").attributes["value"] == ""


def test_the_menu_offers_a_live_match_once_and_joining_before_the_games():
    party = Party(TWO).seat("Ann")
    assert party.go(party.host, "").host.find("back-to-live")
    assert "Resume" not in party.host.text
    menu = Stage().markup
    assert menu.index("join-live") < menu.index('class="boxes"')
