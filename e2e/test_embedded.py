"""Tables in a page of another origin."""

from html import escape
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from e2e.host import plain_host
from e2e.visit import LAPTOP, PHONE
from engine.formats.links import pack
from tests.helpers import finished
from tests.test_docs import examples
from ui.i18n import use_language
from ui.puzzles.words.goals import poster_goals

HUMANS = 'game="parlett" seats="human,human" seed="1" pace="0"'
BLOCK_THIRD_PARTIES = '{"profile": {"cookie_controls_mode": 1, "block_third_party_cookies": true}}'
NOTE_REGISTRATIONS = """if (navigator.serviceWorker)
    navigator.serviceWorker.register = async () => { window.registered = true; }"""
LISTENER = """<script>
window.heard = [];
for (const kind of ["ready", "move", "end"])
    addEventListener(`sesterce-${kind}`, e => heard.push([e.target.id, kind, e.detail]));
</script>"""


@pytest.fixture
def article(visit, site, tmp_path):
    """Opens a page of another origin that holds the given markup."""
    with plain_host(tmp_path) as host:

        def open_article(body, size=LAPTOP, direction="ltr", before=None):
            (tmp_path / "index.html").write_text(
                f'<!doctype html><html dir="{direction}"><link rel="icon" href="data:,">{LISTENER}'
                f'<script src="{site}embed.js" defer></script><input id="note">{body}'
            )
            tab = visit("icon.svg", size=size, before=before, wait=False)
            tab.own_origins.append(host.address)
            tab.page.goto(host.address)
            return tab

        yield open_article


def started(tab, holder, shows="#frame"):
    tab.page.locator(holder).scroll_into_view_if_needed()
    table = tab.page.frame_locator(holder)
    table.locator(".poster-play:visible").click()
    table.locator(shows).wait_for()
    return table


def test_two_like_tables_keep_their_own_matches_and_leave_the_host_alone(article):
    tab = article(
        f'<sesterce-table id="a" {HUMANS}></sesterce-table><sesterce-table id="b" {HUMANS}>'
    )
    page = tab.page
    expect(page.frame_locator("#a iframe").locator(".poster:visible")).to_contain_text("Card Game")
    assert not any("runtime" in url or "app.bin" in url for url in tab.requests)
    history = page.evaluate("history.length")
    first = started(tab, "#a iframe")
    for control in ("#lift-curtain", "#hand-4", "#tool-help", "#close", ".full-screen"):
        first.locator(control).click()
    page.wait_for_function("document.fullscreenElement")
    first.locator(".full-screen").click()
    started(tab, "#b iframe")
    # Only the table's own frame is listened to.
    page.evaluate("postMessage({kind: 'end', detail: {}}, '*')")
    page.wait_for_function("heard.length >= 3")
    idle = {"game": "parlett", "moves": 0, "waitingFor": [0, 1], "scores": [0, 0], "winners": []}
    moved = idle | {"moves": 1, "waitingFor": [1]}
    assert page.evaluate("heard") == [
        ["a", "ready", idle],
        ["a", "move", moved],
        ["b", "ready", idle],
    ]
    assert page.evaluate("history.length") == history

    page.reload()
    for holder, moves in (("#a iframe", "1"), ("#b iframe", "0")):
        expect(started(tab, holder).locator("html")).to_have_attribute("data-moves", moves)


def test_a_link_plays_to_its_end_in_a_right_to_left_page_that_keeps_its_focus(article):
    whole = finished("parlett", options={"rounds": 1})
    match = whole.at(len(whole.moves) - 6)
    match.meta["seats"] = ["easy", "easy"]
    table = f'<sesterce-table lang="fr" pace="0" match="#link={pack(match.to_json())}">'
    tab = article(table, size=PHONE, direction="rtl")
    frame = tab.page.frame_locator("iframe")
    frame.locator(".poster-play:visible").click()
    tab.page.focus("#note")
    expect(frame.locator("#rematch")).to_have_text("Revanche", timeout=60_000)
    assert tab.page.evaluate("document.activeElement.id") == "note"
    assert tab.page.evaluate("document.scrollingElement.scrollWidth <= innerWidth")
    assert frame.locator("html").evaluate("html => getComputedStyle(html).direction") == "ltr"
    _id, kind, detail = tab.page.evaluate("heard.at(-1)")
    assert (kind, detail["waitingFor"], bool(detail["winners"])) == ("end", [], True)


def test_a_sheet_that_opens_while_the_host_has_the_focus_leaves_it_there(article):
    tab = article(f"<sesterce-table {HUMANS}>")
    table = started(tab, "iframe")
    tab.page.focus("#note")
    table.locator("#tool-help:not([data-unready])").dispatch_event("click")  # which moves no focus
    table.locator("dialog:modal").wait_for()
    assert tab.page.evaluate("document.activeElement.id") == "note"


def test_a_plain_iframe_plays_where_third_party_storage_is_blocked(open_profile, site, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(BLOCK_THIRD_PARTIES)
    address = f"{site}index.html?game=parlett&seats=human,easy&pace=0"
    (tmp_path / "index.html").write_text(f'<iframe src="{address}" width="400" height="660">')
    with plain_host(tmp_path) as host, open_profile() as profile:
        tab = SimpleNamespace(page=profile.pages[0])
        profile.set_default_timeout(60_000)
        tab.page.goto(host.address.replace("127.0.0.1", "localhost"))  # another site, not port
        table = started(tab, "iframe")
        table.locator("#hand-10").click()
        table.locator("html[data-moves]:not([data-moves='0'], [data-moves='1'])").wait_for()
        expect(table.locator("#unsaved")).to_contain_text("cannot save")


def test_an_embed_keeps_no_copy_of_the_site_as_a_page_of_its_own_does(article):
    tab = article(
        f"<sesterce-table {HUMANS}>",
        before=lambda page: page.context.add_init_script(NOTE_REGISTRATIONS),
    )
    table = started(tab, "iframe")
    later = tab.page.context.new_page()
    later.goto(tab.site)
    later.wait_for_function("window.registered")
    assert table.locator("html").evaluate("() => window.registered") is None


def test_the_manuals_snippets_show_their_posters(article, site):
    snippets = "".join(examples("hosting.md", "html")).replace(
        "https://example.org/sesterce/", site
    )
    tab = article(
        f'<sesterce-table id="riddle" game="company" puzzle="2"></sesterce-table>{snippets}'
    )
    use_language("en")
    expect(
        tab.page.frame_locator("#riddle iframe").locator(".poster-caption:visible")
    ).to_have_text(f"Puzzle 2 {poster_goals('company')[1]}")
    assert not any("runtime" in url or ".bin" in url for url in tab.requests)
    for holder in ("#cats iframe", "body > iframe"):
        tab.page.locator(holder).scroll_into_view_if_needed()
        expect(tab.page.frame_locator(holder).locator(".poster:visible")).to_contain_text(
            "Cleocatra"
        )


def test_the_snippet_page_writes_what_is_chosen_and_previews_it(visit):
    tab = visit("#embed")
    tab.page.select_option("#game", "cleocatra")
    tab.page.select_option("#lang", "fr")
    assert tab.page.inner_text("#element") == (
        f'<script src="{escape(tab.site)}embed.js" defer></script>\n'
        '<sesterce-table id="table" game="cleocatra" seats="human,rival:3" lang="fr">'
        "</sesterce-table>"
    )
    expect(started(tab, "iframe").locator("#stock")).to_contain_text("Pioche")


@pytest.mark.parametrize(
    "snippet",
    [
        '<sesterce-table game="parlett" seats="human,remote" seed="4" pace="0">',
        '<iframe src="{site}?game=parlett&seats=human,remote&seed=4&pace=0" allow="fullscreen"'
        ' width="400" height="660">',
    ],
    ids=["element", "iframe that allows no sharing"],
)
def test_a_turn_that_cannot_be_shared_is_copied(article, site, snippet):
    def refuse_to_share(page):
        page.context.add_init_script(
            "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))"
        )

    tab = article(snippet.format(site=site), before=refuse_to_share)
    if snippet.startswith("<iframe"):
        tab.expected_errors.append("Permissions policy violation")
    table = started(tab, "iframe")
    for control in ("#hand-4", "#send"):
        table.locator(control).click()
    expect(table.locator("#sheet-send")).to_contain_text("The link is copied")
    tab.page.locator("#note").press("ControlOrMeta+v")
    expect(tab.page.locator("#note")).to_have_value(table.locator("#made-link").input_value())


def test_without_full_screen_the_match_goes_on_in_a_tab_and_the_embed_starts_another(article, site):
    address = f"{site}?game=parlett&seats=human,human&pace=0"
    tab = article(f'<iframe src="{address}" width="400" height="660">')
    table = started(tab, "iframe")
    for control in ("#lift-curtain", "#hand-4"):
        table.locator(control).click()
    with tab.page.context.expect_page() as opened:
        table.locator(".full-screen").click()
    opened.value.wait_for_selector("html[data-moves='1'] #lift-curtain")
    assert opened.value.locator("dialog").count() == 0
    opened.value.close()
    for control in ("#tool-menu", "#new-match", "#start"):
        table.locator(control).click()
    expect(table.locator("html")).to_have_attribute("data-moves", "0")
