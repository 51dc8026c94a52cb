"""Installing, playing with no network, and moving from one release to the next."""

import os
import re
import shutil
import zlib
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from e2e.host import plain_host
from e2e.visit import LIT, PHONE, Visit
from sesterce.site.build import current_site
from sesterce.site.offline import reissue_service_worker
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
    """It adds a comment to the page, as some hosts do."""
    page = shutil.copytree(current_site(), tmp_path / "one") / "index.html"
    page.write_bytes(page.read_bytes() + b"<!-- Served in 3 ms -->")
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


def keep_one_old_date(site):
    """The host then calls each file unchanged, and a browser trusts its copy for years."""
    for path in site.rglob("*"):
        os.utime(path, (1e9, 1e9))


def publish(site, name):
    """Make a release of that name, which the page and the style sheet both show."""
    page = (site / "index.html").read_text("utf-8")
    page = re.sub(r'data-release="\w+"', f'data-release="{name}"', page)
    (site / "index.html").write_text(page, "utf-8")
    with (site / "style.css").open("a") as style:
        style.write(f"html {{ --release: {name}; }}")
    reissue_service_worker(site, name)


def add_a_module(archive):
    contents = BytesIO(zlib.decompress(archive.read_bytes()))
    with ZipFile(contents, "a") as opened:
        opened.writestr("later.py", "")
    archive.write_bytes(zlib.compress(contents.getvalue(), 1))


@pytest.mark.parametrize("service_worker", [True, False])
def test_a_release_arrives_from_a_host_whose_dates_never_change(
    browser, host, tmp_path, service_worker
):
    publish(tmp_path / "one", "first")
    keep_one_old_date(tmp_path / "one")
    tab = Visit(browser, host.address + "one/", PHONE, "en-GB", offline=service_worker)
    tab.open("", None, wait=True)
    if service_worker:
        tab.page.wait_for_selector("#offline")
    publish(tmp_path / "one", "later")
    keep_one_old_date(tmp_path / "one")
    tab.page.goto("about:blank")
    tab.page.goto(tab.site, wait_until="commit")
    if service_worker:
        tab.tap("#update button")
    tab.page.wait_for_selector("html[data-release=later][data-state=menu]", state="attached")
    shown = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
    assert tab.page.evaluate(shown) == "later"
    tab.page.context.close()


def test_an_emptied_copy_is_repaired_and_then_every_game_plays_with_no_network(tab, host):
    cut_off(tab, host)
    tab.tap("a[href='#settings']")
    tab.page.wait_for_selector("#offline", state="detached")
    tab.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    tab.page.go_back()
    tab.page.wait_for_selector(".menu-foot:not(:has(#offline))")
    host.down = False
    # Asked again and again, since the repair that had no network may not have given up yet.
    tab.page.wait_for_function(
        "dispatchEvent(new Event('online')) && document.querySelector('#offline')", polling=500
    )
    tab.errors.clear()  # of the time with neither a copy nor a network
    cut_off(tab, host)
    tab.open("?lang=fr&pace=0", None, wait=True)
    for game in TABLES:
        tab.page.goto(f"{tab.page.url.partition('#')[0]}#rules={game}")
        expect(tab.page.locator(".prose")).to_contain_text("reconstitué")
        tab.tap("a:text-is('Jouer')")
        tab.give_seat(0, "rival:1")
        tab.tap("#start")
        tab.page.wait_for_function("document.documentElement.dataset.moves > 5")
    tab.page.goto(f"{tab.page.url.partition('#')[0]}#puzzle=egypt-1")
    expect(tab.page.locator("#goal")).to_contain_text("Énigme 1")
    assert tab.complaints() == []


def test_a_release_comes_whole_or_not_at_all_and_keeps_the_saves(tab, host, tmp_path):
    page, first = tab.page, release(tab.page)
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    neighbour = page.context.new_page()
    neighbour.goto(host.address + "two/")
    neighbour.wait_for_selector("#offline")
    page.goto(f"{tab.site}?game=parlett&seats=human,human")
    tab.tap("#lift-curtain")
    tab.tap("#hand-4")

    add_a_module(tmp_path / "one/runtime/library.bin")  # so that Python's own files change too
    publish(tmp_path / "one", "second")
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


def test_chromium_finds_it_installable(open_profile, host):
    with open_profile() as profile:
        page = profile.new_page()
        page.goto(host.address + "one/")
        page.wait_for_selector("#offline", timeout=60_000)
        errors = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert errors == {"installabilityErrors": []}


def test_the_menu_offers_what_the_browser_has_for_installing(visit):
    safari = "navigator.standalone = false"
    tab = visit(before=lambda page: page.add_init_script(safari))
    assert "starts without your matches" in tab.page.text_content("#install-by-hand")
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
    for control in ("#edit", "#piece-colours-0", "#check"):
        tab.tap(control)
    expect(tab.page.locator("#checked")).to_have_text("1 of 6 checked")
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
