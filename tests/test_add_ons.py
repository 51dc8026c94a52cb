"""Other people's bots: in the build, in the arena and at the table."""

import json

import pytest

from engine.bots.arena import play_numbered_match
from sesterce import Match, add_on_bots
from sesterce.failure import Failure
from sesterce.site.add_ons import with_add_ons
from tests.page.stage import Stage
from tests.test_cli import run
from tests.wheels import BOTS, unruly_wheel
from ui.host import AddOn

ON_THE_SITE = [AddOn(name, ["parlett"], []) for name in BOTS]


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(unruly_wheel(tmp_path))


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ({"name": "unruly-1.0-cp311-cp311-linux_x86_64.whl"}, "not a pure-Python wheel"),
        ({"bots": {}}, "no wheel has an entry point"),
        ({"bots": {"hard": "easy"}}, "hard is taken"),
        ({"bots": {"My Bot": "easy"}}, "not 'My Bot'"),
        ({"bots": {"lost": "Nothing"}}, "lost cannot be loaded.*Nothing"),
        ({"bots": {"chess": "Chess"}}, r"tuple among \['parlett'.*not \('chess',\)"),
    ],
)
def test_the_build_refuses_a_bad_wheel_with_the_cause(tmp_path, how, words):
    with (
        pytest.raises(Failure, match=words),
        with_add_ons(tmp_path, [unruly_wheel(tmp_path, **how)]),
    ):
        pass


@pytest.mark.slow
@pytest.mark.usefixtures("installed")
def test_an_add_on_plays_in_the_arena_as_it_would_anywhere():
    def series(level):
        return json.loads(run(f"arena parlett {level} random --matches 2 --json").stdout)

    assert series("copycat") == series("easy") | {"levels": ["copycat", "random"]}
    assert "does not play this game" in run("arena company copycat easy").stderr
    assert "copycat" in run("arena parlett unheard easy").stderr


@pytest.mark.usefixtures("installed")
def test_the_arena_names_a_bot_that_fails():
    result = run("arena parlett raises cheats --matches 2 --option rounds=1 --json")
    assert json.loads(result.stdout)["failures"] == {
        "raises raised KeyError('oops')": 2,
        "cheats answered with an illegal move, 'bid 11'": 2,
    }
    assert "normal took its seat in 2" in result.stderr


@pytest.mark.usefixtures("installed")
def test_normal_plays_the_arenas_match_for_a_bot_that_hangs(monkeypatch):
    monkeypatch.setattr(add_on_bots, "TIME_LIMIT", 0.05)
    failures = []

    def play(level):
        def make(*arguments):
            return add_on_bots.make_guarded_bot(failures, *arguments)

        return play_numbered_match("parlett", [level, "easy"], {"rounds": 1}, 1, 0, make)

    assert play("hangs") == play("normal")
    assert failures == ["hangs did not answer in 0.05 seconds"]


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("bot", "words"),
    [("raises", "has crashed"), ("cheats", "not allowed"), ("<b>gone", "is not on this site")],
)
def test_at_the_table_a_bot_that_fails_is_named_and_normal_takes_its_seat(bot, words):
    match = Match("parlett", 2, 1)
    match.meta["seats"] = ["human", bot]
    stage = Stage("?pace=0", match=match, add_ons=ON_THE_SITE).settle()
    assert f"“{bot}”" in stage.find("sheet-news").text
    assert words in stage.find("sheet-news").text
    assert "Normal bot" in stage.tap("continue").settle().tap("hand-5").settle().text
    assert (stage.moves >= 3, stage.find("sheet-news")) == (True, None)
    assert Match.from_json(stage.saved()).meta["seats"] == ["human", bot]


def test_set_up_offers_an_add_on_for_its_own_games_only():
    assert "copycat" in Stage("#setup=parlett", add_ons=ON_THE_SITE).tap("played-by-1").text
    assert "copycat" not in Stage("#setup=egypt", add_ons=ON_THE_SITE).tap("played-by-1").text
