"""A table inside another page."""

import json
from html import unescape
from unittest.mock import patch

import pytest

from sesterce import Match
from sesterce.site.posters import write_posters
from tests.helpers import finished
from tests.page.stage import Stage
from ui.host import Tap
from ui.store.profiles import ProfileStore


def meta(stage):
    return json.loads(stage.saved())["meta"]


def in_a_new_tab(embedded, device=None):
    address = embedded.app.address_for_new_tab().removeprefix(embedded.site())
    return Stage(address, device=device).settle()


@pytest.mark.parametrize("rival", ["easy", "remote"])
@pytest.mark.parametrize("shares_storage", [False, True])
def test_a_new_tab_carries_on_with_the_embeds_match(rival, shares_storage):
    embedded = Stage(f"?game=parlett&seats=human,{rival}&pace=0&lang=fr", embed="here").settle()
    embedded.tap("hand-4").settle()
    tab = in_a_new_tab(embedded, embedded.device if shares_storage else None)
    assert tab.saved() == embedded.saved()
    assert tab.moves > 0
    assert tab.text == embedded.text


def test_a_new_tab_opens_the_embeds_lesson():
    embedded = Stage("?pace=0#learn=parlett", embed="here").settle()
    assert in_a_new_tab(embedded).status == embedded.status


def test_an_embed_starts_a_new_match_and_returns_to_that_one():
    address = "?game=parlett&seats=human,easy&pace=0"
    embedded = Stage(address, embed="here").settle().tap("hand-4").settle()
    first = meta(embedded)["id"]
    embedded.tap("tool-menu").tap("new-match").tap("start").settle()
    second = meta(embedded)
    assert (second["seats"], second["id"] == first) == (["human", "easy"], False)
    later = Stage(address, embed="here", device=embedded.device).settle()
    assert meta(later)["id"] == second["id"]


def follow_embed_link(stage):
    """Open "For your site" from the screen on show, and give what a visitor then gets."""
    (link,) = [a for a in stage.select('a[href^="#embed="]') if not a.inert]
    stage.send(Tap("go", link.attributes["href"][1:]))
    return visitor_of(stage)


def visitor_of(stage):
    address = unescape(stage.find("iframe").text.split('"')[1]).partition("index.html")[2]
    return Stage(address, embed="there").settle()


def test_a_lesson_is_embedded_from_its_own_screen():
    lesson = Stage("?pace=0#learn=egypt").settle()
    first_step = lesson.status
    assert follow_embed_link(lesson.tap("chapters")).status == first_step
    assert 'game="egypt" lesson="true"' in lesson.find("element").text


def test_a_daily_deal_is_embedded_for_its_day_or_for_every_day():
    stage = Stage("?game=parlett&daily=2026-12-25&pace=0").settle()
    visitor = follow_embed_link(stage.tap("tool-menu"))
    assert meta(visitor)["daily"] == "2026-12-25"
    assert not visitor.tap("tool-menu").find("embed")
    visitor = visitor_of(stage.choose("day", "today")).tap("hand-4").settle()
    address = "?game=parlett&daily=today"
    assert Stage(address, embed="there", device=visitor.device).settle().moves == visitor.moves
    with patch.object(Stage, "day", "2027-01-06"):
        next_day = Stage(address, embed="there", device=visitor.device).settle()
    assert meta(next_day)["daily"] == "2027-01-06"


def test_a_position_is_embedded_with_bots_for_the_others_and_no_names():
    match = finished("cleocatra").at(9)
    match.meta.update(names=["Zoé", "Léo"], title="Ours")
    (mover,) = match.waiting_for()
    stage = Stage("?pace=0", match=match).settle().tap("tool-menu")
    visitor = follow_embed_link(stage)
    assert Match.from_json(visitor.saved()).moves == match.moves
    assert meta(visitor)["seats"] == ["human" if seat == mover else "normal" for seat in (0, 1)]
    assert (meta(visitor).get("names"), meta(visitor).get("title")) == (None, None)
    earlier = visitor_of(stage.choose("move", "2").choose("seat", str(match.moves[2][0])))
    assert earlier.moves == 2


@pytest.mark.parametrize("rival", ["human", "rival:3"])
def test_a_match_under_way_has_its_snippet_but_no_preview_of_its_hands(rival):
    stage = Stage(f"?game=company&seats=human,{rival}&pace=0").settle()
    stage.send(Tap("go", f"embed=position&of={meta(stage)['id']}&as=1"))
    assert 'match="#link=' in stage.find("element").text
    assert not stage.select("iframe")


def test_finishing_an_embedded_position_is_no_result_of_the_visitors():
    stage = Stage("?game=parlett&seats=human,rival:1&rounds=1&seed=1&pace=0").play_on()
    stage.send(Tap("go", f"embed=position&which={stage.moves - 4}&as=0"))
    assert stage.select("iframe")
    visitor = visitor_of(stage).play_on()
    me = ProfileStore(visitor.device).current()
    assert (visitor.state, me.results, me.progress_in("parlett").duels) == ("over", {}, {})


def test_the_review_embeds_the_position_on_show():
    match = finished("parlett", options={"rounds": 1})
    match.meta["seats"] = ["human", "easy"]
    stage = Stage("?pace=0", match=match).settle().tap("review")
    stage.choose("seek-bar", "12")
    shown = stage.find("seek-bar").attributes["aria-valuetext"]
    follow_embed_link(stage)
    assert stage.select("#move [selected]")[0].text == "After " + shown.lower()


@pytest.mark.parametrize("query", ["seats=human,remote", "daily=today"])
def test_no_preview_spoils_a_match_that_goes_on(query):
    stage = Stage(f"?game=parlett&{query}&pace=0").settle()
    match_id = meta(stage)["id"]
    assert not stage.tap("tool-menu").select('a[href^="#embed=position"]')
    for fragment in ("embed=position", f"embed=position&of={match_id}"):
        stage.send(Tap("go", fragment))
        assert "must be finished" in stage.text
        assert not stage.select("iframe")


def test_a_puzzle_is_embedded_from_its_own_screen_and_its_poster_has_its_goal(tmp_path):
    stage = Stage("?game=company&puzzle=2&pace=0").settle()
    goal = stage.find("sheet-goal").text
    visitor = follow_embed_link(stage.tap("to-table").tap("tool-menu"))
    assert 'game="company" puzzle="2"' in stage.find("element").text
    assert visitor.find("sheet-goal").text == goal
    write_posters(tmp_path)
    english, french = (
        json.loads((tmp_path / f"posters/company.{code}.json").read_bytes())[1]
        for code in ("en", "fr")
    )
    assert english in visitor.text
    assert french != english


@pytest.mark.parametrize("arrive", [True, False])
def test_a_games_puzzles_are_fetched_only_when_one_is_to_be_embedded(arrive):
    stage, fetched = Stage("#embed").choose("game", "company"), []
    stage.has_part = lambda part: arrive and part in fetched
    stage.load_parts = lambda parts, then: (fetched.extend(parts), then(arrive))
    stage.choose("kind", "daily")
    assert fetched == []
    stage.choose("kind", "puzzle")
    assert fetched == ["company", "puzzles", "puzzles-company"]
    assert (bool(stage.find("number")), "did not arrive" in stage.text) == (arrive, not arrive)
