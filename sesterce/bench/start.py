"""From navigation to a playable table, beside a stock PyScript page."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, BrowserType

from sesterce.chromium import find_chromium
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
    first_on_4g: float
    gzipped_bytes: int


@contextmanager
def _fresh_profile(browsers: BrowserType) -> Iterator[BrowserContext]:
    """On disk, since a private window's cache cannot hold the runtime."""
    program = find_chromium(browsers)
    with (
        TemporaryDirectory() as folder,
        browsers.launch_persistent_context(folder, executable_path=program) as profile,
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


def _bytes_until_the_bot_moves(profile: BrowserContext, root: Path, address: str) -> int:
    """Each file counts once: the worker finds the page's in the browser's cache."""
    paths: set[str] = set()
    profile.on("request", lambda request: paths.add(request.url.removeprefix(address)))
    with profile.new_page() as page:
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        page.goto(address + _TABLE)
        page.wait_for_selector("html[data-moves='1']", state="attached", timeout=120_000)
    files = {root / path.partition("?")[0] for path in paths}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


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
        with _fresh_profile(browsers) as profile:
            slow = _visit(profile, address + _TABLE, throttled=True)
        with _fresh_profile(browsers) as profile:
            size = _bytes_until_the_bot_moves(profile, root, address)
    (first, later), (stock_first, stock_later) = (
        map(median, zip(*visits, strict=True)) for visits in times.values()
    )
    return Start((first, stock_first), (later, stock_later), slow, size)
