"""Addresses, the menu and the set-up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sesterce import Match
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from ui.host import Tap


def test_an_address_starts_a_match_and_then_hides_its_seed():
    stage = Stage("?game=parlett&seats=human,easy,hard&seed=7&rounds=2&lang=fr&utm_source=x")
    match = Match.from_json(stage.saved())
    assert stage.history == [("", f"match={match.meta['id']}")]
    assert match.meta["seats"] == ["human", "easy", "hard"]
    assert match.view(0) == Match("parlett", 3, 7, {"rounds": 2}).view(0)
    assert (stage.language, stage.state, stage.moves) == ("fr", "playing", 0)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("?game=chess", ["“chess”", "parlett"]),
        ("#setup=chess", ["“chess”", "parlett"]),
        (
            "?game=parlett&seats=human,expert",
            ["“expert”", "human, ", "rival:1, ", "easy, normal, hard"],
        ),
        ("?game=parlett&seats=human", ["players cannot be 1", "2, 3, 4, 5"]),
        ("?game=parlett&rounds=9", ["“rounds”", "“9”", "1, 2, 3, 4"]),
        ("?game=parlett&rounds=<b>", ["“<b>”"]),
        ("?game=parlett&seed=abc", ["“abc”", "0 to 9007199254740991"]),
        ("?game=parlett&lang=de", ["“de”", "en, fr"]),
        ("?game=parlett&pace=nan", ["“nan”", "0 to 4"]),
        ("#match=gone", ["not on this device"]),
    ],
)
def test_a_bad_address_names_the_value_and_the_choices(address, words):
    stage = Stage(address).settle()
    assert stage.state == "error"
    assert all(word in stage.text for word in words)
    assert stage.device == {}
    assert stage.send(Tap("go")).state == "menu"


@given(
    st.sampled_from(["game", "seats", "seed", "rounds", "pace", "lang", "daily"]),
    st.text(max_size=12),
)
def test_no_address_causes_a_fault(key, value):
    stage = Stage(f"?game=parlett&{key}={value}")
    assert stage.faults == []
    assert stage.state in ("playing", "error")


@pytest.mark.slow
@given(st.sampled_from(["match", "setup", "rules", "link", "like", "show"]), st.text(max_size=12))
def test_no_fragment_causes_a_fault(key, value):
    for screen in ("", "setup=parlett&", "match=kept&"):
        device = Memory({"match:kept": Match("parlett").to_json()})
        assert Stage(f"#{screen}{key}={value}", device=device).faults == []


def test_a_damaged_save_is_kept_for_download_and_harms_no_other():
    device = Memory({"match:bad": '{"format": 1, "ga', "match:good": Match("parlett").to_json()})
    stage = Stage("#match=bad", device=device).send(Tap("download"))
    assert "it is damaged" in stage.text
    assert stage.downloads == [device["match:bad"]]
    assert stage.send(Tap("go")).markup.count('href="#match=') == 1


def test_a_save_with_odd_meta_still_plays():
    match = Match("parlett", 3)
    match.meta = {"names": [None, 7], "seats": "hard", "played_at": "today"}
    stage = Stage(match=match).settle()
    assert stage.status == "Pass the device to Asterix."
    assert "Resume" in stage.send(Tap("go")).text


def test_the_menu_offers_only_unfinished_matches():
    stage = Stage("?game=parlett&seats=easy,easy&rounds=1&pace=0")
    assert "Resume" in Stage(device=stage.device).text
    assert "Resume" not in Stage(device=stage.settle().device).text


def test_set_up_starts_what_was_chosen():
    stage = Stage("#setup=parlett").send(Tap("players", value="4"))
    stage.tap("name-3", value=" Zoé ").choose("played-by-3", "rival:9").tap("rounds-1", value="1")
    match = Match.from_json(stage.tap("start").saved())
    assert match.meta["seats"] == ["human", "rival:2", "rival:3", "rival:9"]
    assert match.meta["names"] == ["", "", "", "Zoé"]
    assert match.view(0).setup.option("rounds") == 2


def test_with_several_humans_set_up_suggests_one_round():
    stage = Stage("#setup=parlett").choose("played-by-1", "human")
    assert "try one round first" in stage.text
    assert Match.from_json(stage.tap("start").saved()).view(0).setup.option("rounds") == 1


def test_a_rematch_keeps_the_table_and_lets_the_levels_change():
    match = finished("parlett", options={"rounds": 1})
    match.meta |= {"names": ["Ana", ""], "seats": ["human", "easy"]}
    stage = Stage(match=match)
    stage.send(Tap("go", stage.find("rematch").attributes["href"][1:]))
    again = Match.from_json(stage.choose("played-by-1", "rival:10").tap("start").saved())
    assert (again.meta["names"], again.meta["seats"]) == (["Ana", ""], ["human", "rival:10"])
    assert again.view(0).setup.option("rounds") == 1


def test_the_language_can_be_changed_and_is_remembered():
    stage = Stage().send(Tap("language", "fr"))
    assert "Jouer" in stage.text
    assert stage.device["language"] == "fr"


def test_a_snippet_is_copied_as_it_is_shown():
    stage = Stage("#embed").tap("copy-iframe")
    assert (stage.shared, stage.find("copy-iframe").text) == (stage.find("iframe").text, "Copied")
