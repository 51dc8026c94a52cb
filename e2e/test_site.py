"""Loading, addresses, storage and faults."""

import zipfile

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from e2e.host import plain_host
from e2e.visit import PHONE, Visit
from sesterce import Match
from sesterce.cli import app
from sesterce.site.build import current_site
from ui.tables import TABLES

HOSTILE = "<img src=x onerror=alert(1)>"
WASM = "**/pyodide.asm.wasm"


def test_the_menu_shows_while_python_loads_and_an_early_tap_is_kept(visit):
    held = []
    tab = visit(before=lambda page: page.route(WASM, lambda route: held.append(route)), wait=False)
    expect(tab.page.locator(".box:visible")).to_have_count(len(TABLES))
    box = tab.page.locator(".box:visible").first
    expect(box).to_contain_text("2 to 5 players")
    expect(box).to_contain_text("minutes")
    expect(box).to_contain_text("Reconstructed")
    tab.page.wait_for_function("document.querySelector('progress').value > 0.1")
    expect(tab.page.locator("progress:visible")).to_have_count(1)
    assert tab.state == "loading"
    box.get_by_text("Play", exact=True).click()
    held[0].continue_()
    tab.page.wait_for_selector("#start")


def test_each_failed_load_gives_its_reason_and_can_be_tried_again(visit):
    tab = visit("icon.svg", wait=False)
    tab.expected_errors.append("")
    failures = [
        (WASM, {"status": 503}, "pyodide.asm.wasm: HTTP 503"),
        (WASM, {"body": "not WebAssembly"}, "games did not load"),
        ("**/core.js", {"status": 404}, "did not arrive"),
        ("**/pyodide.asm.js", {"status": 404}, "could not start"),
        ("**/pyodide-lock.json", {"status": 404}, "pyodide-lock.json: HTTP 404"),
        ("**/app.bin", {"body": "cut short"}, "games did not load"),
    ]
    for number, (file, answer, reason) in enumerate(failures):
        tab.page.route(file, lambda route, _request, answer=answer: route.fulfill(**answer))
        with tab.page.expect_navigation(wait_until="commit"):
            tab.tap(".try-again:visible") if number else tab.open("", None, wait=False)
        tab.started()
        assert tab.state == "error", file
        expect(tab.page.locator(".failure:visible")).to_contain_text(reason, use_inner_text=True)
        tab.page.unroute(file)
    tab.tap(".try-again:visible")
    tab.page.wait_for_selector("html[data-state=menu]", state="attached")


def test_a_page_that_arrives_slowly_still_starts_on_its_own_runtime(browser):
    with plain_host(current_site()) as host:
        host.stalls = "index.html"
        tab = Visit(browser, host.address, PHONE, "en-GB")
        tab.open("index.html", None, wait=True)
        assert (tab.state, tab.complaints()) == ("menu", [])
        tab.page.context.close()


def test_a_games_code_is_fetched_when_it_is_chosen_and_a_failure_can_be_retried(visit):
    tab = visit()
    tab.expected_errors.append("503")
    assert not any("/parts/" in url for url in tab.requests)
    tab.page.route("**/parts/*", lambda route: route.fulfill(status=503), times=1)
    tab.tap("a.primary[href='#setup=egypt']")
    expect(tab.page.locator(".notice")).to_contain_text("did not arrive")
    tab.tap("text=Reload")
    tab.page.wait_for_selector("#start")
    assert {url for url in tab.requests if "/parts/" in url} == {f"{tab.site}parts/egypt.bin"}


def test_an_address_goes_from_loading_to_its_table_with_nothing_between(visit):
    watch = """window.states = new Set();
    new MutationObserver(() => states.add(document.documentElement.dataset.state))
        .observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
    tab = visit("?game=cleocatra", before=lambda page: page.add_init_script(watch))
    assert tab.page.evaluate("[...states]") == ["loading", "playing"]


def test_a_browser_that_is_too_old_is_told_so_in_its_language(visit):
    tab = visit(before=lambda page: page.add_init_script("delete WebAssembly.Tag"), locale="fr-CA")
    failure = tab.page.locator(".failure:visible")
    expect(failure).to_contain_text("trop ancien", use_inner_text=True)
    expect(failure).to_contain_text("WebAssembly")
    assert not any(url.endswith(".wasm") for url in tab.requests)


def test_the_language_follows_the_browser_until_another_is_chosen(visit):
    tab = visit(locale="fr-BE")
    assert tab.page.get_attribute("html", "lang") == "fr"
    assert tab.has("a:text-is('Jouer')")
    tab.tap("text=English")
    tab.reload()
    assert tab.page.get_attribute("html", "lang") == "en"


def test_a_reload_resumes_and_the_seed_is_out_of_sight(visit):
    tab = visit("index.html?game=parlett&seats=human,easy,hard&seed=7&lang=fr&pace=0&fbclid=x")
    assert tab.page.url == f"{tab.site}index.html#match={tab.saved().meta['id']}"
    tab.tap("#hand-10")
    tab.page.wait_for_function("document.documentElement.dataset.moves >= 3")
    tab.at_rest()
    before = tab.saved().moves, tab.status
    tab.reload()
    assert (tab.saved().moves[: len(before[0])], tab.status) == before
    assert tab.page.get_attribute("html", "lang") == "fr"
    assert any(url.endswith("worker.js") for url in tab.requests)


def test_an_address_with_a_doubled_slash_plays(visit, site):
    tab = visit("icon.svg", wait=False)
    doubled = site.replace("/family", "//family")
    tab.own_origins.append(doubled)
    tab.page.goto(f"{doubled}?game=parlett")
    tab.started()
    assert (tab.state, tab.page.url.partition("#")[0]) == ("playing", doubled)


def test_an_app_installed_on_ios_saves_a_file_through_the_share_sheet(visit):
    installed = """navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => { window.shared = await file.text(); }"""
    tab = visit("?game=parlett&seats=human,human", before=lambda p: p.add_init_script(installed))
    tab.tap("#tool-menu")
    tab.tap("#download")
    shared = tab.page.wait_for_function("window.shared").json_value()
    assert Match.from_json(shared).meta["id"] == tab.saved().meta["id"]


@pytest.mark.shares_a_tab
def test_back_and_forward_walk_through_the_screens(visit):
    tab = visit("?pace=0")
    for control in ("a:text-is('Play')", "#start", "#tool-help"):
        tab.tap(control)
    for screen in ("#frame:not(:has(.sheet))", ".menu .resume"):
        tab.page.go_back()
        tab.page.wait_for_selector(screen)
    assert tab.page.get_attribute("html", "data-moves") is None
    for screen in ("#frame", "#sheet-rules"):
        tab.page.go_forward()
        tab.page.wait_for_selector(screen)


@pytest.mark.shares_a_tab
def test_a_bad_address_names_the_value_and_the_choices(visit):
    tab = visit("?game=parlett&seats=human,<b>expert")
    assert tab.state == "error"
    expect(tab.page.locator(".notice")).to_contain_text("“<b>expert”. Choose from: human, ")
    tab.tap("text=Menu")
    assert (tab.state, tab.page.url) == ("menu", tab.site)


@pytest.mark.shares_a_tab
def test_a_name_is_typed_freely_and_shown_as_text(visit):
    tab = visit("?pace=0#setup=parlett")
    tab.page.locator("#name-0").press_sequentially(HOSTILE)
    tab.give_seat(1, "human")
    tab.page.check("#players-2")
    assert tab.page.is_checked("#rounds-0")
    tab.tap("#start")
    assert tab.status == f"Pass the device to {HOSTILE}."
    assert not tab.has("img")


def test_an_unexpected_exception_keeps_the_save_and_offers_it(visit):
    match = Match("parlett", 2, seed=1)
    tab = visit("?pace=0", match=match)
    tab.tap("#lift-curtain")
    tab.expected_errors.append("JsException")
    tab.page.evaluate("""() => {
        const morph = Idiomorph.morph;
        Idiomorph.morph = () => { Idiomorph.morph = morph; throw new Error("broken"); };
    }""")
    tab.tap("#hand-5")
    assert tab.state == "error"
    expect(tab.page.locator(".notice")).to_contain_text("Your match is saved")
    with tab.page.expect_download() as download:
        tab.tap("text=Download the match")
    assert Match.from_json(download.value.path().read_bytes()).moves == [(0, "bid 5")]
    tab.tap("text=Reload")
    tab.page.wait_for_selector("html[data-state=playing][data-moves='1']", state="attached")


def test_the_policy_stops_a_foreign_request_and_the_harness_notices(visit):
    tab = visit(wait=False)
    elsewhere = tab.site.replace("127.0.0.1", "localhost") + "icon.svg"
    with tab.page.expect_console_message(lambda message: "Content Security" in message.text):
        tab.page.evaluate("url => { new Image().src = url }", elsewhere)
    assert "Content Security Policy" in tab.complaints()[0]
    tab.page.goto(elsewhere)
    assert elsewhere in tab.complaints()
    tab.errors.clear(), tab.requests.clear()


def test_the_site_can_be_built_as_a_zip(tmp_path):
    assert CliRunner().invoke(app, ["build", str(tmp_path / "site.zip")]).exit_code == 0
    names = zipfile.ZipFile(tmp_path / "site.zip").namelist()
    assert {"index.html", "licences.txt", "runtime/pyodide.asm.wasm"} <= set(names)
