"""Installing, playing with no network, and moving from one release to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.host import plain_host
from e2e.visit import LIT, PHONE, Visit
from sesterce.chromium import find_chromium
from sesterce.site import runtime
from sesterce.site.build import current_site, write_site
from ui.tables import TABLES

LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise(done => { worker.onstatechange = done; });
    return worker.state;
}"""


@pytest.fixture
def host(tmp_path):
    shutil.copytree(current_site(), tmp_path / "one")
    with plain_host(tmp_path) as host:
        yield host


@pytest.fixture
def tab(browser, host):
    """After one visit."""
    tab = Visit(browser, host.address + "one/", PHONE, "en-GB", offline=True)
    tab.open("", None, wait=True)
    tab.page.wait_for_selector("#offline")
    yield tab
    tab.page.context.close()


def release(page):
    return page.get_attribute("html", "data-release")


def cut_off(tab, host):
    host.down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def test_after_one_visit_every_game_plays_with_no_network(tab, host):
    cut_off(tab, host)
    tab.open("?lang=fr&pace=0", None, wait=True)
    for game in TABLES:
        tab.page.goto(f"{tab.page.url.partition('#')[0]}#rules={game}")
        expect(tab.page.locator(".prose")).to_contain_text("reconstitué")
        tab.tap("a:text-is('Jouer')")
        tab.page.select_option("#played-by-0", "easy")
        tab.tap("#start")
        tab.page.wait_for_function("document.documentElement.dataset.moves > 5")
    assert tab.complaints() == []


def test_a_release_comes_whole_or_not_at_all_and_keeps_the_saves(tab, host, tmp_path, monkeypatch):
    page, first = tab.page, release(tab.page)
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    neighbour = page.context.new_page()
    neighbour.goto(host.address + "two/")
    neighbour.wait_for_selector("#offline")
    page.goto(f"{tab.site}?game=parlett&seats=human,human")
    tab.tap("#lift-curtain")
    tab.tap("#hand-4")

    # The second build has other Python in it too.
    monkeypatch.setattr(runtime, "LIBRARIES", (*runtime.LIBRARIES, "iniconfig"))
    shutil.rmtree(tmp_path / "one")
    write_site(tmp_path / "one", "second")
    host.cut_short = "library.bin"
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert len(page.evaluate("caches.keys()")) == 2

    host.cut_short = None
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    tab.reload()
    assert (release(page), tab.has("#update")) == (first, False)  # not in mid-match
    other_tab = page.context.new_page()
    other_tab.goto(tab.site)
    tab.tap("#tool-menu")
    tab.tap("#home")
    tab.tap("#update button")
    expect(page.locator("#update")).to_contain_text("other tabs")
    other_tab.close()
    cut_off(tab, host)
    tab.tap("#update button")
    page.wait_for_selector("html[data-release=second][data-state=menu]", state="attached")
    tab.tap(".resume")
    assert tab.saved().moves == [(0, "bid 4")]

    neighbour.reload()
    neighbour.wait_for_selector("#offline")
    assert (release(neighbour), neighbour.locator(".resume").count()) == (first, 0)
    assert len(page.evaluate("caches.keys()")) == 2


def test_chromium_finds_it_installable(browser, host, tmp_path):
    program = find_chromium(browser.browser_type)
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=program
    ) as profile:
        page = profile.new_page()
        page.goto(host.address + "one/")
        page.wait_for_selector("#offline", timeout=60_000)
        errors = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}


def test_the_menu_offers_what_the_browser_has_for_installing(visit):
    safari = "navigator.standalone = false"
    tab = visit(before=lambda page: page.add_init_script(safari))
    assert "storage of its own" in tab.page.text_content("#install-by-hand")
    tab.page.evaluate("""dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: () => { window.prompted = true; } }))""")
    tab.tap("#install")
    assert (tab.page.evaluate("window.prompted"), tab.has("#install")) == (True, False)


def test_an_owners_box_is_downloaded_corrected_and_played_with_no_network(tab, host):
    cut_off(tab, host)
    tab.open("?pace=0#setup=cleocatra", None, wait=True)
    tab.tap("#own-box")
    with tab.page.expect_download() as download:
        tab.tap("#download")
    assert download.value.suggested_filename == "sesterce-cleocatra.toml"
    text = download.value.path().read_text("utf-8")
    for old, new, place, words in [
        ('"cleocatra"\n', '"egypt"\n', "#mistakes", "another game"),
        ("goal = 23", "gaol = 9", "#mistakes", "The nearest is “goal”"),
        ("goal = 23", "Goal = 9", "#summary", "last round: 9 Changed"),
    ]:
        saved = text.replace(old, new, 1).replace("\n", "\r\n").encode("utf-8-sig")
        tab.page.set_input_files("#load", {"name": "a.toml", "mimeType": "", "buffer": saved})
        expect(tab.page.locator(place)).to_contain_text(words)
    tab.tap("#play")
    tab.reload()
    expect(tab.page.locator("#box-in-use")).to_have_text("Your own: My box")
    tab.tap("#start")
    assert tab.at_rest()
    tab.tap(LIT)
    tab.reload()
    assert tab.at_rest()
    assert tab.saved().view(0).setup.edition.goal == 9
    assert tab.complaints() == []
