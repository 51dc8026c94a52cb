"""A table inside another page."""

import json

import pytest

from tests.page.stage import Stage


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
