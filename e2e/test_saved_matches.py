"""Files, links and storage in a real browser."""

import pytest
from playwright.sync_api import expect

from sesterce import Match
from tests.helpers import finished

FORBID_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
    Object.defineProperty(window, name, { get, configurable: true });
}"""


def file(text):
    return {"name": "match.json", "mimeType": "application/json", "buffer": text.encode("utf-16")}


@pytest.mark.shares_a_tab
def test_a_match_goes_in_as_a_file_and_out_as_a_link(visit):
    match = finished("parlett")
    tab = visit()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.tap("text=Saved matches")
    for text, news in [("[" * 500_000, "more than Sesterce can open"), (match.to_json(), "added")]:
        tab.page.set_input_files("#import", file(text))
        expect(tab.page.locator("#news")).to_contain_text(news)
    tab.tap("[data-act=unfold]")
    tab.page.locator("#title").press_sequentially("Le grand soir")
    with tab.page.expect_download() as download:
        tab.tap("#export")
    assert Match.from_json(download.value.path().read_bytes()).meta["title"] == "Le grand soir"
    tab.tap("#link")
    expect(tab.page.locator("#news")).to_contain_text("copied")
    friend = visit(tab.page.evaluate("navigator.clipboard.readText()").removeprefix(tab.site))
    assert (friend.state, friend.saved().moves) == ("over", match.moves)


@pytest.mark.shares_a_tab
def test_a_second_tab_follows_the_first(visit):
    tab = visit("?pace=0", match=Match("parlett", 2, seed=1))
    second = tab.page.context.new_page()
    second.goto(tab.page.url)
    second.wait_for_selector("#lift-curtain")
    tab.tap("#lift-curtain")
    tab.tap("#hand-4")
    second.wait_for_selector("html[data-moves='1']", state="attached")
    expect(second.locator("#lift-curtain")).to_have_text("I am Obelix")
    second.close()


def test_with_storage_forbidden_play_goes_on_and_offers_the_file(visit):
    address = "?game=parlett&seats=human,human&pace=0"
    tab = visit(address, before=lambda page: page.add_init_script(FORBID_STORAGE))
    tab.tap("#lift-curtain")
    tab.tap("#hand-4")
    with tab.page.expect_download() as download:
        tab.tap("#unsaved button")
    assert Match.from_json(download.value.path().read_bytes()).moves == [(0, "bid 4")]
