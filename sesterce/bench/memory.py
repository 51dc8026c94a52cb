"""The memory of the page and its worker, over many matches."""

from itertools import cycle, islice

import psutil
from playwright.sync_api import Browser

from engine.bots.arena import play_out
from engine.match import Match
from sesterce import GAMES
from sesterce.bench.taps import open_match

_MATCHES = 20
_MOVES_LEFT = 30


def measure(browser: Browser, address: str) -> tuple[float, float]:
    """The renderer's own megabytes: once each game has been played, and 20 matches later."""
    system, sizes = browser.new_browser_cdp_session(), []
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(address + "?pace=0")
        page.wait_for_selector("html[data-state=menu]", state="attached")
        for number, game in enumerate(islice(cycle(GAMES), len(GAMES) + _MATCHES), 1):
            whole = Match(game, 2, seed=number)
            play_out(whole, ["normal"] * 2)
            match = whole.at(max(len(whole.moves) - _MOVES_LEFT, 0))
            match.meta["seats"] = ["normal"] * 2
            open_match(page, address, match)
            page.wait_for_selector("html[data-state=over]", state="attached", timeout=120_000)
            if number in (len(GAMES), len(GAMES) + _MATCHES):
                context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
                page.wait_for_timeout(3000)
                processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
                renderers = [psutil.Process(p["id"]) for p in processes if p["type"] == "renderer"]
                sizes.append(max(r.memory_full_info().uss for r in renderers) / 1e6)
    return sizes[0], sizes[1]
