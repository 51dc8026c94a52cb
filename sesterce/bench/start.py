"""Times the start, from navigation to a playable table, beside a stock PyScript page."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, BrowserType

from sesterce import GAMES
from sesterce.bench.compressing_host import as_sent, compressing_host
from sesterce.chromium import launch_options
from sesterce.site.server import hosting
from sesterce.site.sources import NPM

_RUNS = 9
_BROWSER_LAUNCH = 3000  # milliseconds for which a new browser is busy with its own start
_HELLO = """<!doctype html>
<link rel="icon" href="data:,"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.innerHTML = '<p class="lit">hello</p>'
</script>"""
_TABLE = "site/index.html?game=parlett&seats=human,normal&pace=0"
_FOUR_G = {"latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
_STOPWATCH = """new MutationObserver(() => {
    if (document.querySelector(".lit")) window.playable ??= performance.now();
}).observe(document, {childList: true, subtree: true, attributes: true})"""


class Start(NamedTuple):
    """In seconds, ours before the stock page's."""

    first: tuple[float, float]
    later: tuple[float, float]
    first_on_4g: float  # from a host that compresses
    gzipped_bytes: int  # with the largest game


@contextmanager
def _fresh_profile(browsers: BrowserType) -> Iterator[BrowserContext]:
    """On disk, since a private window's cache cannot hold the runtime."""
    with (
        TemporaryDirectory() as folder,
        browsers.launch_persistent_context(folder, **launch_options(browsers)) as profile,
    ):
        profile.add_init_script(_STOPWATCH)
        profile.pages[0].wait_for_timeout(_BROWSER_LAUNCH)
        yield profile


def _visit(profile: BrowserContext, address: str, throttled: bool = False) -> float:
    with profile.new_page() as page:
        if throttled:
            network = profile.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", _FOUR_G | {"offline": False})
        page.goto(address, wait_until="commit")
        playable = page.wait_for_function("window.playable", polling=100, timeout=120_000)
        return float(playable.json_value()) / 1000


def bytes_until_a_bot_moves(profile: BrowserContext, site: Path, game: str) -> int:
    """What a host that compresses sends. The worker finds the page's files in the cache."""
    paths: set[str] = set()
    with compressing_host(site) as address, profile.new_page() as page:
        profile.on("request", lambda request: paths.add(request.url.removeprefix(address)))
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        page.goto(f"{address}index.html?game={game}&seats=easy,easy&seed=1&pace=0")
        page.wait_for_selector("html[data-moves]:not([data-moves='0'])", timeout=120_000)
    return sum(len(as_sent(site / file)) for file in {path.partition("?")[0] for path in paths})


def largest_game(site: Path) -> str:
    return max(GAMES, key=lambda game: (site / f"parts/{game}.bin").stat().st_size)


def measure(browsers: BrowserType, site: Path) -> Start:
    with TemporaryDirectory() as folder, hosting(root := Path(folder)) as address:
        shutil.copytree(site, root / "site")
        shutil.copytree(NPM / "pyodide", root / "stock/pyodide")
        shutil.copytree(NPM / "@pyscript/core/dist", root / "stock/pyscript")
        (root / "stock/index.html").write_text(_HELLO)
        times: dict[str, list[tuple[float, float]]] = {_TABLE: [], "stock/index.html": []}
        for _run in range(_RUNS):
            for path, visits in times.items():
                with _fresh_profile(browsers) as profile:
                    visits.append(
                        (_visit(profile, address + path), _visit(profile, address + path))
                    )
    with compressing_host(site) as address, _fresh_profile(browsers) as profile:
        slow = _visit(profile, address + _TABLE.removeprefix("site/"), throttled=True)
    with _fresh_profile(browsers) as profile:
        size = bytes_until_a_bot_moves(profile, site, largest_game(site))
    (first, later), (stock_first, stock_later) = (
        map(median, zip(*visits, strict=True)) for visits in times.values()
    )
    return Start((first, stock_first), (later, stock_later), slow, size)
